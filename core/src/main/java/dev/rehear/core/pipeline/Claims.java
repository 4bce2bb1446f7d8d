package dev.rehear.core.pipeline;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Label;

/** The concepts that a turn may hold, each a label with its value. A set of them is a bit mask. */
public final class Claims {
  /** The most that one turn can have. */
  public static final int CAPACITY = Long.SIZE;

  /** In place of a heard value, for a label whose value is fixed. */
  public static final int NO_VALUE = -1;

  private final Evidence evidence;
  private final int[] labels = new int[CAPACITY];
  private final int[] concepts = new int[CAPACITY];
  private final int[] values = new int[CAPACITY];
  private final float[] probabilities = new float[CAPACITY];
  private int size;

  Claims(Evidence evidence) {
    this.evidence = evidence;
  }

  void clear() {
    size = 0;
  }

  /** Keeps only the first claims. */
  public void truncate(int count) {
    size = count;
  }

  /** Adds a claim that is new, and returns its bit; 0 if there is no room. */
  public long add(int label, int heardValue) {
    if (size == CAPACITY) {
      return 0;
    }
    labels[size] = label;
    concepts[size] = evidence.schema().concept(label);
    values[size] = heardValue;
    probabilities[size] = 0;
    return 1L << size++;
  }

  /** The bit of a claim, which is added if it is new. */
  public long intern(int label, int heardValue) {
    for (int claim = 0; claim < size; claim++) {
      if (labels[claim] == label && values[claim] == heardValue) {
        return 1L << claim;
      }
    }
    return add(label, heardValue);
  }

  public int size() {
    return size;
  }

  /** The set of all claims. */
  public long all() {
    return size == CAPACITY ? -1 : (1L << size) - 1;
  }

  public int label(int claim) {
    return labels[claim];
  }

  /** The number of the claim's concept. */
  public int concept(int claim) {
    return concepts[claim];
  }

  /** The index of the claim's value among the heard ones, or {@link #NO_VALUE}. */
  public int heardValue(int claim) {
    return values[claim];
  }

  public String name(int claim) {
    return evidence.schema().label(labels[claim]).concept();
  }

  /** Valid until the next turn is read. */
  public CharSequence value(int claim) {
    Label label = evidence.schema().label(labels[claim]);
    return values[claim] == NO_VALUE ? label.value() : evidence.values().get(values[claim]).text();
  }

  /** Whether the claim's value is a guess, which no words of the turn say or come near. */
  public boolean isGuess(int claim) {
    return values[claim] != NO_VALUE && !evidence.values().get(values[claim]).isHeard();
  }

  /** The probability that the claim is right, once a {@link Picker} has set it. */
  public float probability(int claim) {
    return probabilities[claim];
  }

  public void probability(int claim, float probability) {
    probabilities[claim] = probability;
  }
}
