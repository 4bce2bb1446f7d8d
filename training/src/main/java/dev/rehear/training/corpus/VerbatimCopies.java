package dev.rehear.training.corpus;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.features.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Copies typed examples as lists of one, word for word. Most recognizers that give one hypothesis
 * are good, and a scorer that had met only made-up errors would never trust a plain sentence.
 */
final class VerbatimCopies {
  /** Copies for each made-up list, and the most in all: trust in plain sentences against time. */
  private static final double SHARE = 0.7;

  private static final double MOST = 4000;

  /**
   * The share of the wrong made-up lists of one that stay. Many are fluent, and nothing gives those
   * away, so more would lower the confidence of every sentence alike. None stays that is another
   * example word for word, or a plain "no" could never be sure.
   */
  private static final double WRONG_AND_ALONE = 0.08;

  private VerbatimCopies() {}

  /** The samples with those copies, and without most of the wrong lists of one. */
  static List<Sample> addTo(List<Sample> samples, long seed) {
    Random random = new Random(seed);
    long typed = samples.stream().filter(VerbatimCopies::isTyped).count();
    double share = Math.min(SHARE, MOST / typed);
    Set<List<String>> examples =
        samples.stream()
            .filter(VerbatimCopies::isTyped)
            .map(sample -> said(sample.turn()))
            .collect(Collectors.toSet());
    List<Sample> all = new ArrayList<>();
    List<Sample> copies = new ArrayList<>();
    for (Sample sample : samples) {
      if (isTyped(sample)
          && isWrongAndAlone(sample.turn())
          && (random.nextDouble() > WRONG_AND_ALONE || examples.contains(heard(sample.turn())))) {
        all.add(sample.with(verbatim(sample.turn()).build()));
      } else {
        all.add(sample);
      }
      if (isTyped(sample) && random.nextDouble() < share) {
        copies.add(sample.with(verbatim(sample.turn()).dialogue(null).build()));
      }
    }
    all.addAll(copies);
    return all;
  }

  private static boolean isTyped(Sample sample) {
    return sample.origin() == Sample.Origin.SIMULATED && sample.turn().transcript() != null;
  }

  private static boolean isWrongAndAlone(Turn turn) {
    return turn.nbest().size() == 1 && !heard(turn).equals(said(turn));
  }

  private static List<String> heard(Turn turn) {
    return Tokenizer.CURRENT.split(turn.nbest().get(0).text());
  }

  private static List<String> said(Turn turn) {
    return Tokenizer.CURRENT.split(Objects.requireNonNull(turn.transcript()));
  }

  private static Turn.Builder verbatim(Turn turn) {
    return turn.toBuilder()
        .nbest(List.of(new Hypothesis(Objects.requireNonNull(turn.transcript()))));
  }
}
