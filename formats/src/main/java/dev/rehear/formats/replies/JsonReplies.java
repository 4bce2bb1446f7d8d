package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.Node;
import dev.rehear.formats.turns.TurnParser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the recognizers that reply in JSON have in common. One instance reads one input. */
abstract class JsonReplies implements Replies.Syntax {
  /** A line of server-sent events, as a stream is saved by curl. Only data holds a reply. */
  private static final Pattern EVENT_FIELD =
      Pattern.compile("(?s)event:.*|data: ?\\[DONE]\\s*|data:(?<json>.*)");

  /** Maps a part of a reply. */
  interface Mapping<T> {
    T from(Node node) throws InputException;
  }

  /** Adds what one reply says to the turns. */
  abstract void map(Node reply, TurnAssembler heard) throws InputException;

  @Override
  public final Documents.Boundary boundary() {
    return new JsonBoundary();
  }

  @Override
  public final void read(Documents.Document document, TurnAssembler heard) throws IOException {
    Matcher field = EVENT_FIELD.matcher(Objects.requireNonNullElse(document.latin1(), ""));
    if (!field.matches()) {
      readJson(document, heard);
    } else if (field.group("json") != null) {
      readJson(new Documents.Document(field.group("json"), document.location()), heard);
    }
  }

  private void readJson(Documents.Document document, TurnAssembler heard) throws IOException {
    Location location = document.location();
    Node root;
    try {
      root = Json.read(utf8(document.bytes()), location.file(), location.line());
    } catch (InputException e) {
      recover(document, e, heard);
      return;
    }
    if (root.isList() && root.items().isEmpty()) {
      heard.beginReply(root.line());
      heard.silence();
    }
    // An array holds the messages of one recognition, so its phrases are one turn.
    heard.joinPhrases(root.isList());
    for (Node reply : root.oneOrMany()) {
      take(reply, heard);
    }
    if (root.isList()) {
      finish(heard);
      heard.endOpenTurns();
    }
  }

  /** Adds what one reply says, or its fault, to the turns. */
  void take(Node reply, TurnAssembler heard) throws IOException {
    try {
      heard.beginReply(reply.line());
      if (!reply.isMap()) {
        throw reply.error("expected a reply, as a JSON object in braces");
      }
      if (hasAddedId(reply)) {
        heard.name(reply.get("id").text());
      }
      Makers.refuseOthers(reply, heard.recognizer());
      heard.context(TurnParser.context(reply, key -> !isMakersKey(reply, key)));
      map(reply, heard);
    } catch (InputException e) {
      heard.fail(e);
    }
  }

  /** A line that was cut after a comma or colon swallows the next replies: give them back. */
  private void recover(Documents.Document document, InputException fault, TurnAssembler heard)
      throws IOException {
    String text = document.latin1();
    if (text == null || !text.startsWith("{") || !text.contains("\n{")) {
      heard.beginReply(document.location().line());
      heard.fail(fault);
      return;
    }
    Location location = document.location();
    for (String piece : text.split("\n(?=\\{)", -1)) {
      read(new Documents.Document(piece, location), heard);
      location = location.plus(1 + piece.chars().filter(c -> c == '\n').count());
    }
  }

  /** Whether a reply has an id that the user added, to name its turn. */
  final boolean hasAddedId(Node reply) {
    return reply.at("id").isPresent() && !isMakersKey(reply, "id");
  }

  /** Whether the maker means something else by a key that a turn has too. */
  boolean isMakersKey(Node reply, String key) {
    return false;
  }

  /** A reply's bytes as the parser gets them. */
  ByteBuffer utf8(byte[] bytes) {
    return ByteBuffer.wrap(bytes);
  }

  static <T> List<T> each(Node list, Mapping<T> mapping) throws InputException {
    List<T> mapped = new ArrayList<>();
    for (Node item : list.items()) {
      mapped.add(mapping.from(item));
    }
    return mapped;
  }

  /** A hypothesis without a score. */
  static Hypothesis hypothesis(Node text, double confidence, List<Hypothesis.Word> words)
      throws InputException {
    return new Hypothesis(text.text().strip(), Double.NaN, confidence, words);
  }

  /** The list of a recognizer that gives nothing but one text. */
  static List<Hypothesis> textOnly(Node text) throws InputException {
    return List.of(hypothesis(text, Double.NaN, List.of()));
  }

  /** A word without acoustic scores. */
  static Hypothesis.Word word(String text, double start, double end, double confidence) {
    return new Hypothesis.Word(text.strip(), start, end, confidence, Double.NaN, Double.NaN);
  }

  /** A word in the shape that most recognizers give it, with its times in seconds. */
  static Hypothesis.Word plainWord(Node word) throws InputException {
    return word(
        word.get("word", "text").text(),
        word.get("start").number(),
        word.get("end").number(),
        word.get("conf", "confidence", "probability").number());
  }

  /** The fault of a reply that lacks what every reply of {@code recognizer} has. */
  static InputException notFrom(String recognizer, String missing, Node reply) {
    return reply.error("this is not a result from " + recognizer + ": it has no " + missing);
  }

  /** The fault of a reply in which the recognizer reports its own failure. */
  static InputException failure(Node message) throws InputException {
    return message.error("the recognizer reports a failure: " + message.text());
  }
}
