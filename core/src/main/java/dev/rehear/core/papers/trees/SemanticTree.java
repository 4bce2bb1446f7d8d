package dev.rehear.core.papers.trees;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.List;

/**
 * A Semantic Classification Tree, after Kuhn and De Mori: each node asks whether a sentence matches
 * a pattern, and a leaf gives the probability that the turn holds one concept. Immutable.
 */
public final class SemanticTree {
  /** Stands for the children of a leaf. The root is node 0, so no child has this number. */
  public static final int LEAF = 0;

  private final Node[] nodes;

  /**
   * One question, or a leaf.
   *
   * @param children the node for "no", which comes after this one and just before the node for
   *     "yes"; or {@link #LEAF}
   * @param probability the score of a sentence that ends here
   */
  public record Node(WordPattern question, int children, float probability) {}

  public SemanticTree(List<Node> nodes) {
    this.nodes = nodes.toArray(Node[]::new);
  }

  static SemanticTree read(ModelInput in) {
    List<Node> nodes = in.readList(i -> new Node(WordPattern.read(i), i.readInt(), i.readFloat()));
    ModelInput.check(!nodes.isEmpty(), "a semantic tree is empty");
    for (int node = 0; node < nodes.size(); node++) {
      int children = nodes.get(node).children;
      ModelInput.check(
          children == LEAF || (children > node && children < nodes.size() - 1),
          "a semantic tree has a stray branch");
    }
    return new SemanticTree(nodes);
  }

  void write(ModelOutput out) {
    out.writeList(
        List.of(nodes),
        (node, o) -> {
          node.question.write(o);
          o.writeInt(node.children);
          o.writeFloat(node.probability);
        });
  }

  /** The probability for the first tokens of the array. Allocates nothing. */
  public float probability(int[] tokens, int length) {
    long signature = WordPattern.signature(tokens, length);
    Node node = nodes[0];
    while (node.children != LEAF) {
      node = nodes[node.children + (node.question.matches(tokens, length, signature) ? 1 : 0)];
    }
    return node.probability;
  }
}
