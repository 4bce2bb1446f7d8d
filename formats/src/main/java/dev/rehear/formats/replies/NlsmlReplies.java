package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.Numbers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** NLSML results. Servers differ in their namespaces, so elements are known by name alone. */
final class NlsmlReplies implements Replies.Syntax {
  private static final Pattern END =
      Pattern.compile("</(\\w++:)?result\\s*+>|<(\\w++:)?result(\\s[^<>]*)?/>");
  private static final String NO_DOCTYPE = "http://apache.org/xml/features/disallow-doctype-decl";

  private final DocumentBuilder parser = safeParser();

  private static DocumentBuilder safeParser() {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature(NO_DOCTYPE, true);
      factory.setAttribute("jdk.xml.maxElementDepth", Integer.toString(Json.MAX_DEPTH));
      factory.setAttribute("http://apache.org/xml/properties/locale", Locale.ROOT);
      DocumentBuilder parser = factory.newDocumentBuilder();
      parser.setErrorHandler(new DefaultHandler());
      return parser;
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException("the JDK's own XML parser lacks a documented feature", e);
    }
  }

  @Override
  public Documents.Boundary boundary() {
    return new Documents.Boundary() {
      private boolean inResult;

      @Override
      public boolean isInterruptedBy(String line) {
        return line.startsWith("<?xml ") || (inResult && line.matches("<result\\b.*"));
      }

      @Override
      public int end(String line, int from) {
        Matcher end = END.matcher(line);
        if (end.find(from)) {
          return end.end();
        }
        inResult |= line.indexOf("<result", from) >= 0;
        return -1;
      }
    };
  }

  @Override
  public void read(Documents.Document document, TurnAssembler heard) throws IOException {
    if (document.latin1() != null && document.latin1().matches("(?s)<!--((?!<\\w).)*+")) {
      return; // a comment after the last result
    }
    heard.beginReply(document.location().line());
    try {
      Element result = parse(document);
      heard.add(nbest(result, document.location()));
      if (contains(result, "nomatch")) {
        heard.noMatch("");
      }
      heard.endRecording();
    } catch (InputException e) {
      heard.fail(e);
    } catch (NumberFormatException e) {
      heard.fail(document.location().error("confidence: " + e.getMessage()));
    }
  }

  private Element parse(Documents.Document document) throws InputException {
    byte[] bytes = document.bytes();
    try {
      return parser.parse(new ByteArrayInputStream(bytes)).getDocumentElement();
    } catch (SAXException | IOException e) {
      int within = e instanceof SAXParseException at ? Math.max(1, at.getLineNumber()) : 1;
      String cause =
          String.valueOf(e.getMessage()).contains(NO_DOCTYPE)
              ? "a DOCTYPE is refused, as its entities could read other files"
              : "not valid XML: " + e.getMessage();
      throw document.location().plus(within - 1L).error(cause);
    }
  }

  private static List<Hypothesis> nbest(Element result, Location location) throws InputException {
    if (!isNamed(result, "result")) {
      throw location.error("this is not NLSML: its root is " + Messages.quote(result.getTagName()));
    }
    List<String> texts = new ArrayList<>();
    List<String> ratings = new ArrayList<>();
    boolean wordless = false;
    for (Element interpretation : children(result, "interpretation")) {
      List<Element> inputs = children(interpretation, "input");
      List<Element> sources = inputs.isEmpty() ? children(interpretation, "instance") : inputs;
      if (inputs.isEmpty() && (sources.isEmpty() || !children(sources.get(0), "").isEmpty())) {
        wordless = true;
      } else if (!words(sources).isEmpty()) {
        // On the input a confidence rates the words, and on the interpretation only their meaning.
        boolean ratesWords = inputs.size() == 1 && inputs.get(0).hasAttribute("confidence");
        texts.add(words(sources));
        ratings.add((ratesWords ? inputs.get(0) : interpretation).getAttribute("confidence"));
      }
    }
    if (wordless && texts.isEmpty()) {
      throw location.error("the result has a meaning but no <input> with the words");
    }
    return rated(texts, ratings);
  }

  /** MRCPv2 rates from 0 to 1 and v1 in whole percent; Vosk puts its raw scores there. */
  private static List<Hypothesis> rated(List<String> texts, List<String> ratings) {
    double[] numbers = ratings.stream().mapToDouble(Numbers::parse).toArray();
    boolean fractions = true;
    boolean percents = true;
    for (int i = 0; i < numbers.length; i++) {
      fractions &= !(numbers[i] < 0 || numbers[i] > 1);
      percents &= ratings.get(i).strip().matches("\\d{0,2}|100");
    }
    List<Hypothesis> nbest = new ArrayList<>();
    for (int i = 0; i < numbers.length; i++) {
      double confidence = fractions ? numbers[i] : percents ? numbers[i] / 100 : Double.NaN;
      double score = fractions || percents ? Double.NaN : numbers[i];
      nbest.add(new Hypothesis(texts.get(i), score, confidence, List.of()));
    }
    return nbest;
  }

  /** The text of these elements and of the inputs nested in them, which leaves out a nomatch's. */
  private static String words(List<Element> elements) {
    StringJoiner words = new StringJoiner(" ");
    for (Element element : elements) {
      StringBuilder text = new StringBuilder();
      for (Node child = element.getFirstChild(); child != null; child = child.getNextSibling()) {
        if (child instanceof Text characters) {
          text.append(characters.getData());
        } else if (child instanceof Element nested && isNamed(nested, "input")) {
          text.append(' ').append(words(List.of(nested))).append(' ');
        }
      }
      words.add(text);
    }
    return words.toString().strip().replaceAll("\\s+", " ");
  }

  /** The child elements of this name, or all of them for {@code ""}. */
  private static List<Element> children(Element parent, String name) {
    List<Element> children = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element element && (name.isEmpty() || isNamed(element, name))) {
        children.add(element);
      }
    }
    return children;
  }

  private static boolean contains(Element parent, String name) {
    return children(parent, "").stream()
        .anyMatch(child -> isNamed(child, name) || contains(child, name));
  }

  private static boolean isNamed(Element element, String name) {
    return element.getTagName().equals(name) || element.getTagName().endsWith(":" + name);
  }
}
