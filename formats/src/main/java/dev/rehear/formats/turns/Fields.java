package dev.rehear.formats.turns;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.Numbers;
import dev.rehear.formats.io.TypedText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Typed reads from the JSON of one turn. Null is absent; numbers and text pass for each other. */
final class Fields {
  /** Reads the value that the parser stands on. */
  interface Item<T> {
    T read(Fields in) throws IOException;
  }

  /** Over all the lists of a turn, so that none can fill a small heap. */
  private static final int MAX_ITEMS = 250_000;

  private static final int MAX_KEYS = 200;

  /** An unknown key that is a fault if its object ends without the one that it resembles. */
  private record Slip(int depth, String key, String meant) {}

  /** The keys so far of all open objects. The parser's own check would hash them, and be slower. */
  private final List<String> keys = new ArrayList<>(32);

  private final List<Slip> slips = new ArrayList<>();
  private final JsonParser parser;
  private final ByteBuffer bytes;
  private final Location location;

  /** Whether names and values are left exactly as they were written. */
  private final boolean verbatim;

  private String key = "the turn";
  private int itemsLeft = MAX_ITEMS;

  /** The parser reads {@code bytes}, which begin at {@code location}. */
  Fields(JsonParser parser, ByteBuffer bytes, Location location, boolean verbatim) {
    this.parser = parser;
    this.bytes = bytes;
    this.location = location;
    this.verbatim = verbatim;
  }

  JsonParser parser() {
    return parser;
  }

  boolean isObject() {
    return parser.currentToken() == JsonToken.START_OBJECT;
  }

  boolean isArray() {
    return parser.currentToken() == JsonToken.START_ARRAY;
  }

  void expectObject() throws IOException {
    if (!isObject()) {
      throw expected("an object in braces");
    }
  }

  /** Moves to the value of the object's next key that is not null, or returns false at its end. */
  boolean nextField() throws IOException {
    JsonStreamContext object = parser.getParsingContext();
    int first = keys.size() - object.getEntryCount();
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      if (hasKey(first, name)) {
        throw error(Messages.duplicate(name));
      }
      if (keys.size() - first == MAX_KEYS) {
        throw error("an object has more than the limit of " + MAX_KEYS + " keys");
      }
      keys.add(name);
      if (parser.nextToken() != JsonToken.VALUE_NULL) {
        key = name;
        return true;
      }
    }
    while (!slips.isEmpty() && slips.get(slips.size() - 1).depth() == object.getNestingDepth()) {
      Slip slip = slips.remove(slips.size() - 1);
      if (!hasKey(first, slip.meant())) {
        throw error(Messages.unknown("key", slip.key(), List.of(slip.meant())));
      }
    }
    keys.subList(first, keys.size()).clear();
    return false;
  }

  private boolean hasKey(int first, String name) {
    for (int i = first; i < keys.size(); i++) {
      if (keys.get(i).equals(name)) {
        return true;
      }
    }
    return false;
  }

  String key() {
    return key;
  }

  /** Passes over a key that is none of ours, unless it is a slip for one that is missing. */
  void skip(List<String> keysThatMatter) throws IOException {
    int depth = parser.skipChildren().getParsingContext().getNestingDepth();
    Messages.misspelling(key, keysThatMatter)
        .ifPresent(meant -> slips.add(new Slip(depth, key, meant)));
  }

  /** The value's JSON as it was written. It is checked, but never taken apart. */
  String json() throws IOException {
    if (!parser.currentToken().isStructStart() && parser.currentToken() != JsonToken.VALUE_STRING) {
      return parser.getText();
    }
    int start = bytes.position() + (int) parser.currentTokenLocation().getByteOffset();
    int end = start + 1;
    if (parser.currentToken().isStructStart()) {
      end = bytes.position() + (int) parser.skipChildren().currentLocation().getByteOffset();
    } else {
      while (end < bytes.limit() && bytes.get(end) != '"') {
        end += bytes.get(end) == '\\' ? 2 : 1;
      }
      end = Math.min(end + 1, bytes.limit());
    }
    return new String(
        bytes.array(), bytes.arrayOffset() + start, end - start, StandardCharsets.UTF_8);
  }

  String text() throws IOException {
    JsonToken token = parser.currentToken();
    if (!token.isScalarValue() || token == JsonToken.VALUE_NULL) {
      throw expected("text");
    }
    return parser.getText();
  }

  /** Text that is compared with a domain's, which is composed and stripped in the same way. */
  String label() throws IOException {
    return label(text());
  }

  String label(String text) {
    return verbatim ? text : TypedText.plain(text);
  }

  /** A label, or null for the empty text that tables export in place of none. */
  @Nullable String name() throws IOException {
    String name = label();
    return name.isEmpty() && !verbatim ? null : name;
  }

  boolean flag() throws IOException {
    return switch (text().toLowerCase(Locale.ROOT)) {
      case "true", "1" -> true;
      case "false", "0", "" -> false;
      default -> throw expected("true or false");
    };
  }

  double number() throws IOException {
    if (parser.currentToken().isNumeric()) {
      return parser.getDoubleValue();
    }
    if (parser.currentToken() != JsonToken.VALUE_STRING) {
      throw expected("a number");
    }
    try {
      return Numbers.parse(parser.getText());
    } catch (NumberFormatException e) {
      throw error(key + ": " + e.getMessage());
    }
  }

  /** A whole number from 0 up. */
  int index() throws IOException {
    double number = number();
    if (number < 0 || number != (int) number) {
      throw expected("a whole number from 0 up");
    }
    return (int) number;
  }

  <T> List<T> list(Item<T> item) throws IOException {
    if (!isArray()) {
      throw expected("a list in square brackets");
    }
    String listKey = key;
    List<T> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      if (--itemsLeft < 0) {
        throw error("the turn's lists hold more than the limit of " + MAX_ITEMS + " items");
      }
      items.add(item.read(this));
      key = listKey;
    }
    return items;
  }

  /** The value, which {@code what} cannot do without. */
  <T> T required(@Nullable T value, String what, String name) throws InputException {
    if (value == null) {
      throw error(what + " has no '" + name + "'");
    }
    return value;
  }

  InputException error(String cause) {
    return location.plus(Math.max(0, parser.currentTokenLocation().getLineNr() - 1)).error(cause);
  }

  private InputException expected(String what) throws IOException {
    String found =
        isObject() ? "an object" : isArray() ? "a list" : Messages.quote(parser.getText());
    return error("expected " + what + " in " + key + ", but found " + found);
  }
}
