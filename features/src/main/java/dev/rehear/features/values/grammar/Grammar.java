package dev.rehear.features.values.grammar;

import static dev.rehear.features.store.ModelInput.check;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Words;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * A compiled grammar: an automaton that starts in state 0, and whose every arc reads one symbol and
 * then runs a program. Several arcs may read the same symbol; each path is one reading. Immutable.
 *
 * <p>Where many words go on in the same several ways, their arcs lead to a junction: a state whose
 * arcs read nothing. That keeps the arcs to the sum of words and ways, and not their product.
 */
public final class Grammar {
  /** The most states, symbols or programs. */
  public static final int MAX_ITEMS = Character.MAX_VALUE;

  /** The symbol on each arc that leaves a junction. */
  public static final int NO_SYMBOL = MAX_ITEMS;

  /** An arc is a symbol, a program and a target. */
  private static final int ARC = 3;

  private static final int FILTER_BITS = 13;
  private static final char NEVER = Character.MAX_VALUE;

  private final Alphabet alphabet;
  private final Programs programs;
  private final char[] shortest;
  private final char[] arcs;
  private final int[] firstArcs;

  /**
   * For each state, a filter of the symbols that it reads: bit n for those that are n modulo 64.
   */
  private final long[] reads;

  /** For each state, the figures and signs that it reads, as bits. */
  private final int[] figures;

  /** For each state, the first arc for each of those and then for its words. */
  private final int[] figureArcs;

  private final int[] firstFigureArcs;

  /** For each symbol, the fewest that a reading needs after starting with it. */
  private final char[] neededAfter;

  /** A filter of the words that start a reading, which spares the others a look-up. */
  private final BitSet openers = new BitSet();

  /**
   * Keeps the arrays.
   *
   * @param shortest for each state, the fewest symbols to the end of a reading
   * @param arcs a symbol, a program and a target for each, ordered by state and then by symbol
   * @param firstArcs each state's first arc, and then the number of arcs
   */
  public Grammar(
      Alphabet alphabet, Programs programs, char[] shortest, char[] arcs, int[] firstArcs) {
    this.alphabet = alphabet;
    this.programs = programs;
    this.shortest = shortest;
    this.arcs = arcs;
    this.firstArcs = firstArcs;
    reads = new long[shortest.length];
    for (int state = 0; state < reads.length; state++) {
      for (int arc = firstArcs[state]; arc < limit(state); arc++) {
        check(program(arc) < programs.size(), "a grammar's arc has no program");
        check(target(arc) < reads.length, "a grammar's arc leads nowhere");
        check(
            isJunction(state) ? symbol(arc) == NO_SYMBOL : symbol(arc) < alphabet.size(),
            "a grammar's arc reads an unknown word");
        reads[state] |= isJunction(state) ? 0 : 1L << symbol(arc);
      }
    }
    check(!isJunction(0), "a grammar starts at a junction");
    for (int state = 0; state < reads.length; state++) {
      for (int arc = first(state); isJunction(state) && arc < limit(state); arc++) {
        check(!isJunction(target(arc)), "a grammar's junction leads to another");
        reads[state] |= reads[target(arc)];
      }
    }
    figures = new int[reads.length];
    firstFigureArcs = new int[reads.length];
    figureArcs = indexFigures();
    neededAfter = new char[alphabet.sizeWithAliases()];
    Arrays.fill(neededAfter, NEVER);
    for (int arc = 0; arc < limit(0); arc++) {
      neededAfter[symbol(arc)] = (char) Math.min(neededAfter[symbol(arc)], shortest[target(arc)]);
    }
    for (int symbol = Alphabet.FIRST_WORD; symbol < alphabet.sizeWithAliases(); symbol++) {
      if (symbol >= alphabet.size() && alphabet.meaning(symbol).length > 0) {
        char[] meaning = alphabet.meaning(symbol);
        char needed = neededAfter[meaning[0]];
        neededAfter[symbol] = needed != NEVER && meaning.length > 1 ? 0 : needed;
      }
      if (neededAfter[symbol] != NEVER) {
        openers.set(filterBit(alphabet.hash(symbol)));
      }
    }
    if (alphabet.other() != Alphabet.UNKNOWN && neededAfter[alphabet.other()] != NEVER) {
      openers.set(0, 1 << FILTER_BITS);
    }
  }

  /** Reads and checks what {@link #write} wrote. */
  public static Grammar read(ModelInput in) {
    Alphabet alphabet = Alphabet.read(in);
    Programs programs = Programs.read(in);
    char[] shortest = in.readChars();
    check(shortest.length > 0, "a grammar has no states");
    char[] arcs = in.readChars();
    int[] firstArcs = in.readOffsets(shortest.length, arcs.length / ARC);
    return new Grammar(alphabet, programs, shortest, arcs, firstArcs);
  }

  public void write(ModelOutput out) {
    alphabet.write(out);
    programs.write(out);
    out.writeChars(shortest);
    out.writeChars(arcs);
    out.writeInts(firstArcs);
  }

  /** False if no reading starts at this word. Most words, and most uses of "the", stop here. */
  boolean mayStart(Words words, int word) {
    int symbol =
        openers.get(filterBit(words.hash(word))) ? alphabet.ofWord(words, word) : Alphabet.UNKNOWN;
    if (symbol == Alphabet.UNKNOWN
        || (symbol == alphabet.other()
            && (neededAfter[symbol] == NEVER || Alphabet.isInPieces(words, word)))) {
      return mayHaveParts(words, word);
    }
    int needed = neededAfter[symbol];
    return needed == 0 || (needed != NEVER && word + 1 < words.size() && knows(words, word + 1));
  }

  /** The hashes of the words that it reads, in a new array. */
  public long[] words() {
    return IntStream.range(Alphabet.FIRST_WORD, alphabet.size())
        .mapToLong(alphabet::hash)
        .toArray();
  }

  Alphabet alphabet() {
    return alphabet;
  }

  Programs programs() {
    return programs;
  }

  int states() {
    return shortest.length;
  }

  boolean accepts(int state) {
    return shortest[state] == 0;
  }

  /** False if no reading goes on from the state with this symbol and ends within so many. */
  boolean mayContinue(int state, int symbol, int symbolsLeft) {
    return ((reads[state] >>> symbol) & 1) != 0 && shortest[state] <= symbolsLeft;
  }

  /** The state's first arc whose symbol is not below this one. */
  int seek(int state, int symbol) {
    int below = figures[state] & ((1 << Math.min(symbol, Alphabet.FIRST_WORD)) - 1);
    int arc = figureArcs[firstFigureArcs[state] + Integer.bitCount(below)];
    int words = symbol < Alphabet.FIRST_WORD ? 0 : limit(state) - arc;
    for (int count = words; count > 0; count >>= 1) {
      int half = count >> 1;
      arc += (count - half) & ((symbol(arc + half) - symbol) >> 31);
    }
    return arc;
  }

  boolean isJunction(int state) {
    return first(state) < limit(state) && symbol(first(state)) == NO_SYMBOL;
  }

  int first(int state) {
    return firstArcs[state];
  }

  int limit(int state) {
    return firstArcs[state + 1];
  }

  int symbol(int arc) {
    return arcs[ARC * arc];
  }

  int program(int arc) {
    return arcs[ARC * arc + 1];
  }

  int target(int arc) {
    return arcs[ARC * arc + 2];
  }

  /** Most symbols that are read are figures, which are thus found without a search. */
  private int[] indexFigures() {
    IntArrayList found = new IntArrayList();
    for (int state = 0; state < figures.length; state++) {
      firstFigureArcs[state] = found.size();
      int arc = first(state);
      for (; arc < limit(state) && symbol(arc) < Alphabet.FIRST_WORD; arc++) {
        if ((figures[state] >>> symbol(arc) & 1) == 0) {
          figures[state] |= 1 << symbol(arc);
          found.add(arc);
        }
      }
      found.add(arc);
    }
    return found.toIntArray();
  }

  /** False if the word cannot be part of any value or of its context. */
  private boolean knows(Words words, int word) {
    return alphabet.ofWord(words, word) != Alphabet.UNKNOWN || mayHaveParts(words, word);
  }

  private boolean mayHaveParts(Words words, int word) {
    return Alphabet.isInPieces(words, word)
        || alphabet.compounds().mayHold(words, word)
        || alphabet.mayBeLetters(words, word);
  }

  private static int filterBit(long hash) {
    return (int) (hash >>> (Long.SIZE - FILTER_BITS));
  }
}
