package dev.rehear.core.papers.trees;

import dev.rehear.core.engine.DecisionTree;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * The decision trees over {@link MeasureColumns}.
 *
 * @param candidates gives the share of ALL_OK among candidates like this one
 * @param claims gives the share of right ones among concepts like this one
 */
public record DecisionTrees(DecisionTree candidates, DecisionTree claims) {
  static DecisionTrees read(ModelInput in, Layout layout) {
    return new DecisionTrees(
        DecisionTree.read(in, MeasureColumns.names(layout).size()),
        DecisionTree.read(in, MeasureColumns.claimNames(layout).size()));
  }

  void write(ModelOutput out) {
    candidates.write(out);
    claims.write(out);
  }
}
