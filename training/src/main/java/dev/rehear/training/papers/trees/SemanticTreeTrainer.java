package dev.rehear.training.papers.trees;

import dev.rehear.core.papers.trees.SemanticTree;
import dev.rehear.core.papers.trees.SemanticTree.Node;
import dev.rehear.core.papers.trees.WordPattern;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/**
 * Grows Semantic Classification Trees. Each node knows a pattern that all its sentences match, and
 * asks the {@link Expansions expansion} of it that lowers the Gini impurity most. The "yes" child
 * knows the longer pattern, and the "no" child the same as its parent. Not thread-safe.
 */
final class SemanticTreeTrainer {
  /** A node's share is drawn towards its parent's, as if by this many examples. */
  private static final float SMOOTHING = 3;

  /** A question adds at most two parts, so no pattern outgrows its limit. */
  private static final int MOST_DEPTH = WordPattern.MOST_PARTS / 2;

  /**
   * A distinct sentence.
   *
   * @param count how often it occurs
   * @param positives how often its turn holds the concept
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Sample(int[] tokens, long signature, int count, int positives) {
    static Sample of(int[] tokens, int count, int positives) {
      return new Sample(tokens, WordPattern.signature(tokens, tokens.length), count, positives);
    }

    boolean matches(WordPattern pattern) {
      return pattern.matches(tokens, tokens.length, signature);
    }
  }

  /** A node that is still a leaf, with its sentences and their totals. */
  private record Branch(
      int node, int depth, WordPattern known, List<Sample> samples, int count, int positives) {
    static Branch of(int node, int depth, WordPattern known, List<Sample> samples) {
      int count = 0;
      int positives = 0;
      for (Sample sample : samples) {
        count += sample.count;
        positives += sample.positives;
      }
      return new Branch(node, depth, known, samples, count, positives);
    }

    Node leaf(float prior) {
      float share = (positives + SMOOTHING * prior) / (count + SMOOTHING);
      return new Node(WordPattern.ANYTHING, SemanticTree.LEAF, share);
    }
  }

  private final QuestionCounts questions;
  private final List<Node> nodes = new ArrayList<>();
  private final Queue<Branch> waiting = new ArrayDeque<>();

  /** Takes the number of tokens that there are. */
  SemanticTreeTrainer(int tokens) {
    questions = new QuestionCounts(tokens);
  }

  SemanticTree train(List<Sample> samples) {
    Branch root = Branch.of(0, 0, WordPattern.ANYTHING, samples);
    nodes.clear();
    nodes.add(root.leaf(0));
    waiting.add(root);
    while (!waiting.isEmpty()) {
      growRefusals(waiting.remove());
    }
    return new SemanticTree(nodes);
  }

  /** A run of "no" children all have the same questions, which are therefore counted once. */
  private void growRefusals(Branch first) {
    questions.reset(first.known, first.samples);
    Branch branch = first;
    while (branch.depth < MOST_DEPTH) {
      Optional<WordPattern> question = questions.best(branch.count, branch.positives);
      if (question.isEmpty()) {
        return;
      }
      branch = split(branch, question.get());
    }
  }

  /** Returns the "no" child, and leaves the "yes" child waiting. */
  private Branch split(Branch branch, WordPattern question) {
    List<Sample> others = new ArrayList<>(branch.samples.size());
    List<Sample> matching = new ArrayList<>();
    for (Sample sample : branch.samples) {
      (sample.matches(question) ? matching : others).add(sample);
    }
    questions.remove(matching);
    Branch no = Branch.of(nodes.size(), branch.depth + 1, branch.known, others);
    Branch yes = Branch.of(nodes.size() + 1, branch.depth + 1, question, matching);
    float share = nodes.get(branch.node).probability();
    nodes.set(branch.node, new Node(question, no.node, share));
    nodes.add(no.leaf(share));
    nodes.add(yes.leaf(share));
    waiting.add(yes);
    return no;
  }
}
