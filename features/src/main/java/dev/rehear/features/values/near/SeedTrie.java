package dev.rehear.features.values.near;

import dev.rehear.features.text.Capacity;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Leads from a few symbols to the few phrases that hold them. Immutable.
 *
 * <p>A seed starts anywhere in a phrase, may leave out its second or third symbol, and is just long
 * enough to be rare. So a short list is searched with short seeds that forgive much, a long list
 * with longer ones, and a look-up costs about the same in both.
 */
final class SeedTrie {
  /** The number of seeds that start at one place: see {@link #offset}. */
  static final int SHAPES = 3;

  static final int SHORTEST = 3;
  static final int LONGEST = 24;

  /** A seed is rare if the list holds it no more often than this. */
  static final int RARE = 24;

  static final int NONE = -1;

  /** Ends each phrase in the text, after its closing edge. */
  static final byte STOP = Symbols.CLASSES;

  // Three longs a node: the classes that lead to further nodes, those that lead to leaves, and
  // the numbers of the first of each, which the others follow.
  private static final int BRANCHES = 0;
  private static final int LEAVES = 1;
  private static final int FIRSTS = 2;
  private static final int NODE = 3;

  private final long[] nodes;

  /** For each leaf, where its phrases start. */
  private final int[] leaves;

  /** The last of each leaf has its sign bit set. */
  private final int[] phrases;

  /**
   * Indexes a text of classes, in which each phrase lies between edges and before two stops.
   *
   * @param owners the phrase at each place of the text
   */
  SeedTrie(byte[] text, int[] owners) {
    Builder builder = new Builder(text, owners);
    nodes = Arrays.copyOf(builder.nodes, NODE * builder.nodeCount);
    leaves = builder.leaves.toIntArray();
    // Seeds that never became rare have left gaps between the leaves.
    phrases = new int[builder.phraseCount];
    for (int leaf = 0, size = 0; leaf < leaves.length; leaf++) {
      int from = leaves[leaf];
      leaves[leaf] = size;
      do {
        phrases[size] = builder.seeds[from++];
      } while (!isLast(size++));
    }
  }

  /** How far from its start a seed has its symbol number {@code depth}. */
  static int offset(int shape, int depth) {
    return shape > 0 && depth >= shape ? depth + 1 : depth;
  }

  /**
   * Where the phrases start that hold a seed of a text that ends in two stops, or {@link #NONE}.
   */
  int find(byte[] text, int start, int shape) {
    int node = 0;
    for (int depth = 0; ; depth++) {
      int symbol = text[start + offset(shape, depth)];
      long bit = symbol == STOP ? 0 : 1L << symbol;
      long branches = nodes[node + BRANCHES];
      long firsts = nodes[node + FIRSTS];
      if ((branches & bit) == 0) {
        long ends = nodes[node + LEAVES];
        return (ends & bit) == 0
            ? NONE
            : leaves[(int) (firsts >>> Integer.SIZE) + Long.bitCount(ends & (bit - 1))];
      }
      node = NODE * ((int) firsts + Long.bitCount(branches & (bit - 1)));
    }
  }

  int phrase(int at) {
    return phrases[at] & Integer.MAX_VALUE;
  }

  /** Whether a seed has no phrase after this one. */
  boolean isLast(int at) {
    return phrases[at] < 0;
  }

  /** Sorts the seeds by one symbol after another, and stops wherever few are left. */
  private static final class Builder {
    private static final int SHAPE_BITS = 2;

    private final int[][] bounds = new int[LONGEST][STOP + 1];
    private final byte[] text;
    private final int[] owners;

    /** Each leaf's seeds are replaced by their phrases in the end. */
    private final int[] seeds;

    private final int[] sorted;

    /** For each seed that is being sorted; in a long list each is far from the last in the text. */
    private final byte[] symbols;

    private final IntArrayList leaves = new IntArrayList();
    private long[] nodes = new long[NODE];
    private int nodeCount = 1;
    private int phraseCount;

    Builder(byte[] text, int[] owners) {
      this.text = text;
      this.owners = owners;
      int count = 0;
      for (int start = 0; start < text.length; start++) {
        count += shapesAt(start);
      }
      seeds = new int[count];
      sorted = new int[count];
      symbols = new byte[count];
      for (int start = 0, at = 0; start < text.length; start++) {
        for (int shape = 0, shapes = shapesAt(start); shape < shapes; shape++) {
          seeds[at++] = start << SHAPE_BITS | shape;
        }
      }
      split(0, 0, count, 0);
    }

    /** Near a phrase's end there is room for only the seed that leaves nothing out, or for none. */
    private int shapesAt(int start) {
      if (text[start] == STOP || text[start + 2] == STOP) {
        return 0;
      }
      return text[start + SHORTEST] == STOP ? 1 : SHAPES;
    }

    private void split(int node, int from, int to, int depth) {
      int[] ends = bounds[depth];
      long met = sort(from, to, depth, ends);
      nodes[node + FIRSTS] = (long) leaves.size() << Integer.SIZE | nodeCount;
      int start = from;
      for (long left = met; left != 0; left &= left - 1) {
        int end = ends[Long.numberOfTrailingZeros(left)];
        if (depth + 1 >= SHORTEST && end - start <= RARE) {
          nodes[node + LEAVES] |= Long.lowestOneBit(left);
          addLeaf(start, end);
        } else if (depth + 1 < LONGEST) {
          nodes[node + BRANCHES] |= Long.lowestOneBit(left);
        }
        start = end;
      }
      if (nodes[node + BRANCHES] != 0) {
        splitBranches(nodes[node + BRANCHES], met, from, depth);
      }
    }

    private void splitBranches(long branches, long met, int from, int depth) {
      int child = nodeCount;
      nodeCount += Long.bitCount(branches);
      nodes = Capacity.ensure(nodes, NODE * nodeCount);
      int start = from;
      for (long left = met; left != 0; left &= left - 1) {
        int end = bounds[depth][Long.numberOfTrailingZeros(left)];
        if ((branches & Long.lowestOneBit(left)) != 0) {
          split(NODE * child++, start, end, depth + 1);
        }
        start = end;
      }
    }

    /** Orders seeds by one symbol, with those that have ended last, and gives the classes met. */
    private long sort(int from, int to, int depth, int[] ends) {
      Arrays.fill(ends, 0);
      long met = 0;
      for (int i = from; i < to; i++) {
        int symbol = symbol(seeds[i], depth);
        symbols[i] = (byte) symbol;
        ends[symbol]++;
        met |= symbol == STOP ? 0 : 1L << symbol;
      }
      int start = from;
      for (long left = met; left != 0; left &= left - 1) {
        int symbol = Long.numberOfTrailingZeros(left);
        int count = ends[symbol];
        ends[symbol] = start;
        start += count;
      }
      ends[STOP] = start;
      for (int i = from; i < to; i++) {
        sorted[ends[symbols[i]]++] = seeds[i];
      }
      System.arraycopy(sorted, from, seeds, from, to - from);
      return met;
    }

    private void addLeaf(int from, int to) {
      leaves.add(from);
      int last = from;
      seeds[last] = owners[seeds[from] >>> SHAPE_BITS];
      for (int i = from + 1; i < to; i++) {
        int phrase = owners[seeds[i] >>> SHAPE_BITS];
        last += phrase == seeds[last] ? 0 : 1;
        seeds[last] = phrase;
      }
      seeds[last] |= Integer.MIN_VALUE;
      phraseCount += last + 1 - from;
    }

    private int symbol(int seed, int depth) {
      return text[(seed >>> SHAPE_BITS) + offset(seed & ((1 << SHAPE_BITS) - 1), depth)];
    }
  }
}
