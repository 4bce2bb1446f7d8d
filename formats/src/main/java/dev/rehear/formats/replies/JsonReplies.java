package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.Node;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** What the recognizers that reply in JSON have in common. One instance reads one input. */
abstract class JsonReplies implements Replies.Syntax {
  /** Maps a part of a reply. */
  interface Mapping<T> {
    T from(Node node) throws FormatException;
  }

  /** Adds what one reply says to the turns. */
  abstract void map(Node reply, TurnAssembler heard) throws FormatException;

  @Override
  public final Documents.Boundary boundary() {
    return new JsonBoundary();
  }

  @Override
  public final void read(Documents.Document document, TurnAssembler heard) throws IOException {
    Location location = document.location();
    Node root;
    try {
      root = Json.read(utf8(document.bytes()), location.file(), location.line());
    } catch (FormatException e) {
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
      try {
        heard.beginReply(reply.line());
        if (!reply.isMap()) {
          throw reply.error("expected a reply, as a JSON object in braces");
        }
        if (hasAddedId(reply)) {
          heard.name(reply.get("id").text());
        }
        map(reply, heard);
      } catch (FormatException e) {
        heard.fail(e);
      }
    }
    if (root.isList()) {
      heard.endOpenTurns();
    }
  }

  /** A line that was cut after a comma or colon swallows the next replies: give them back. */
  private void recover(Documents.Document document, FormatException fault, TurnAssembler heard)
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
  boolean hasAddedId(Node reply) throws FormatException {
    return reply.get("id").isPresent();
  }

  /** A reply's bytes as the parser gets them. */
  ByteBuffer utf8(byte[] bytes) {
    return ByteBuffer.wrap(bytes);
  }

  static <T> List<T> each(Node list, Mapping<T> mapping) throws FormatException {
    List<T> mapped = new ArrayList<>();
    for (Node item : list.items()) {
      mapped.add(mapping.from(item));
    }
    return mapped;
  }

  /** A hypothesis without a score. */
  static Hypothesis hypothesis(Node text, double confidence, List<Hypothesis.Word> words)
      throws FormatException {
    return new Hypothesis(text.text().strip(), Double.NaN, confidence, words);
  }

  /** A word without acoustic scores. */
  static Hypothesis.Word word(String text, double start, double end, double confidence) {
    return new Hypothesis.Word(text.strip(), start, end, confidence, Double.NaN, Double.NaN);
  }

  /** A word in the shape that most recognizers give it, with its times in seconds. */
  static Hypothesis.Word plainWord(Node word) throws FormatException {
    return word(
        word.get("word", "text").text(),
        word.get("start").number(),
        word.get("end").number(),
        word.get("conf", "confidence", "probability").number());
  }

  /** The fault of a reply that lacks what every reply of {@code recognizer} has. */
  static FormatException notFrom(String recognizer, String missing, Node reply) {
    return reply.error("this is not a result from " + recognizer + ": it has no " + missing);
  }

  /** The fault of a reply in which the recognizer reports its own failure. */
  static FormatException failure(Node message) throws FormatException {
    return message.error("the recognizer reports a failure: " + message.text());
  }
}
