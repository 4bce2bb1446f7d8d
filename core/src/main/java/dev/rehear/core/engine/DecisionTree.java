package dev.rehear.core.engine;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.ArrayList;
import java.util.List;

/**
 * One binary tree in flat arrays. Each node asks whether a column is above a threshold, which an
 * unknown value never is, and a row's score is that of the leaf it reaches.
 */
public final class DecisionTree implements StoredScorer {
  /** Stands for the children of a leaf. The root is node 0, so no child has this number. */
  public static final int LEAF = 0;

  private final int[] columns;
  private final float[] thresholds;
  private final int[] children;
  private final float[] values;

  /**
   * One question on a row's way to its leaf.
   *
   * @param column the column asked about
   * @param threshold what it was compared with
   * @param above whether the row's value was known and greater
   * @param score the score of the node that this answer leads to
   */
  public record Step(int column, float threshold, boolean above, float score) {}

  /**
   * Takes the arrays over; each has one entry for each node.
   *
   * @param children the node for "not above", which comes after its parent and just before the node
   *     for "above"; or {@link #LEAF}
   * @param values the score of a row that ends at the node
   */
  public DecisionTree(int[] columns, float[] thresholds, int[] children, float[] values) {
    this.columns = columns;
    this.thresholds = thresholds;
    this.children = children;
    this.values = values;
  }

  /** Reads a tree over rows with so many columns. */
  public static DecisionTree read(ModelInput in, int inputs) {
    int[] columns = in.readInts(0, inputs - 1);
    int nodes = columns.length;
    float[] thresholds = in.readFloats(nodes);
    int[] children = in.readInts(0, Math.max(LEAF, nodes - 2));
    ModelInput.check(nodes > 0 && children.length == nodes, "a tree has the wrong size");
    for (int node = 0; node < nodes; node++) {
      ModelInput.check(children[node] == LEAF || children[node] > node, "a tree has a cycle");
    }
    return new DecisionTree(columns, thresholds, children, in.readFloats(nodes));
  }

  @Override
  public void write(ModelOutput out) {
    out.writeInts(columns);
    out.writeFloats(thresholds);
    out.writeInts(children);
    out.writeFloats(values);
  }

  /** The number of nodes, leaves included. */
  public int size() {
    return children.length;
  }

  @Override
  public void score(Rows rows, float[] scores) {
    for (int row = 0; row < rows.size(); row++) {
      int node = 0;
      while (children[node] != LEAF) {
        node = next(node, rows, row);
      }
      scores[row] = values[node];
    }
  }

  /** The questions that a row answers, from the root down. Allocates, so it is for explaining. */
  public List<Step> path(Rows rows, int row) {
    List<Step> path = new ArrayList<>();
    int node = 0;
    while (children[node] != LEAF) {
      int child = next(node, rows, row);
      path.add(new Step(columns[node], thresholds[node], child > children[node], values[child]));
      node = child;
    }
    return path;
  }

  private int next(int node, Rows rows, int row) {
    return children[node] + (rows.get(row, columns[node]) > thresholds[node] ? 1 : 0);
  }
}
