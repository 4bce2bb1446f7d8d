package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Joins the lists of consecutive stretches of audio into one list for the whole. */
final class Consecutive {
  /** Enough for every pairing of two lists of five, the usual length. */
  private static final int COMBINATIONS = 25;

  /** One hypothesis from each stretch so far, and how far they are behind the first ones. */
  private record Choice(@Nullable Choice before, Hypothesis last, int weight, double loss) {}

  private Consecutive() {}

  /** The best combinations: by score if there are scores, and otherwise by the sum of ranks. */
  static List<Hypothesis> join(List<List<Hypothesis>> stretches) {
    List<List<Hypothesis>> spoken =
        stretches.stream()
            .filter(Consecutive::hasWords)
            .map(list -> list.stream().map(WordAlignment::agreeing).toList())
            .toList();
    if (spoken.size() < 2) {
      return spoken.isEmpty() ? List.of() : spoken.get(0);
    }
    boolean scored =
        spoken.stream().flatMap(List::stream).allMatch(h -> Double.isFinite(h.score()));
    List<Choice> best = List.of(new Choice(null, new Hypothesis(""), 0, 0));
    for (List<Hypothesis> list : spoken) {
      List<Choice> longer = new ArrayList<>();
      int weight = list.get(0).text().split(" ", -1).length;
      for (int rank = 0; rank < Math.min(list.size(), COMBINATIONS); rank++) {
        double loss = scored ? Math.max(0, list.get(0).score() - list.get(rank).score()) : rank;
        for (Choice before : best) {
          longer.add(new Choice(before, list.get(rank), weight, before.loss() + loss));
        }
      }
      best =
          longer.stream()
              .sorted(Comparator.comparingDouble(Choice::loss))
              .limit(COMBINATIONS)
              .toList();
    }
    Set<String> seen = new HashSet<>();
    return best.stream().map(Consecutive::whole).filter(h -> seen.add(h.text())).toList();
  }

  /** One hypothesis of pieces that continue each other's last word. */
  static Hypothesis withoutSpaces(List<Hypothesis> pieces) {
    if (pieces.size() == 1) {
      return pieces.get(0);
    }
    return new Hypothesis(
        pieces.stream().map(Hypothesis::text).collect(Collectors.joining()),
        Double.NaN,
        pieces.stream().mapToDouble(Hypothesis::confidence).average().orElse(Double.NaN),
        pieces.stream().flatMap(piece -> piece.words().stream()).toList());
  }

  static boolean hasWords(List<Hypothesis> list) {
    return list.stream().anyMatch(hypothesis -> !hypothesis.text().isEmpty());
  }

  /** Scores add up. Confidences are averaged by each stretch's length, which keeps their scale. */
  private static Hypothesis whole(Choice choice) {
    Deque<Hypothesis> parts = new ArrayDeque<>();
    double confidence = 0;
    int weights = 0;
    for (Choice step = choice; step.before() != null; step = step.before()) {
      parts.push(step.last());
      confidence += step.weight() * step.last().confidence();
      weights += step.weight();
    }
    StringJoiner text = new StringJoiner(" ");
    List<Hypothesis.Word> words = new ArrayList<>();
    boolean allTimed = true;
    double score = 0;
    for (Hypothesis part : parts) {
      if (!part.text().isEmpty()) {
        text.add(part.text());
        words.addAll(part.words());
        allTimed &= !part.words().isEmpty();
      }
      score += part.score();
    }
    return new Hypothesis(
        text.toString(), score, confidence / weights, allTimed ? words : List.of());
  }
}
