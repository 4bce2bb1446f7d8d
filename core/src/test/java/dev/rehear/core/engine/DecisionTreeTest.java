package dev.rehear.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rehear.core.engine.DecisionTree.Step;
import dev.rehear.features.store.MalformedModelException;
import dev.rehear.features.store.ModelInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DecisionTreeTest {
  private static final int COLUMNS = 5;

  /** The plain reference. A leaf has no children. */
  private record Node(int column, float threshold, float value, List<Node> children) {
    static Node random(Random random, int depth) {
      List<Node> children =
          depth == 0 || random.nextInt(4) == 0
              ? List.of()
              : List.of(random(random, depth - 1), random(random, depth - 1));
      return new Node(
          random.nextInt(COLUMNS), Samples.finite(random), random.nextFloat(), children);
    }

    float score(Rows rows, int row, List<Step> path) {
      if (children.isEmpty()) {
        return value;
      }
      boolean above = rows.get(row, column) > threshold;
      Node child = children.get(above ? 1 : 0);
      path.add(new Step(column, threshold, above, child.value));
      return child.score(rows, row, path);
    }

    DecisionTree flat() {
      List<Node> nodes = new ArrayList<>(List.of(this));
      List<Integer> firstChildren = new ArrayList<>();
      for (int i = 0; i < nodes.size(); i++) {
        firstChildren.add(nodes.get(i).children.isEmpty() ? DecisionTree.LEAF : nodes.size());
        nodes.addAll(nodes.get(i).children);
      }
      float[] thresholds = new float[nodes.size()];
      float[] values = new float[nodes.size()];
      for (int i = 0; i < nodes.size(); i++) {
        thresholds[i] = nodes.get(i).threshold;
        values[i] = nodes.get(i).value;
      }
      return new DecisionTree(
          nodes.stream().mapToInt(Node::column).toArray(),
          thresholds,
          firstChildren.stream().mapToInt(Integer::intValue).toArray(),
          values);
    }
  }

  @Property(seed = "1")
  void aStoredFlatTreeEqualsTheRecursiveOne(@ForAll Random random) {
    Node plain = Node.random(random, 6);
    DecisionTree flat = read(Samples.bytes(plain.flat()::write));
    Rows rows = Samples.rows(random, COLUMNS);
    float[] scores = Samples.scores(flat, rows);
    for (int row = 0; row < rows.size(); row++) {
      List<Step> path = new ArrayList<>();
      assertThat(scores[row]).isEqualTo(plain.score(rows, row, path));
      assertThat(flat.path(rows, row)).isEqualTo(path);
    }
  }

  @Property(seed = "2", tries = 20)
  void damageIsRefusedOrHarmless(@ForAll Random random) {
    byte[] stored = Samples.bytes(Node.random(random, 3).flat()::write);
    Rows rows = Samples.rows(random, COLUMNS);
    assertThat(Samples.refusals(stored, in -> DecisionTree.read(in, COLUMNS), rows)).isPositive();
  }

  @Test
  void aCycleIsRefused() {
    var tree = new DecisionTree(new int[3], new float[3], new int[] {1, 1, 0}, new float[3]);
    assertThatThrownBy(() -> read(Samples.bytes(tree::write)))
        .isInstanceOf(MalformedModelException.class)
        .hasMessageContaining("cycle");
  }

  private static DecisionTree read(byte[] stored) {
    return DecisionTree.read(new ModelInput(stored), COLUMNS);
  }
}
