package dev.rehear.training.corpus;

import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.values.grammar.Grammar;
import dev.rehear.features.values.grammar.GrammarMatcher;
import dev.rehear.training.grammar.Grammars;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the twelve hours in which a type's times mostly lie, so that "at seven" is in the morning
 * for an alarm and in the evening for a table.
 */
final class UsualHours {
  private static final Pattern CLOCK = Pattern.compile("\\d\\d:\\d\\d");
  private static final int DIAL = 12;

  // Times from all over the day show a leaning by chance, so it has to be a clear one.
  private static final int LEAST_GAIN = 3;
  private static final double LEAST_SHARE = 0.8;

  private UsualHours() {}

  /** The first of those hours. Of several that hold as many times, it is the middle one. */
  static int first(String type, Domain domain, List<Turn> turns) {
    if (!(domain.types().get(type) instanceof Domain.Builtin time && time.name().equals("time"))) {
      return Grammars.FIRST_HOUR;
    }
    Grammar grammar = Grammars.compile(time, domain.locale());
    List<Integer> hours =
        turns.stream()
            .map(Turn::reference)
            .filter(Objects::nonNull)
            .map(Frame::concepts)
            .flatMap(List::stream)
            .filter(concept -> type.equals(domain.concepts().get(concept.name())))
            .flatMap(concept -> plainTime(concept.value(), grammar))
            .map(clock -> Integer.parseInt(clock.substring(0, 2)))
            .toList();
    long held = firstHours().mapToLong(first -> within(first, hours)).max().orElseThrow();
    int[] best = firstHours().filter(first -> within(first, hours) == held).toArray();
    boolean isClear =
        held - within(Grammars.FIRST_HOUR, hours) >= LEAST_GAIN
            && held >= LEAST_SHARE * hours.size();
    return isClear ? best[best.length / 2] : Grammars.FIRST_HOUR;
  }

  /** Tells the user what was concluded from the examples. */
  static String remark(String type, int first) {
    return "the times of the type '%s' mostly lie from %02d:00 to %02d:59, so one with no a.m. or"
            .formatted(type, first, first + DIAL - 1)
        + " p.m. is taken to lie there";
  }

  /** With any of these, a bare "twelve" stays noon. */
  private static IntStream firstHours() {
    return IntStream.rangeClosed(1, DIAL);
  }

  private static long within(int first, List<Integer> hours) {
    return hours.stream().filter(hour -> hour >= first && hour < first + DIAL).count();
  }

  /** The value as a clock shows it, unless it leaves the half of the day open. */
  private static Stream<String> plainTime(String value, Grammar grammar) {
    if (CLOCK.matcher(value).matches()) {
      return Stream.of(value);
    }
    Set<String> readings = new HashSet<>();
    new GrammarMatcher()
        .find(
            grammar,
            Tokenizer.CURRENT.read(value),
            GrammarMatcher.NO_DATE,
            (from, to, reading, distance) -> readings.add(reading.toString()));
    return readings.size() == 1 ? readings.stream() : Stream.empty();
  }
}
