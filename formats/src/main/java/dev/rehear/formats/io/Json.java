package dev.rehear.formats.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Jackson's streaming API, set up once. Its object mapper would double a command's start-up. */
public final class Json {
  /** How deep arrays and objects may nest. */
  public static final int MAX_DEPTH = 100;

  private static final int MAX_STRING = 2_000_000;
  private static final int MAX_TOKENS = 4_000_000;

  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .rootValueSeparator("")
          .disable(JsonFactory.Feature.CHARSET_DETECTION)

          // Python writes NaN and -Infinity bare.
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(MAX_DEPTH)
                  .maxStringLength(MAX_STRING)
                  .maxTokenCount(MAX_TOKENS)
                  .build())
          .build();

  private static final class UnlimitedText {
    static final JsonFactory FACTORY =
        Json.FACTORY.copy().setStreamReadConstraints(StreamReadConstraints.defaults());
  }

  private Json() {}

  /** A parser of these UTF-8 bytes. */
  public static JsonParser parser(ByteBuffer bytes) throws IOException {
    return FACTORY.createParser(
        bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
  }

  /** A parser of text that is in memory already, so that a limit on strings would save nothing. */
  public static JsonParser parser(String text) throws IOException {
    return UnlimitedText.FACTORY.createParser(text);
  }

  /** A generator that puts nothing between values. */
  public static JsonGenerator generator(OutputStream out) {
    try {
      return FACTORY.createGenerator(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads one JSON value that begins on {@code line} of {@code file}. */
  public static Node read(ByteBuffer bytes, String file, long line) throws IOException {
    try (JsonParser parser = parser(bytes)) {
      if (parser.nextToken() == null) {
        throw new InputException(file, line, "there is no JSON here");
      }
      Node root = node(parser, "the document", bytes, new Location(file, line));
      if (parser.nextToken() != null) {
        long at = line - 1 + parser.currentTokenLocation().getLineNr();
        throw new InputException(file, at, "more text follows the JSON value");
      }
      return root;
    } catch (JsonProcessingException e) {
      throw fault(e, bytes, new Location(file, line));
    }
  }

  /** The fault in the JSON of these bytes, which begin at {@code start}. */
  public static InputException fault(JsonProcessingException e, ByteBuffer bytes, Location start) {
    int within = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
    // A bracket that is never closed is best found from where the value begins.
    return start.plus(isCutShort(e) ? 0 : within - 1).error(cause(e, bytes));
  }

  /** The bytes of a text in memory, without a byte-order mark. */
  public static ByteBuffer text(byte[] bytes, int offset, int length) {
    boolean marked =
        length >= 3
            && bytes[offset] == (byte) 0xef
            && bytes[offset + 1] == (byte) 0xbb
            && bytes[offset + 2] == (byte) 0xbf;
    return marked
        ? ByteBuffer.wrap(bytes, offset + 3, length - 3)
        : ByteBuffer.wrap(bytes, offset, length);
  }

  /** Reads one JSON value that begins on {@code line} of {@code file}. */
  public static Node read(String text, String file, long line) throws IOException {
    return read(StandardCharsets.UTF_8.encode(text), file, line);
  }

  private static Node node(JsonParser parser, String name, ByteBuffer bytes, Location start)
      throws IOException {
    JsonLocation token = parser.currentTokenLocation();
    Node.Place place = new Node.Place(start.file(), start.line() - 1 + token.getLineNr(), name);
    switch (parser.currentToken()) {
      case START_OBJECT -> {
        Map<String, Node> fields = new LinkedHashMap<>();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
          parser.nextToken();
          Node value = node(parser, key, bytes, start);
          if (fields.put(key, value) != null) {
            throw value.error(Messages.duplicate(key));
          }
        }
        int from = (int) token.getByteOffset();
        int to = (int) parser.currentLocation().getByteOffset();
        return Node.map(place, fields, bytes.slice(bytes.position() + from, to - from));
      }
      case START_ARRAY -> {
        List<Node> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(node(parser, name, bytes, start));
        }
        return Node.list(place, items);
      }
      case VALUE_NULL -> {
        return Node.absent(place, "");
      }
      default -> {
        return Node.scalar(place, parser.getText());
      }
    }
  }

  /** Why these bytes are not JSON, in words that do not need Jackson's manual. */
  private static String cause(JsonProcessingException e, ByteBuffer bytes) {
    String message = String.valueOf(e.getOriginalMessage());
    if (e instanceof StreamConstraintsException) {
      return message.contains("nesting")
          ? "the JSON nests deeper than the limit of " + MAX_DEPTH
          : message.replaceFirst("maximum allowed \\((\\d+).*", "limit of $1");
    }

    if (isCutShort(e)) {
      return "the JSON is cut short: a bracket or a quote is not closed";
    }
    if (message.contains("Invalid UTF-8") && !isUtf8(bytes)) {
      return Messages.NOT_UTF_8;
    }
    Matcher comma = Pattern.compile("\"\\s*+:\\s*+(-?\\d++,\\d++)").matcher(near(e, bytes));
    if (comma.find()) {
      return Messages.quote(comma.group(1))
          + " has a decimal comma, which is not JSON; run the program that wrote it with"
          + " LC_NUMERIC=C";
    }
    return "not valid JSON: "
        + message.replaceFirst("(?s)( \\(for |: enable `| \\(consider| \\(not rec).*", "");
  }

  private static boolean isUtf8(ByteBuffer bytes) {
    return StandardCharsets.UTF_8
        .encode(StandardCharsets.UTF_8.decode(bytes.slice()))
        .equals(bytes);
  }

  private static boolean isCutShort(JsonProcessingException e) {
    return String.valueOf(e.getOriginalMessage()).contains("end-of-input");
  }

  private static String near(JsonProcessingException e, ByteBuffer bytes) {
    int at = e.getLocation() == null ? 0 : (int) e.getLocation().getByteOffset();
    int to = Math.min(bytes.remaining(), Math.max(at, 0) + 20);
    int from = Math.max(0, to - 60);
    return StandardCharsets.UTF_8
        .decode(bytes.slice(bytes.position() + from, to - from))
        .toString();
  }
}
