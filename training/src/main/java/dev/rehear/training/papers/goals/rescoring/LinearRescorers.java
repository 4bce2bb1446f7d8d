package dev.rehear.training.papers.goals.rescoring;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.papers.goals.Understanding;
import dev.rehear.core.papers.goals.rescoring.Interpolation;
import dev.rehear.core.papers.goals.rescoring.Product;
import dev.rehear.features.measures.FastMath;
import dev.rehear.training.learn.MixtureWeights;
import java.util.Arrays;
import java.util.List;

/** Fits the two linear rescorers, each to make the right goals as likely as it can. */
final class LinearRescorers {
  private static final float[] NETWORK_SCALES = {1, 0.8f, 1.25f, 1.5f, 2};
  private static final float[] BELIEF_SCALES = {0, 0.1f, 0.2f, 0.35f, 0.5f, 0.75f, 1};
  private static final int ENOUGH_LISTS = 4000;

  private LinearRescorers() {}

  static Interpolation interpolation(List<GoalList> lists, int columns) {
    return new Interpolation(weights(lists, 0, columns));
  }

  static Product product(List<GoalList> lists, List<String> columns) {
    float[] beliefWeights = weights(lists, 1, columns.size());
    List<GoalList> sample =
        GoalList.sample(lists.stream().filter(GoalList::hasRight).toList(), ENOUGH_LISTS);
    Rows rows = new Rows(columns);
    Product best = new Product(1, 1, beliefWeights);
    double most = likelihood(best, sample, rows);
    for (float networkScale : NETWORK_SCALES) {
      for (float beliefScale : BELIEF_SCALES) {
        Product product = new Product(networkScale, beliefScale, beliefWeights);
        double likelihood = likelihood(product, sample, rows);
        if (likelihood > most) {
          most = likelihood;
          best = product;
        }
      }
    }
    return best;
  }

  private static double likelihood(Product product, List<GoalList> lists, Rows rows) {
    float[] scores = new float[Understanding.MOST_GOALS];
    double sum = 0;
    for (GoalList list : lists) {
      product.score(list.copyTo(rows), scores);
      sum += FastMath.log(scores[list.right()] + Float.MIN_NORMAL);
    }
    return sum;
  }

  private static float[] weights(List<GoalList> lists, int from, int to) {
    return MixtureWeights.fit(
        lists.stream()
            .filter(GoalList::hasRight)
            .map(list -> Arrays.copyOfRange(list.rows()[list.right()], from, to))
            .toList(),
        to - from);
  }
}
