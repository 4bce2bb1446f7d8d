package dev.rehear.bench.peers;

import ai.catboost.CatBoostError;
import ai.catboost.CatBoostModel;
import ai.catboost.CatBoostPredictions;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.rehear.core.engine.Forest;
import dev.rehear.core.engine.Rows;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** CatBoost on the same forest. Its trees are oblivious too, so this is its best case. */
public final class CatBoostScorer implements ListScorer {
  private final CatBoostModel model;
  private final float[][][] lists;
  private final CatBoostPredictions[] predictions;

  private record Split(int column, float threshold) {
    Split(Forest forest, int tree, int level) {
      this(forest.column(tree, level), forest.threshold(tree, level));
    }
  }

  /** Hands the forest over in CatBoost's JSON form. */
  public CatBoostScorer(Forest forest, List<Rows> lists) throws IOException, CatBoostError {
    this.lists = lists.stream().map(Dense::rows).toArray(float[][][]::new);
    predictions =
        lists.stream()
            .map(rows -> new CatBoostPredictions(rows.size(), 1))
            .toArray(CatBoostPredictions[]::new);
    model = CatBoostModel.loadModel(json(forest, lists.get(0).columns()), "json");
  }

  @Override
  public void score(int list, float[] scores) throws CatBoostError {
    model.predict(lists[list], (int[][]) null, predictions[list]);
    for (int row = 0; row < lists[list].length; row++) {
      scores[row] = (float) predictions[list].get(row, 0);
    }
  }

  /** A tree names its splits by their place among all columns' sorted thresholds. */
  private static byte[] json(Forest forest, int columns) throws IOException {
    List<Split> splits =
        IntStream.range(0, forest.trees() * Forest.DEPTH)
            .mapToObj(i -> new Split(forest, i / Forest.DEPTH, i % Forest.DEPTH))
            .distinct()
            .sorted(Comparator.comparingInt(Split::column).thenComparingDouble(Split::threshold))
            .toList();
    ObjectMapper json = new ObjectMapper();
    ObjectNode root = json.createObjectNode();
    ArrayNode features = root.putObject("features_info").putArray("float_features");
    for (int column = 0; column < columns; column++) {
      features
          .addObject()
          .put("feature_index", column)
          .put("flat_feature_index", column)
          .put("nan_value_treatment", "AsIs")
          .putArray("borders");
    }
    for (Split split : splits) {
      features.get(split.column).withArrayProperty("borders").add((double) split.threshold);
    }
    for (int t = 0; t < forest.trees(); t++) {
      ObjectNode tree = root.withArray("oblivious_trees").addObject();
      for (int level = 0; level < Forest.DEPTH; level++) {
        int index = splits.indexOf(new Split(forest, t, level));
        tree.withArray("splits").addObject().put("split_index", index);
      }
      for (int leaf = 0; leaf < Forest.LEAVES; leaf++) {
        tree.withArray("leaf_values").add((double) forest.leaf(t, leaf));
      }
    }
    return json.writeValueAsBytes(root);
  }
}
