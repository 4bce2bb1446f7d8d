package dev.rehear.training.pattern;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.values.pattern.CodePattern;
import dev.rehear.features.values.pattern.CodePattern.Move;
import dev.rehear.features.values.pattern.CodePattern.Place;
import dev.rehear.training.pattern.Regex.Atom;
import dev.rehear.training.pattern.Regex.Choice;
import dev.rehear.training.pattern.Regex.Repeat;
import dev.rehear.training.pattern.Regex.Sequence;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Compiles a type's regular expression, back to front: each part is built given the moves that
 * follow it. Repeats are written out, so the pattern has no loops.
 */
public final class PatternCompiler {
  /** Enough for a repeat within a repeat, and little enough to refuse a third at once. */
  private static final int MOST_WORK = 20_000;

  private final List<Place> places = new ArrayList<>(List.of(new Place("", "", List.of())));
  private final Map<Atom, Place> characters = new HashMap<>();
  private final Collection<String> examples;
  private int work;

  private PatternCompiler(Collection<String> examples) {
    this.examples = examples;
  }

  /**
   * Compiles the pattern of a type.
   *
   * @param examples some of its values. Nobody says a hyphen that the pattern makes optional, so it
   *     is written always if these have one, and else never.
   * @throws IllegalArgumentException naming the type and the cause, if the pattern cannot be used
   */
  public static CodePattern compile(String type, String regex, Collection<String> examples) {
    try {
      return new PatternCompiler(examples).compile(RegexParser.parse(regex));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "the pattern of the type '" + type + "': " + e.getMessage(), e);
    }
  }

  private CodePattern compile(Regex regex) {
    List<Move> first = build(regex, List.of(new Move(CodePattern.END, "")));
    if (places.size() == 1) {
      throw new IllegalArgumentException("it has no letter or figure");
    }
    places.set(0, new Place("", "", first));
    return new CodePattern(places);
  }

  private List<Move> build(Regex regex, List<Move> next) {
    if (++work > MOST_WORK) {
      throw new IllegalArgumentException("it grows too large; give its repeats lower limits");
    }
    List<Move> first = next;
    if (regex instanceof Atom atom) {
      first = atom(atom, next);
    } else if (regex instanceof Sequence sequence) {
      for (int i = sequence.items().size() - 1; i >= 0; i--) {
        first = build(sequence.items().get(i), first);
      }
    } else if (regex instanceof Choice choice) {
      first = List.of();
      for (Regex alternative : choice.alternatives()) {
        first = either(first, build(alternative, next));
      }
    } else if (regex instanceof Repeat repeat) {
      first = repeat(repeat, next);
    }
    return first;
  }

  private List<Move> repeat(Repeat repeat, List<Move> next) {
    List<Move> first = next;
    for (int count = repeat.most(); count > 0; count--) {
      int placesBefore = places.size();
      List<Move> once = build(repeat.body(), first);
      if (count <= repeat.least()) {
        first = once;
      } else if (places.size() > placesBefore) {
        first = either(once, next);
      } else if (count == 1 && addsSignsOfExamples(once, first)) {
        first = once;
      }
    }
    return first;
  }

  private boolean addsSignsOfExamples(List<Move> with, List<Move> without) {
    String signs = with.get(0).signs();
    String added = signs.substring(0, signs.length() - without.get(0).signs().length());
    return examples.stream().anyMatch(example -> example.contains(added));
  }

  private List<Move> atom(Atom atom, List<Move> next) {
    Place allowed = characters.computeIfAbsent(atom, PatternCompiler::lettersAndFigures);
    if (allowed.heard().isEmpty()) {
      String sign = sign(atom);
      return next.stream().map(move -> new Move(move.target(), sign + move.signs())).toList();
    }
    places.add(new Place(allowed.heard(), allowed.written(), next));
    return List.of(new Move(places.size() - 1, ""));
  }

  /** Where both cases may stand, the capital does. Other scripts count if the atom names them. */
  private static Place lettersAndFigures(Atom atom) {
    Predicate<String> matches = Pattern.compile(atom.text()).asMatchPredicate();
    int limit = atom.text().matches("\\p{ASCII}*") ? 0x80 : Character.MIN_SURROGATE;
    Map<String, String> writtenByHeard = new LinkedHashMap<>();
    IntStream.range(0, limit)
        .filter(Character::isLetterOrDigit)
        .mapToObj(Character::toString)
        .filter(matches)
        .forEach(c -> writtenByHeard.putIfAbsent(String.join("", Tokenizer.CURRENT.split(c)), c));
    writtenByHeard.keySet().removeIf(heard -> heard.length() != 1);
    return new Place(
        String.join("", writtenByHeard.keySet()),
        String.join("", writtenByHeard.values()),
        List.of());
  }

  /** Of several signs that may stand here, the one that the examples use, or else the first. */
  private String sign(Atom atom) {
    return (String.join("", examples) + atom.text() + " ")
        .chars()
        .mapToObj(Character::toString)
        .filter(Pattern.compile(atom.text()).asMatchPredicate())
        .findFirst()
        .orElse("");
  }

  private static List<Move> either(List<Move> first, List<Move> second) {
    Map<Integer, Move> byTarget = new LinkedHashMap<>();
    first.forEach(move -> byTarget.put(move.target(), move));
    second.forEach(move -> byTarget.putIfAbsent(move.target(), move));
    return List.copyOf(byTarget.values());
  }
}
