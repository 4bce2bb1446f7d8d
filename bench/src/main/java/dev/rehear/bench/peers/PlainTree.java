package dev.rehear.bench.peers;

import dev.rehear.core.engine.Forest;

/**
 * One of a forest's oblivious trees as an ordinary binary tree, for engines that know no others.
 * Nodes are numbered level by level from 0.
 */
record PlainTree(Forest forest, int tree) {
  static final int NODES = 2 * Forest.LEAVES - 1;

  static boolean isLeaf(int node) {
    return node >= Forest.LEAVES - 1;
  }

  /** The child for "not above". The next node is the child for "above". */
  static int lowChild(int node) {
    return 2 * node + 1;
  }

  int column(int node) {
    return isLeaf(node) ? 0 : forest.column(tree, level(node));
  }

  float threshold(int node) {
    return isLeaf(node) ? 0 : forest.threshold(tree, level(node));
  }

  /** The first answer is the highest bit of a leaf's place here, and the lowest in the forest. */
  float value(int leaf) {
    int place = leaf - (Forest.LEAVES - 1);
    return forest.leaf(tree, Integer.reverse(place) >>> (Integer.SIZE - Forest.DEPTH));
  }

  private static int level(int node) {
    return Integer.numberOfTrailingZeros(Integer.highestOneBit(node + 1));
  }
}
