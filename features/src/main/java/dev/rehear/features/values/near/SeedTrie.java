package dev.rehear.features.values.near;

import dev.rehear.features.text.Capacity;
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

  // Two longs a node: the set of its children's classes, then where its children start. A leaf has
  // no children, and the bounds of its phrases in their place.
  private final long[] nodes;
  private final int[] phrases;

  /**
   * Indexes a text of classes, in which each phrase lies between edges and before two stops.
   *
   * @param owners the phrase at each place of the text
   */
  SeedTrie(byte[] text, int[] owners) {
    Builder builder = new Builder(text, owners);
    nodes = Arrays.copyOf(builder.nodes, 2 * builder.nodeCount);
    phrases = Arrays.copyOf(builder.phrases, builder.phraseCount);
  }

  /** How far from its start a seed has its symbol number {@code depth}. */
  static int offset(int shape, int depth) {
    return shape > 0 && depth >= shape ? depth + 1 : depth;
  }

  /** The leaf for the seed that starts here in a text that ends in two stops, or {@link #NONE}. */
  int find(byte[] text, int start, int shape) {
    int node = 0;
    long children = nodes[0];
    int depth = 0;
    do {
      int symbol = text[start + offset(shape, depth++)];
      if (symbol == STOP || (children >>> symbol & 1) == 0) {
        return NONE;
      }
      node = (int) nodes[2 * node + 1] + Long.bitCount(children & ((1L << symbol) - 1));
      children = nodes[2 * node];
    } while (children != 0);
    return node;
  }

  int first(int leaf) {
    return (int) nodes[2 * leaf + 1];
  }

  int limit(int leaf) {
    return (int) (nodes[2 * leaf + 1] >>> Integer.SIZE);
  }

  int phrase(int at) {
    return phrases[at];
  }

  /** Sorts the seeds by one symbol after another, and stops wherever few are left. */
  private static final class Builder {
    private static final int SHAPE_BITS = 2;

    private final int[][] bounds = new int[LONGEST][STOP + 1];
    private final byte[] text;
    private final int[] owners;
    private final int[] seeds;
    private final int[] sorted;
    private final int[] phrases;
    private long[] nodes = new long[2];
    private int nodeCount = 1;
    private int phraseCount;

    Builder(byte[] text, int[] owners) {
      this.text = text;
      this.owners = owners;
      seeds = new int[text.length * SHAPES];
      int count = 0;
      for (int start = 0; start < text.length; start++) {
        for (int shape = 0; shape < SHAPES && text[start] != STOP; shape++) {
          seeds[count++] = start << SHAPE_BITS | shape;
        }
      }
      sorted = new int[count];
      phrases = new int[count];
      split(0, 0, count, 0);
    }

    private void split(int node, int from, int to, int depth) {
      int[] ends = bounds[depth];
      long children = sort(from, to, depth, ends);
      if (children == 0) {
        return;
      }
      int child = nodeCount;
      nodeCount += Long.bitCount(children);
      nodes = Capacity.ensure(nodes, 2 * nodeCount);
      nodes[2 * node] = children;
      nodes[2 * node + 1] = child;
      int start = from;
      for (long left = children; left != 0; left &= left - 1) {
        int end = ends[Long.numberOfTrailingZeros(left)];
        if (depth + 1 >= SHORTEST && end - start <= RARE) {
          fill(child, start, end);
        } else if (depth + 1 < LONGEST) {
          split(child, start, end, depth + 1);
        }
        child++;
        start = end;
      }
    }

    /** Orders seeds by one symbol, drops those that have ended, and gives the classes met. */
    private long sort(int from, int to, int depth, int[] ends) {
      Arrays.fill(ends, 0);
      long met = 0;
      for (int i = from; i < to; i++) {
        int symbol = symbol(seeds[i], depth);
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
        sorted[ends[symbol(seeds[i], depth)]++] = seeds[i];
      }
      System.arraycopy(sorted, from, seeds, from, to - from);
      return met;
    }

    private void fill(int leaf, int from, int to) {
      int first = phraseCount;
      int last = NONE;
      for (int i = from; i < to; i++) {
        int phrase = owners[seeds[i] >>> SHAPE_BITS];
        if (phrase != last) {
          phrases[phraseCount++] = phrase;
          last = phrase;
        }
      }
      nodes[2 * leaf + 1] = (long) phraseCount << Integer.SIZE | first;
    }

    private int symbol(int seed, int depth) {
      return text[(seed >>> SHAPE_BITS) + offset(seed & ((1 << SHAPE_BITS) - 1), depth)];
    }
  }
}
