package dev.rehear.training.learn;

import dev.rehear.core.engine.DecisionTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Grows a classification tree as Raymond, Béchet, De Mori, Damnati and Estève do. Each node takes
 * the question that lowers the Gini impurity of the labels most. A node becomes a leaf when no
 * question lowers it by more than chance would, or when the node has too few rows. Its score is the
 * share of its rows that are labelled 1. The table's groups play no part.
 *
 * @param leastRows a node with fewer rows than this is not split
 * @param leastEvidence the χ² that a question must pass; 0 takes any drop in impurity
 * @param ignored columns that the tree may not ask about
 */
public record TreeTrainer(int leastRows, double leastEvidence, Set<String> ignored) {
  /** A trainer that may ask about every column, and takes any drop in impurity. */
  public TreeTrainer(int leastRows) {
    this(leastRows, 0, Set.of());
  }

  /** Trains on a table labelled 1 and 0. Of equally good questions, the first column's wins. */
  public DecisionTree train(TrainingTable table) {
    Bins bins = new Bins(table, ignored);
    List<Node> nodes = new ArrayList<>();
    nodes.add(new Node(table, IntStream.range(0, table.size()).toArray()));
    for (int i = 0; i < nodes.size(); i++) {
      Node node = nodes.get(i);
      if (node.rows.length >= leastRows) {
        node.bestQuestion(bins, leastEvidence)
            .ifPresent(question -> node.split(question, bins, nodes));
      }
    }
    float[] thresholds = new float[nodes.size()];
    float[] ratios = new float[nodes.size()];
    for (int i = 0; i < nodes.size(); i++) {
      thresholds[i] = nodes.get(i).threshold;
      ratios[i] = nodes.get(i).ratio;
    }
    return new DecisionTree(
        nodes.stream().mapToInt(node -> node.column).toArray(),
        thresholds,
        nodes.stream().mapToInt(node -> node.children).toArray(),
        ratios);
  }

  private record Question(int column, int cut) {}

  private static final class Node {
    private final TrainingTable table;
    private final long right;
    private final float ratio;
    private int[] rows;
    private int column;
    private float threshold;
    private int children = DecisionTree.LEAF;

    Node(TrainingTable table, int[] rows) {
      this.table = table;
      this.rows = rows;
      right = Arrays.stream(rows).map(table::label).sum();
      ratio = right / (float) Math.max(1, rows.length);
    }

    Optional<Question> bestQuestion(Bins bins, double leastEvidence) {
      Optional<Question> best = Optional.empty();
      // A drop is χ² times this node's constant factor.
      double bestDrop = leastEvidence * ratio * (rows.length - right);
      for (int c = 0; c < table.columns(); c++) {
        int[] sizes = new int[Bins.MOST];
        int[] rights = new int[Bins.MOST];
        byte[] cells = bins.column(c);
        for (int row : rows) {
          sizes[cells[row]]++;
          rights[cells[row]] += table.label(row);
        }
        long lowSize = 0;
        long lowRight = 0;
        for (int cut = 0; cut < bins.thresholds(c).length; cut++) {
          lowSize += sizes[cut];
          lowRight += rights[cut];
          double drop = impurityDrop(lowSize, lowRight);
          if (drop > bestDrop) {
            bestDrop = drop;
            best = Optional.of(new Question(c, cut));
          }
        }
      }
      return best;
    }

    /** The drop in Gini impurity up to this node's constant factor; exactly 0 if there is none. */
    private double impurityDrop(long lowSize, long lowRight) {
      long imbalance = lowRight * rows.length - right * lowSize;
      return imbalance == 0
          ? 0
          : (double) imbalance * imbalance / (double) (lowSize * (rows.length - lowSize));
    }

    void split(Question question, Bins bins, List<Node> nodes) {
      column = question.column;
      threshold = bins.thresholds(column)[question.cut];
      children = nodes.size();
      byte[] cells = bins.column(column);
      nodes.add(
          new Node(table, Arrays.stream(rows).filter(r -> cells[r] <= question.cut).toArray()));
      nodes.add(
          new Node(table, Arrays.stream(rows).filter(r -> cells[r] > question.cut).toArray()));
      rows = new int[0];
    }
  }
}
