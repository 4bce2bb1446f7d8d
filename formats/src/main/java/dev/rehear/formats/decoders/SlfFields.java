package dev.rehear.formats.decoders;

import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Messages;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code name=value} fields of one line of an SLF file, by their short names. */
final class SlfFields {
  private static final Map<String, String> SHORT_NAMES =
      Map.of(
          "UTTERANCE", "U",
          "NODES", "N",
          "LINKS", "L",
          "time", "t",
          "WORD", "W",
          "START", "S",
          "END", "E",
          "acoustic", "a",
          "language", "l");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:([0-3][0-7]{2})|(.))");

  private final Map<String, String> fields = new HashMap<>();
  private final TextLine line;
  private final String text;

  SlfFields(TextLine line) throws InputException {
    this.line = line;
    this.text = line.text();
    for (int at = 0; at < text.length() && text.charAt(at) != '#'; ) {
      at = pastSpaces(readField(at));
    }
  }

  boolean has(String name) {
    return fields.containsKey(name);
  }

  @Nullable String text(String name) {
    return fields.get(name);
  }

  double number(String name, double ifAbsent) throws InputException {
    String value = fields.get(name);
    return value == null ? ifAbsent : line.number(value);
  }

  int index(String name) throws InputException {
    String value = fields.get(name);
    if (value == null) {
      throw line.error("the field " + name + "= is missing");
    }
    return line.index(value);
  }

  int index(String name, int ifAbsent) throws InputException {
    return has(name) ? index(name) : ifAbsent;
  }

  private int readField(int from) throws InputException {
    int sign = from;
    while (sign < text.length() && Character.isLetterOrDigit(text.charAt(sign))) {
      sign++;
    }
    if (sign > from && text.startsWith("~", sign)) {
      throw line.error("binary SLF cannot be read; write the lattice as text");
    }
    if (sign == from || !text.startsWith("=", sign)) {
      String found = text.substring(from, endOfValue(from, ' '));
      throw line.error("expected an SLF field such as W=tea, but found " + Messages.quote(found));
    }
    String name = text.substring(from, sign);
    int start = sign + 1;
    int close = closingQuote(start);
    int end = close < 0 ? endOfValue(start, ' ') : close + 1;
    String value = close < 0 ? text.substring(start, end) : text.substring(start + 1, close);
    if (fields.put(SHORT_NAMES.getOrDefault(name, name), unescape(value)) != null) {
      throw line.error("the field " + Messages.quote(name) + " is given twice");
    }
    return end;
  }

  /** Where a quoted value closes, or -1: an apostrophe that is never closed is part of a word. */
  private int closingQuote(int start) {
    if (!text.startsWith("\"", start) && !text.startsWith("'", start)) {
      return -1;
    }
    int close = endOfValue(start + 1, text.charAt(start));
    boolean last = close + 1 == text.length();
    return last || (close < text.length() && isSpace(close + 1)) ? close : -1;
  }

  private int endOfValue(int from, char stop) {
    int at = from;
    while (at < text.length() && !(stop == ' ' ? isSpace(at) : text.charAt(at) == stop)) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return Math.min(at, text.length());
  }

  private int pastSpaces(int from) {
    int at = from;
    while (at < text.length() && isSpace(at)) {
      at++;
    }
    return at;
  }

  private boolean isSpace(int at) {
    return Character.isWhitespace(text.charAt(at));
  }

  /** An octal escape is one byte of a character, so the work is done on bytes. */
  private String unescape(String value) throws InputException {
    if (value.indexOf('\\') < 0) {
      return value;
    }
    String bytes = new String(value.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    String plain =
        ESCAPE
            .matcher(bytes)
            .replaceAll(
                escape ->
                    Matcher.quoteReplacement(
                        escape.group(1) == null
                            ? escape.group(2)
                            : Character.toString(Integer.parseInt(escape.group(1), 8))));
    try {
      ByteBuffer encoded = StandardCharsets.ISO_8859_1.encode(plain);
      return StandardCharsets.UTF_8.newDecoder().decode(encoded).toString();
    } catch (CharacterCodingException e) {
      throw line.error("the escapes in " + Messages.quote(value) + " are not UTF-8");
    }
  }
}
