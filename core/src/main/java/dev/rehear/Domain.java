package dev.rehear;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The concepts that take their value from a type. Everything else is learned from turns.
 *
 * @param locale decides the language of built-in types, and the order of day and month
 * @param types the types by name; a built-in that a concept names is added under its own name
 * @param concepts each concept's type, by name
 */
public record Domain(Locale locale, Map<String, Type> types, Map<String, String> concepts) {
  /** The names of the built-in types. */
  public static final Set<String> BUILTINS =
      Set.of("number", "ordinal", "date", "time", "duration", "money", "digits", "email");

  /**
   * Copies the maps, sorted by name.
   *
   * @throws IllegalArgumentException if a concept names a type that does not exist
   */
  public Domain {
    Map<String, Type> allTypes = new TreeMap<>(types);
    concepts.forEach(
        (concept, type) -> {
          if (!allTypes.containsKey(type)) {
            allTypes.put(type, new Builtin(type, false));
          }
        });
    types = Collections.unmodifiableMap(allTypes);
    concepts = Collections.unmodifiableMap(new TreeMap<>(concepts));
  }

  /** Where a concept's values come from. */
  public sealed interface Type {}

  /**
   * A list of values.
   *
   * @param values each as a result spells it
   * @param synonyms other ways to say a value, by value
   * @param spelled whether callers may also spell a value out
   * @param open whether any other words may be a value too, found by the words around them
   */
  public record Listed(
      List<String> values, Map<String, List<String>> synonyms, boolean spelled, boolean open)
      implements Type {
    /** An open type that lists nothing: a name, a title, a note. */
    public static final Listed OPEN = new Listed(List.of(), Map.of(), false, true);

    /** Copies the collections. */
    public Listed {
      values = List.copyOf(values);
      Map<String, List<String>> sorted = new TreeMap<>(synonyms);
      sorted.replaceAll((value, phrases) -> List.copyOf(phrases));
      synonyms = Collections.unmodifiableMap(sorted);
    }

    /** A list that holds all of its type's values. */
    public Listed(List<String> values, Map<String, List<String>> synonyms, boolean spelled) {
      this(values, synonyms, spelled, false);
    }

    /** A plain list, without synonyms or spelling. */
    public static Listed of(String... values) {
      return new Listed(List.of(values), Map.of(), false);
    }
  }

  /**
   * One of the {@link #BUILTINS}.
   *
   * @param name which one
   * @param preferPast whether a date without a year is the last such date, not the next
   * @param length how many figures {@code digits} has
   * @param range the bounds of a {@code number}, an {@code ordinal} or an amount of {@code money}
   */
  public record Builtin(String name, boolean preferPast, Length length, Range range)
      implements Type {
    /** Checks the name, and that the limits suit it. */
    public Builtin {
      if (!BUILTINS.contains(name)) {
        throw new IllegalArgumentException("there is no type named '" + name + "'");
      }
      if (!length.equals(Length.ANY) && !name.equals("digits")) {
        throw new IllegalArgumentException("only digits have a length");
      }
      if (!range.equals(Range.ANY) && !Set.of("number", "ordinal", "money").contains(name)) {
        throw new IllegalArgumentException("only numbers, ordinals and money have a min or a max");
      }
    }

    /** A built-in type with no limits on its values. */
    public Builtin(String name, boolean preferPast) {
      this(name, preferPast, Length.ANY, Range.ANY);
    }
  }

  /**
   * How many figures a value may have.
   *
   * @param min the fewest
   * @param max the most
   */
  public record Length(int min, int max) {
    /** No limit. */
    public static final Length ANY = new Length(1, Integer.MAX_VALUE);

    /** Checks that some value fits. */
    public Length {
      if (min < 1 || min > max) {
        throw new IllegalArgumentException("a length is at least 1, with the shorter one first");
      }
    }
  }

  /**
   * The amounts that a value may have, both ends included.
   *
   * @param min the least, or null for no limit
   * @param max the greatest, or null for no limit
   */
  public record Range(@Nullable BigDecimal min, @Nullable BigDecimal max) {
    /** No limit. */
    public static final Range ANY = new Range(null, null);

    /** Checks that some value fits. */
    public Range {
      if (min != null && max != null && min.compareTo(max) > 0) {
        throw new IllegalArgumentException("min " + min + " is above max " + max);
      }
    }
  }

  /**
   * A code, which callers may say whole or spell out.
   *
   * @param regex a regular expression over letters and figures, such as {@code [A-Z]{2}[0-9]{4}}
   */
  public record Pattern(String regex) implements Type {}

  /**
   * A JSGF grammar whose tags make the value.
   *
   * @param origin names the grammar in messages, such as its file
   * @param jsgf its text
   * @param imports the grammars whose rules it uses, or that those use, by their full names
   */
  public record Grammar(String origin, String jsgf, Map<String, Grammar> imports) implements Type {
    /** Copies the imports, sorted by name. */
    public Grammar {
      imports = Collections.unmodifiableMap(new TreeMap<>(imports));
    }

    /** A grammar that uses no other but the built-in types. */
    public Grammar(String origin, String jsgf) {
      this(origin, jsgf, Map.of());
    }
  }
}
