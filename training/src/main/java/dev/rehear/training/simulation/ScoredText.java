package dev.rehear.training.simulation;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Some words that might be heard, and their score: 0 for the right ones, higher if preferred. */
record ScoredText(String text, double score) {
  /** The best paths with different words, best first. */
  static List<ScoredText> best(Stream<ScoredText> paths, int count) {
    Set<String> seen = new HashSet<>();
    return paths
        .sorted(Comparator.comparingDouble(ScoredText::score).reversed())
        .filter(path -> seen.add(path.text()))
        .limit(count)
        .toList();
  }

  ScoredText then(ScoredText next) {
    return new ScoredText((text + " " + next.text).strip(), score + next.score);
  }
}
