package dev.rehear.training.papers.trees;

import dev.rehear.core.papers.trees.WordPattern;
import dev.rehear.training.papers.trees.SemanticTreeTrainer.Sample;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Optional;

/** How many sentences answer "yes" to each of a pattern's {@link Expansions}. Reusable. */
final class QuestionCounts {
  /** Each answer must have this many examples. */
  private static final int LEAST_EXAMPLES = 5;

  /** A split with a lower chi-squared than this may be chance, given how many were tried. */
  private static final double SIGNIFICANT = 10;

  private final int tokens;
  private final IntArrayList asked = new IntArrayList();
  private Expansions expansions = new Expansions(WordPattern.ANYTHING);

  // By question. The stamp is that of the last sentence to match it, or 0 if none has.
  private int[] counts = new int[0];
  private int[] positives = new int[0];
  private int[] stamps = new int[0];
  private int stamp;

  /** Takes the number of tokens that there are. */
  QuestionCounts(int tokens) {
    this.tokens = tokens;
  }

  /** Starts afresh, with sentences that all match the pattern. */
  void reset(WordPattern known, List<Sample> samples) {
    for (int i = 0; i < asked.size(); i++) {
      int question = asked.getInt(i);
      counts[question] = 0;
      positives[question] = 0;
      stamps[question] = 0;
    }
    asked.clear();
    stamp = 0;
    expansions = new Expansions(known);
    int limit = expansions.limit(tokens);
    if (limit > counts.length) {
      counts = new int[limit];
      positives = new int[limit];
      stamps = new int[limit];
    }
    samples.forEach(sample -> add(sample, 1));
  }

  void remove(List<Sample> samples) {
    samples.forEach(sample -> add(sample, -1));
  }

  /** The question that lowers the Gini impurity most, given the totals of the sentences. */
  Optional<WordPattern> best(int count, int positive) {
    int best = -1;
    double most = SIGNIFICANT;
    for (int i = 0; i < asked.size(); i++) {
      int question = asked.getInt(i);
      double gain = chiSquared(counts[question], positives[question], count, positive);
      if (gain > most) {
        most = gain;
        best = question;
      }
    }
    return best < 0 ? Optional.empty() : Optional.of(expansions.question(best));
  }

  private void add(Sample sample, int sign) {
    stamp++;
    expansions.matchedBy(
        sample.tokens(),
        question -> {
          if (stamps[question] == 0) {
            asked.add(question);
          }
          if (stamps[question] != stamp) {
            stamps[question] = stamp;
            counts[question] += sign * sample.count();
            positives[question] += sign * sample.positives();
          }
        });
  }

  /** Within one node, this is proportional to the drop in Gini impurity. */
  private static double chiSquared(double yes, double yesPositive, double all, double positive) {
    double imbalance = yesPositive * all - positive * yes;
    return imbalance == 0 || Math.min(yes, all - yes) < LEAST_EXAMPLES
        ? 0
        : all * imbalance * imbalance / (yes * (all - yes) * positive * (all - positive));
  }
}
