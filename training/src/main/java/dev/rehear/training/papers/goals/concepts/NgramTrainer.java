package dev.rehear.training.papers.goals.concepts;

import dev.rehear.core.papers.tagger.Bigrams;
import dev.rehear.core.papers.tagger.NgramModel;
import dev.rehear.core.papers.tagger.Units;
import dev.rehear.training.counts.Counter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Counts an {@link NgramModel} from aligned sentences.
 *
 * @param natural the tags that a token may take whether or not training saw it do so
 */
record NgramTrainer(int tokens, int tags, IntFunction<IntStream> natural, States states) {
  /** Added to the count of each tag and each unit. */
  private static final double ADDED = 0.1;

  /** A word keeps only the commonest of the tags that it was seen with. */
  private static final int MOST_LEARNED_TAGS = 6;

  /**
   * Nor does it keep one that it had in less than this share of its uses: rare readings against
   * time.
   */
  private static final double LEAST_SHARE = 0.01;

  NgramModel train(List<Utterance> utterances) {
    Units units = units(utterances);
    int width = states.size();
    PairCounts unitPairs = new PairCounts(units.size(), width);
    PairCounts tagPairs = new PairCounts(tags, width);
    double[] unitCounts = new double[units.size() * width];
    for (Utterance utterance : utterances) {
      int state = states.of(utterance);
      double[] weights = new double[state + 1];
      weights[0] = utterance.weight();
      weights[state] = utterance.weight();
      int[] path = path(units, utterance);
      for (int i = 1; i < path.length; i++) {
        unitPairs.add(path[i - 1], path[i], weights);
        tagPairs.add(units.tag(path[i - 1]), units.tag(path[i]), weights);
        for (int s = 0; s <= state; s++) {
          unitCounts[path[i] * width + s] += weights[s];
        }
      }
    }
    double[] tagCounts = new double[tags * width];
    for (int cell = 0; cell < unitCounts.length; cell++) {
      tagCounts[units.tag(cell / width) * width + cell % width] += unitCounts[cell];
    }
    return new NgramModel(
        units,
        width,
        unitPairs.smooth(),
        tagPairs.smooth(),
        shares(tagCounts, new int[tags]),
        shares(unitCounts, IntStream.range(0, units.size()).map(units::tag).toArray()));
  }

  /** The unit at each position of an utterance. */
  static int[] path(Units units, Utterance utterance) {
    int[] path = new int[utterance.tokens().length];
    Arrays.setAll(path, i -> units.find(utterance.tokens()[i], utterance.tags()[i]));
    return path;
  }

  /** Each row's smoothed share of its group, state by state. */
  private float[] shares(double[] counts, int[] groupOfRow) {
    int width = states.size();
    double[] totals = new double[tags * width];
    for (int cell = 0; cell < counts.length; cell++) {
      totals[groupOfRow[cell / width] * width + cell % width] += counts[cell] + ADDED;
    }
    float[] shares = new float[counts.length];
    for (int cell = 0; cell < counts.length; cell++) {
      double total = totals[groupOfRow[cell / width] * width + cell % width];
      shares[cell] = (float) ((counts[cell] + ADDED) / total);
    }
    return shares;
  }

  private Units units(List<Utterance> utterances) {
    Counter seen = new Counter(1);
    double[] said = new double[tokens];
    for (Utterance utterance : utterances) {
      for (int i = 0; i < utterance.tags().length; i++) {
        said[utterance.tokens()[i]] += utterance.weight();
        if (utterance.tags()[i] != Units.UNTAGGED) {
          seen.add(Bigrams.key(utterance.tokens()[i], utterance.tags()[i]), utterance.weight());
        }
      }
    }
    List<List<Integer>> learned =
        IntStream.range(0, tokens).<List<Integer>>mapToObj(token -> new ArrayList<>()).toList();
    Arrays.stream(seen.keys())
        .filter(key -> seen.get(key, 0) >= LEAST_SHARE * said[(int) (key >>> Integer.SIZE)])
        .boxed()
        .sorted(Comparator.comparingDouble(key -> -seen.get(key, 0)))
        .forEach(key -> learned.get((int) (key >>> Integer.SIZE)).add(key.intValue()));
    int[][] tagsOfToken = new int[tokens][];
    Arrays.setAll(tagsOfToken, token -> tagsOf(token, learned.get(token)));
    return Units.of(tagsOfToken);
  }

  private int[] tagsOf(int token, List<Integer> learned) {
    IntStream commonest = learned.stream().limit(MOST_LEARNED_TAGS).mapToInt(tag -> tag);
    return IntStream.concat(
            IntStream.of(Units.UNTAGGED), IntStream.concat(commonest, natural.apply(token)))
        .distinct()
        .limit(Units.MOST_TAGS)
        .toArray();
  }
}
