package dev.rehear.formats.turns;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.io.Messages;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes the fields that turns and results have in common, leaving out what is unknown. */
public final class JsonOutput {
  /** What the reader forgives and strict JSON does not. A match within a string does no harm. */
  private static final Pattern LENIENT = Pattern.compile("NaN|Infinity|INF|,\\s*+[\\]}]");

  private JsonOutput() {}

  /** Writes text, unless it is absent. */
  public static void text(JsonGenerator out, String key, @Nullable String text) throws IOException {
    if (text != null) {
      out.writeFieldName(key);
      string(out, text);
    }
  }

  /** Writes a number, unless it is unknown. JSON has no infinities, so those become text. */
  public static void number(JsonGenerator out, String key, double number) throws IOException {
    if (!Double.isNaN(number)) {
      out.writeNumberField(key, number);
    }
  }

  /** Writes a flag, unless it is false. */
  public static void flag(JsonGenerator out, String key, boolean flag) throws IOException {
    if (flag) {
      out.writeBooleanField(key, true);
    }
  }

  /** Writes a frame's goal and concepts into the open object. */
  public static void frame(JsonGenerator out, Frame frame) throws IOException {
    text(out, "goal", frame.goal());
    concepts(out, "concepts", frame.concepts());
  }

  /** Writes a list of concepts into the open object. */
  public static void concepts(JsonGenerator out, String key, List<Concept> concepts)
      throws IOException {
    out.writeArrayFieldStart(key);
    for (Concept concept : concepts) {
      out.writeStartObject();
      concept(out, concept);
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  /** Writes a concept's name and value into the open object. */
  public static void concept(JsonGenerator out, Concept concept) throws IOException {
    text(out, "name", concept.name());
    if (concept.hasValue()) {
      text(out, "value", concept.value());
    }
  }

  /**
   * Starts a line with its id and meta. The meta is checked first, so that a bad one leaves no half
   * line behind.
   */
  public static void startLine(JsonGenerator out, @Nullable String id, @Nullable String meta)
      throws IOException {
    String json = meta == null ? null : oneLine(meta);
    out.writeStartObject();
    text(out, "id", id);
    if (json != null) {
      out.writeFieldName("meta");
      out.writeRawValue(json);
    }
  }

  /** Ends the line that {@link #startLine} began. */
  public static void endLine(JsonGenerator out) throws IOException {
    out.writeEndObject();
    out.writeRaw('\n');
  }

  /** Writes text, all in ASCII if any of it could steer a terminal or pass for a line break. */
  public static void string(JsonGenerator out, String text) throws IOException {
    out.setHighestNonEscapedChar(isHarmless(text) ? 0 : '~' + 1);
    out.writeString(text);
  }

  private static boolean isHarmless(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c < ' ' || c > '~') && Messages.isUnprintable(c)) {
        return false;
      }
    }
    return true;
  }

  /** Strict and harmless JSON: the text itself wherever it is that already, as it may be large. */
  private static String oneLine(String json) throws IOException {
    try {
      try (JsonParser parser = Json.parser(json)) {
        if (parser.nextToken() == null || parser.skipChildren().nextToken() != null) {
          throw new IllegalArgumentException(Messages.quote(json) + " is not one JSON value");
        }
      }
      return isHarmless(json) && !LENIENT.matcher(json).find() ? json : rewritten(json);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(Messages.quote(json) + " is not JSON", e);
    }
  }

  private static String rewritten(String json) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonParser parser = Json.parser(json);
        JsonGenerator out = Json.generator(bytes).setHighestNonEscapedChar('~' + 1)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isNumeric() && !parser.isNaN()) {
          out.writeNumber(parser.getText());
        } else {
          out.copyCurrentEvent(parser);
        }
      }
    }
    return bytes.toString(StandardCharsets.UTF_8);
  }
}
