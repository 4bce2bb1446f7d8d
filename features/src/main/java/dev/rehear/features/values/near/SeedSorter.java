package dev.rehear.features.values.near;

import static dev.rehear.features.values.near.SeedTrie.BRANCHES;
import static dev.rehear.features.values.near.SeedTrie.FIRSTS;
import static dev.rehear.features.values.near.SeedTrie.FRAME;
import static dev.rehear.features.values.near.SeedTrie.LEAVES;
import static dev.rehear.features.values.near.SeedTrie.LONGEST;
import static dev.rehear.features.values.near.SeedTrie.NODE;
import static dev.rehear.features.values.near.SeedTrie.RARE;
import static dev.rehear.features.values.near.SeedTrie.ROOT;
import static dev.rehear.features.values.near.SeedTrie.SHAPES;
import static dev.rehear.features.values.near.SeedTrie.SHORTEST;
import static dev.rehear.features.values.near.SeedTrie.STOP;

import dev.rehear.features.text.Capacity;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Makes a {@link SeedTrie}: sorts the seeds by one symbol after another, and stops wherever few are
 * left. Those of each first symbol are sorted by themselves, which keeps the working arrays small.
 */
final class SeedSorter {
  // A seed is a long: its phrase, how far into the phrase it has been read, and its next few
  // symbols. In a long list each look at the text misses the cache, so they are fetched together.
  private static final int SYMBOL_BITS = 7;
  private static final int SYMBOL_MASK = (1 << SYMBOL_BITS) - 1;
  private static final int FETCHED = 4;
  private static final int PLACE_SHIFT = FETCHED * SYMBOL_BITS;
  private static final int PLACE_BITS = 8;
  private static final int PLACE_MASK = (1 << PLACE_BITS) - 1;

  private static final VarHandle FOUR_BYTES =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  /** Each phrase's classes, between edges and before two stops. */
  private final byte[] text;

  private final int[] starts;
  private final int[][] bounds = new int[LONGEST][STOP + 1];

  /** The places in the text with room for a seed, by their class. */
  private final int[] places;

  private final NarrowInts leaves;
  private final NarrowInts phrases;

  private long[] seeds = new long[0];
  private long[] sorted = new long[0];
  private long[] nodes = new long[ROOT + NODE];
  private int nodeCount = 2;
  private int leafCount = 1;
  private int phraseCount;

  private SeedSorter(char[] symbols, int[] starts) {
    this.starts = starts;
    text = new byte[symbols.length + FRAME * (starts.length - 1) + FETCHED];
    Arrays.fill(text, STOP);
    for (int phrase = 0; phrase + 1 < starts.length; phrase++) {
      int at = start(phrase);
      text[at++] = Symbols.EDGE;
      for (int i = starts[phrase]; i < starts[phrase + 1]; i++) {
        text[at++] = (byte) Symbols.classOf(symbols[i]);
      }
      text[at] = Symbols.EDGE;
    }
    places = placesByClass(bounds[0]);
    phrases = new NarrowInts(Math.max(0, starts.length - 2), SHAPES * places.length);
    leaves = new NarrowInts(SHAPES * places.length, places.length);
  }

  /** Indexes phrases, given all their symbols and where each starts. */
  static SeedTrie index(char[] symbols, int[] starts) {
    return new SeedSorter(symbols, starts).sortAll();
  }

  private SeedTrie sortAll() {
    int[] ends = bounds[0];

    long met = 0;
    int most = 0;
    for (int symbol = 0, from = 0; symbol < STOP; from = ends[symbol++]) {
      met |= ends[symbol] > from ? 1L << symbol : 0;
      most = Math.max(most, ends[symbol] - from);
    }
    seeds = new long[SHAPES * most];
    sorted = new long[seeds.length];
    int child = addBranches(ROOT, met);
    for (int symbol = 0, from = 0; symbol < STOP; from = ends[symbol++]) {
      if (ends[symbol] > from) {
        split(NODE * child++, 0, plant(from, ends[symbol]), 1);
      }
    }
    leaves.reserve(leafCount);
    leaves.setLast(leafCount, phraseCount);
    return new SeedTrie(
        Arrays.copyOf(nodes, NODE * nodeCount),
        leaves.trim(leafCount + 1),
        phrases.trim(phraseCount));
  }

  /** Also notes where each class ends. */
  private int[] placesByClass(int[] ends) {
    for (int at = 0; at + 2 < text.length; at++) {
      ends[hasRoom(at) ? text[at] : STOP]++;
    }
    int count = 0;
    for (int symbol = 0; symbol < STOP; symbol++) {
      count += ends[symbol];
      ends[symbol] = count - ends[symbol];
    }
    int[] byClass = new int[count];
    for (int at = 0; at + 2 < text.length; at++) {
      if (hasRoom(at)) {
        byClass[ends[text[at]]++] = at;
      }
    }
    return byClass;
  }

  private boolean hasRoom(int at) {
    return text[at] != STOP && text[at + 2] != STOP;
  }

  /** Makes the seeds that start at some places, in order of phrase, and returns their number. */
  private int plant(int from, int to) {
    int count = 0;
    int phrase = 0;
    for (int i = from; i < to; i++) {
      int at = places[i];
      while (start(phrase + 1) <= at) {
        phrase++;
      }
      seeds[count++] = fetch(phrase, at + 1);
      // Near a phrase's end there is room only for the seed that leaves nothing out.
      if (text[at + SHORTEST] != STOP) {
        long withoutSecond = fetch(phrase, at + 2);
        seeds[count++] = withoutSecond;
        seeds[count++] = (withoutSecond & ~SYMBOL_MASK) | text[at + 1];
      }
    }
    return count;
  }

  /** A seed whose next symbols are at a place of the text. */
  private long fetch(int phrase, int at) {
    long seed = (long) phrase << PLACE_BITS | (at + FETCHED - start(phrase));
    // One load, with each byte's spare bit squeezed out, lets many misses wait at once.
    long bytes = (int) FOUR_BYTES.get(text, at);
    long pairs = (bytes & 0x007F007F) | (bytes >>> 1 & 0x3F803F80);
    return seed << PLACE_SHIFT | (pairs & 0x3FFF) | (pairs >>> 2 & 0xFFFC000);
  }

  private void split(int node, int from, int to, int depth) {
    int[] ends = bounds[depth];
    int shift = (depth - 1) % FETCHED * SYMBOL_BITS;
    for (int i = from; shift == 0 && depth > 1 && i < to; i++) {
      int phrase = phraseOf(seeds[i]);
      seeds[i] = fetch(phrase, start(phrase) + ((int) (seeds[i] >>> PLACE_SHIFT) & PLACE_MASK));
    }
    long met = sort(from, to, shift, ends);
    long rare = 0;
    int start = from;
    for (long left = depth + 1 >= SHORTEST ? met : 0; left != 0; left &= left - 1) {
      int end = ends[Long.numberOfTrailingZeros(left)];
      rare |= end - start <= RARE ? Long.lowestOneBit(left) : 0;
      start = end;
    }
    nodes[node + LEAVES] = rare;
    nodes[node + FIRSTS] = (long) leafCount << Integer.SIZE;
    if (rare != 0) {
      addLeaves(from, start, shift, rare);
    }
    long branches = depth + 1 < LONGEST ? met & ~rare : 0;
    int child = addBranches(node, branches);
    start = from;
    for (long left = met; left != 0; left &= left - 1) {
      int symbol = Long.numberOfTrailingZeros(left);
      if ((branches >>> symbol & 1) != 0) {
        split(NODE * child++, start, ends[symbol], depth + 1);
      }
      start = ends[symbol];
      ends[symbol] = 0;
    }
    ends[STOP] = 0;
  }

  /** Makes room for a node's children, and returns the number of the first. */
  private int addBranches(int node, long branches) {
    int first = nodeCount;
    nodeCount += Long.bitCount(branches);
    nodes = Capacity.ensure(nodes, NODE * nodeCount);
    nodes[node + BRANCHES] = branches;
    nodes[node + FIRSTS] |= first;
    return first;
  }

  /** Orders seeds by one symbol, with those that have ended last, and gives the classes met. */
  private long sort(int from, int to, int shift, int[] ends) {
    long met = 0;
    for (int i = from; i < to; i++) {
      int symbol = (int) seeds[i] >>> shift & SYMBOL_MASK;
      ends[symbol]++;
      met |= SeedTrie.bit(symbol);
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
      sorted[ends[(int) seeds[i] >>> shift & SYMBOL_MASK]++] = seeds[i];
    }
    System.arraycopy(sorted, from, seeds, from, to - from);
    return met;
  }

  /**
   * Makes a leaf of the sorted seeds of each rare class. Most are tiny, so no branch parts them.
   */
  private void addLeaves(int from, int to, int shift, long rare) {
    leaves.reserve(leafCount + Long.bitCount(rare));
    int lastSymbol = STOP;
    int lastPhrase = 0;
    for (int i = from; i < to; i++) {
      int symbol = (int) seeds[i] >>> shift & SYMBOL_MASK;
      int phrase = phraseOf(seeds[i]);
      int isRare = (int) (rare >>> symbol) & 1;
      int opensLeaf = -(symbol ^ lastSymbol) >>> 31;
      leaves.setLast(leafCount, phraseCount);
      leafCount += isRare & opensLeaf;
      phrases.setLast(phraseCount, phrase);
      phraseCount += isRare & (opensLeaf | -(phrase ^ lastPhrase) >>> 31);
      lastSymbol = symbol;
      lastPhrase = phrase;
    }
  }

  private int start(int phrase) {
    return starts[phrase] + FRAME * phrase;
  }

  private static int phraseOf(long seed) {
    return (int) (seed >>> (PLACE_SHIFT + PLACE_BITS));
  }
}
