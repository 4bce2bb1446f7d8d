package dev.rehear.features.values.near;

/**
 * Leads from a few symbols to the few phrases that hold them. Immutable.
 *
 * <p>A seed starts anywhere in a phrase, may leave out its second or third symbol, and is just long
 * enough to be rare. So a short list is searched with short seeds that forgive much, a long list
 * with longer ones, and a look-up costs about the same in both.
 */
final class SeedTrie {
  /** The number of seeds that start at one place: whole, and with either symbol left out. */
  static final int SHAPES = 3;

  static final int SHORTEST = 3;
  static final int LONGEST = 24;

  /** A seed is rare if the list holds it no more often than this. */
  static final int RARE = 24;

  /** Ends each phrase in a text, after its closing edge. */
  static final byte STOP = Symbols.CLASSES;

  /** The two edges and two stops around a phrase. */
  static final int FRAME = 4;

  // Three longs a node: the classes that lead to further nodes, those that lead to leaves, and
  // the numbers of the first of each, which the others follow.
  static final int BRANCHES = 0;
  static final int LEAVES = 1;
  static final int FIRSTS = 2;
  static final int NODE = 3;

  /** Node 0 and leaf 0 are empty, so that a seed which no phrase has needs no test. */
  static final int ROOT = NODE;

  private final long[] nodes;

  /** For each leaf, where its phrases start; they end where the next one's start. */
  private final NarrowInts leaves;

  private final NarrowInts phrases;

  SeedTrie(long[] nodes, NarrowInts leaves, NarrowInts phrases) {
    this.nodes = nodes;
    this.leaves = leaves;
    this.phrases = phrases;
  }

  /**
   * Finds the leaf of each seed of a text that ends in two stops.
   *
   * @param found room for {@link #SHAPES} leaves at each place of the text
   * @return how many leaves were found
   */
  int find(byte[] text, int length, int[] found) {
    int count = 0;
    for (int start = 0; start + SHORTEST < length; start++) {
      int first = branch(ROOT, text[start]);
      int adjacent = branch(first, text[start + 1]);
      count = note(leaf(adjacent, text, start + 2), found, count);
      count = note(leaf(adjacent, text, start + 3), found, count);
      count = note(leaf(branch(first, text[start + 2]), text, start + 3), found, count);
    }
    return count;
  }

  /** Where a leaf's phrases start, and those of the leaf before it end. */
  int start(int leaf) {
    return leaves.get(leaf);
  }

  int phrase(int at) {
    return phrases.get(at);
  }

  /** A class as a set, which is empty for a stop. */
  static long bit(int symbol) {
    return (long) (symbol / STOP ^ 1) << symbol;
  }

  private static int note(int leaf, int[] found, int count) {
    found[count] = leaf;
    return count + (-leaf >>> 31);
  }

  private int branch(int node, int symbol) {
    return NODE * member(nodes[node + BRANCHES], symbol, (int) nodes[node + FIRSTS]);
  }

  private int leaf(int from, byte[] text, int start) {
    int node = from;
    int at = start;
    while ((nodes[node + BRANCHES] & bit(text[at])) != 0) {
      node = branch(node, text[at++]);
    }
    return member(nodes[node + LEAVES], text[at], (int) (nodes[node + FIRSTS] >>> Integer.SIZE));
  }

  /** The number of a symbol among a set whose members are numbered from the first; or 0. */
  private static int member(long set, int symbol, int first) {
    long bit = bit(symbol);
    return (first + Long.bitCount(set & (bit - 1))) * Long.bitCount(set & bit);
  }
}
