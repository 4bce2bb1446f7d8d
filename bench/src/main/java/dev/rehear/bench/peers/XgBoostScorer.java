package dev.rehear.bench.peers;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.rehear.core.engine.Forest;
import dev.rehear.core.engine.Rows;
import java.io.IOException;
import java.util.List;
import ml.dmlc.xgboost4j.java.Booster;
import ml.dmlc.xgboost4j.java.XGBoost;
import ml.dmlc.xgboost4j.java.XGBoostError;

/** XGBoost4J on the same forest, predicting in place so that it builds no matrix. */
public final class XgBoostScorer implements ListScorer {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String MODEL =
      """
      {"version": [3, 4, 0], "learner": {
        "attributes": {}, "feature_names": [], "feature_types": [],
        "objective": {"name": "reg:squarederror", "reg_loss_param": {"scale_pos_weight": "1"}},
        "learner_model_param": {
          "base_score": "[0]", "num_class": "0", "num_target": "1", "num_feature": "%s"},
        "gradient_booster": {"name": "gbtree", "model": {
          "gbtree_model_param": {"num_parallel_tree": "1", "num_trees": "%s"}}}}}
      """;

  private final Booster booster;
  private final float[][] lists;
  private final int columns;

  /** Hands the forest over in XGBoost's JSON form. */
  public XgBoostScorer(Forest forest, List<Rows> lists) throws IOException, XGBoostError {
    this.lists = lists.stream().map(Dense::cells).toArray(float[][]::new);
    columns = lists.get(0).columns();
    var root = JSON.readTree(MODEL.formatted(columns, forest.trees()));
    ObjectNode model = root.withObject("/learner/gradient_booster/model");
    for (int tree = 0; tree < forest.trees(); tree++) {
      model.withArray("tree_info").add(0);
      describe(new PlainTree(forest, tree), model.withArray("trees").addObject());
    }
    booster = XGBoost.loadModel(JSON.writeValueAsBytes(root));
    booster.setParam("nthread", 1);
  }

  @Override
  public void score(int list, float[] scores) throws XGBoostError {
    int rows = lists[list].length / columns;
    float[][] logits = booster.inplace_predict(lists[list], rows, columns, Float.NaN);
    for (int row = 0; row < rows; row++) {
      scores[row] = logits[row][0];
    }
  }

  private void describe(PlainTree tree, ObjectNode json) {
    json.put("id", tree.tree())
        .putObject("tree_param")
        .put("num_nodes", String.valueOf(PlainTree.NODES))
        .put("num_feature", String.valueOf(columns))
        .put("size_leaf_vector", "1");
    List.of("categories", "categories_nodes", "categories_segments", "categories_sizes")
        .forEach(json::putArray);
    for (int node = 0; node < PlainTree.NODES; node++) {
      boolean leaf = PlainTree.isLeaf(node);
      json.withArray("parents").add(node == 0 ? Integer.MAX_VALUE : (node - 1) / 2);
      json.withArray("left_children").add(leaf ? -1 : PlainTree.lowChild(node));
      json.withArray("right_children").add(leaf ? -1 : PlainTree.lowChild(node) + 1);
      json.withArray("split_indices").add(tree.column(node));
      // XGBoost goes left when a value is below its threshold, and rehear when it is not above.
      json.withArray("split_conditions")
          .add(leaf ? tree.value(node) : Math.nextUp(tree.threshold(node)));
      json.withArray("default_left").add(1);
      json.withArray("split_type").add(0);
      for (String unused : List.of("base_weights", "loss_changes", "sum_hessian")) {
        json.withArray(unused).add(0f);
      }
    }
  }
}
