package dev.rehear.core.papers.tagger;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;
import java.util.Arrays;

/**
 * The probability of a symbol after another, in each of several dialogue states: what the pair's
 * own count gives it, plus a share of what a simpler model does. Immutable.
 */
public final class Bigrams {
  /** Up to so many symbols, as tags mostly are, every pair has a place in a table. */
  private static final int FEW = 64;

  private final int states;
  private final KeyIndex pairs;
  private final float[] own;
  private final float[] backOff;
  private final int[] rowsOfFew;

  /**
   * Keeps the arrays, which have one number for each state in every row.
   *
   * @param own a row of zeros, then one for each pair
   * @param backOff for each first symbol, the weight of the simpler model
   */
  public Bigrams(int states, KeyIndex pairs, float[] own, float[] backOff) {
    this.states = states;
    this.pairs = pairs;
    this.own = own;
    this.backOff = backOff;
    rowsOfFew = new int[backOff.length <= FEW * states ? FEW * FEW : 0];
    Arrays.setAll(rowsOfFew, pair -> lookUp(pair / FEW, pair % FEW));
  }

  static Bigrams read(ModelInput in, int symbols, int states) {
    KeyIndex pairs = KeyIndex.read(in);
    float[] own = in.readFloats((pairs.size() + 1L) * states);
    return new Bigrams(states, pairs, own, in.readFloats((long) symbols * states));
  }

  void write(ModelOutput out) {
    pairs.write(out);
    out.writeFloats(own);
    out.writeFloats(backOff);
  }

  /** Stands for a pair; the first symbol is its upper half. */
  public static long key(int first, int second) {
    return (long) first << Integer.SIZE | second;
  }

  /** Where a pair's row starts, whether or not training saw it. */
  int find(int first, int second) {
    return rowsOfFew.length > 0 ? rowsOfFew[first * FEW + second] : lookUp(first, second);
  }

  private int lookUp(int first, int second) {
    return (pairs.indexOf(key(first, second)) + 1) * states;
  }

  float probability(int row, int first, int state, float simpler) {
    return own[row + state] + backOff[first * states + state] * simpler;
  }
}
