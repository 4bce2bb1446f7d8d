package dev.rehear.formats.io;

import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A JSON or YAML value that knows its file and line. A scalar is its text as written, so that
 * {@code no} and {@code 007} mean what the reader asks of them. A missing or null value is absent:
 * an empty list, an empty map or an unknown number.
 */
public final class Node {
  private enum Kind {
    ABSENT,
    SCALAR,
    LIST,
    MAP
  }

  record Place(String file, long line, String key) {}

  private static final ByteBuffer NO_JSON = ByteBuffer.allocate(0);

  private final Kind kind;
  private final Place place;
  private final String text;
  private final List<Node> items;
  private final Map<String, Node> fields;
  private ByteBuffer json = NO_JSON;

  private Node(Kind kind, Place place, String text, List<Node> items, Map<String, Node> fields) {
    this.kind = kind;
    this.place = place;
    this.text = text;
    this.items = items;
    this.fields = fields;
  }

  /** No value; {@code spelling} is kept, because in a YAML list of words "null" is a word. */
  static Node absent(Place place, String spelling) {
    return new Node(Kind.ABSENT, place, spelling, List.of(), Map.of());
  }

  static Node scalar(Place place, String text) {
    return new Node(Kind.SCALAR, place, text, List.of(), Map.of());
  }

  static Node list(Place place, List<Node> items) {
    return new Node(Kind.LIST, place, "", items, Map.of());
  }

  static Node map(Place place, Map<String, Node> fields) {
    return new Node(Kind.MAP, place, "", List.of(), fields);
  }

  static Node map(Place place, Map<String, Node> fields, ByteBuffer json) {
    Node map = map(place, fields);
    map.json = json;
    return map;
  }

  /** The bytes of a JSON object, as they were written. */
  public ByteBuffer json() {
    return json.duplicate();
  }

  /** Where the value, or its key, stands. */
  public Location location() {
    return new Location(place.file(), place.line());
  }

  public boolean isPresent() {
    return kind != Kind.ABSENT;
  }

  public boolean isList() {
    return kind == Kind.LIST;
  }

  public boolean isMap() {
    return kind == Kind.MAP;
  }

  /** The line on which the value, or its key, stands. */
  public long line() {
    return place.line();
  }

  /** Whether this is a map with any of the keys, even with a null value. */
  public boolean has(String... keys) {
    for (String key : keys) {
      if (fields.containsKey(key)) {
        return true;
      }
    }
    return false;
  }

  /** The value under a key, or an absent one if this is no map. */
  public Node at(String key) {
    return fields.getOrDefault(key, absent(place, ""));
  }

  /** Whether this is a scalar whose text begins so. */
  public boolean startsWith(String prefix) {
    return kind == Kind.SCALAR && text.startsWith(prefix);
  }

  /** Whether this is a scalar whose whole text fits a regular expression. */
  public boolean matches(String regex) {
    return kind == Kind.SCALAR && text.matches(regex);
  }

  /** The value of the first of the keys that has one. */
  public Node get(String... keys) throws InputException {
    Node found = null;
    for (String key : keys) {
      Node value = fields().get(key);
      if (value != null && (found == null || !found.isPresent())) {
        found = value;
      }
    }
    return found != null ? found : absent(new Place(place.file(), place.line(), keys[0]), "");
  }

  /** A map's entries, in the order written. */
  public Map<String, Node> fields() throws InputException {
    expect(Kind.MAP, "keys with values");
    return fields;
  }

  /** A list's items. */
  public List<Node> items() throws InputException {
    expect(Kind.LIST, "a list");
    return items;
  }

  /** A list's items, or any other value as a list of one. */
  public List<Node> oneOrMany() {
    return isList() || !isPresent() ? items : List.of(this);
  }

  /** A scalar's text, or {@code ""} if it is absent. */
  public String text() throws InputException {
    expect(Kind.SCALAR, "text");
    return text;
  }

  /** A scalar's text without the white space around it, which must leave something. */
  public String word() throws InputException {
    if (text().isBlank()) {
      throw error(Messages.quote(place.key()) + " is missing or empty");
    }
    return text.strip();
  }

  /** A number, even one written as text, or NaN if it is absent. */
  public double number() throws InputException {
    return numberWithUnit("");
  }

  /** Like {@link #number}, for text that may end in a unit. */
  public double numberWithUnit(String unit) throws InputException {
    expect(Kind.SCALAR, "a number");
    try {
      int end = text.endsWith(unit) ? text.length() - unit.length() : text.length();
      return isPresent() ? Numbers.parse(text.substring(0, end)) : Double.NaN;
    } catch (NumberFormatException e) {
      throw error(place.key() + ": " + e.getMessage());
    }
  }

  /** A yes or no, or false if it is absent. */
  public boolean flag() throws InputException {
    return isPresent()
        && switch (text().toLowerCase(Locale.ROOT)) {
          case "true", "yes", "on", "1" -> true;
          case "false", "no", "off", "0" -> false;
          default -> throw error(Messages.quote(place.key()) + " must be true or false");
        };
  }

  /** One of the known names of {@code what}, or a fault that names the nearest. */
  public String oneOf(Collection<String> known, String what) throws InputException {
    String name = TypedText.plain(word());
    if (!known.contains(name)) {
      throw error(Messages.unknown(what, name, known));
    }
    return name;
  }

  /** Refuses any other key, and names the nearest right one. */
  public void allowOnly(List<String> keys) throws InputException {
    for (Map.Entry<String, Node> field : fields().entrySet()) {
      if (!keys.contains(field.getKey())) {
        throw field.getValue().error(Messages.unknown("key", field.getKey(), keys));
      }
    }
  }

  /** A fault at this value's place. */
  public InputException error(String cause) {
    return new InputException(place.file(), place.line(), cause);
  }

  private void expect(Kind wanted, String description) throws InputException {
    if (kind != wanted && kind != Kind.ABSENT) {
      String found =
          switch (kind) {
            case LIST -> "a list";
            case MAP -> "keys with values";
            default -> Messages.quote(text);
          };
      throw error("expected " + description + " in " + place.key() + ", but found " + found);
    }
  }
}
