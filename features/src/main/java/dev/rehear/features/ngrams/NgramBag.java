package dev.rehear.features.ngrams;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.Sentences;
import dev.rehear.features.text.Capacity;
import java.util.Arrays;

/**
 * The distinct features of a list or of one hypothesis, each with the square root of its share of
 * the probability. The boundary token is in every bag, and so serves as the bias.
 */
public final class NgramBag {
  /** The level of a feature that every hypothesis has. One that rounds to level 0 is left out. */
  public static final int WHOLE = 16;

  /** Masses are integers, of which this is a probability of 1. */
  private static final int FULL = 1 << 14;

  private static final int COARSENING = 4;

  /** The level of each mass, taken coarsely. */
  private static final byte[] ROOTS = new byte[(FULL >> COARSENING) + 1];

  static {
    for (int i = 0; i < ROOTS.length; i++) {
      ROOTS[i] = (byte) Math.round(WHOLE * Math.sqrt(i / (ROOTS.length - 1.0)));
    }
  }

  private final NgramIndex features;
  private final Evidence evidence;
  private final NetworkGrams network;

  /** Zero for every feature between calls. */
  private final int[] masses;

  private int[] ids = new int[0];
  private int[] levels = new int[0];
  private int size;

  public NgramBag(NgramIndex features, Evidence evidence) {
    this.features = features;
    this.evidence = evidence;
    network = new NetworkGrams(features, evidence.lexicon().boundary(), evidence.tuning());
    masses = new int[features.size()];
  }

  /** Fills the bag from the whole list. */
  public NgramBag ofList() {
    addHypotheses(0, evidence.words().hypotheses(), true);
    if (evidence.hasNetwork()) {
      raise(features.network(), 1);
      network.addTo(this, evidence.network());
    }
    return end();
  }

  /** Fills the bag from one hypothesis alone. */
  public NgramBag ofHypothesis(int hypothesis) {
    addHypotheses(hypothesis, hypothesis + 1, false);
    return end();
  }

  public int size() {
    return size;
  }

  /** The features, in the first {@link #size} places. */
  public int[] ids() {
    return ids;
  }

  /** Each feature's value, in parts of {@link #WHOLE}. */
  public int[] levels() {
    return levels;
  }

  /** A copy of the features. */
  public int[] copyIds() {
    return Arrays.copyOf(ids, size);
  }

  /** A copy of their values, from 0 to 1. */
  public float[] copyScales() {
    float[] scales = new float[size];
    for (int i = 0; i < size; i++) {
      scales[i] = levels[i] / (float) WHOLE;
    }
    return scales;
  }

  /** Gives a feature at least this much mass. */
  void raise(int feature, float weight) {
    raiseMass(feature, mass(weight));
  }

  /** The same for a bigram, unless it is unknown. */
  void raiseBigram(int bigram, float weight) {
    raiseMass(bigram, mass(weight) & ((features.unknownBigram() - bigram) >> 31));
  }

  private void raiseMass(int feature, int mass) {
    reserve(1);
    ids[size] = feature;
    size += ((masses[feature] - 1) & -mass) >>> 31; // if it is new
    masses[feature] = Math.max(masses[feature], mass);
  }

  /** Never 0, which marks a feature as not yet in the bag. */
  private static int mass(float weight) {
    return (int) (weight * FULL) + 1;
  }

  /** Adds the hypotheses from one up to another, each by its weight or else in full. */
  private void addHypotheses(int from, int to, boolean weighted) {
    Sentences sentences = evidence.sentences();
    int first = sentences.boundary(from);
    int length = sentences.boundary(to) - first;
    int boundary = evidence.lexicon().boundary();
    size = 0;
    reserve(2 * length);
    // In a loop of their own, the look-ups wait for memory side by side.
    for (int i = 0; i < length; i++) {
      int token = sentences.token(first + i + 1);
      ids[2 * i] = features.bigram(sentences.token(first + i), token);
      ids[2 * i + 1] = token;
    }
    // One loop over the whole list costs less than starting one for each hypothesis.
    for (int i = 0, h = from; i < length; i++) {
      int mass = weighted ? mass(evidence.weight(h)) : FULL;
      int token = ids[2 * i + 1];
      masses[ids[2 * i]] += mass;
      masses[token] += mass;
      h += ((token ^ boundary) - 1) >>> 31;
    }
    size = 2 * length;
  }

  private NgramBag end() {
    int mentions = evidence.context().prompt().size();
    reserve(1 + mentions);
    add(size++, features.prompt(evidence.prompt()), FULL);
    for (int i = 0; i < mentions; i++) {
      add(size++, features.promptConcept(evidence.promptConcept(i)), FULL);
    }
    // A feature's first place takes all its mass. In one loop with the next, each step would wait
    // for the one before.
    for (int i = 0; i < size; i++) {
      levels[i] = masses[ids[i]];
      masses[ids[i]] = 0;
    }
    int kept = 0;
    for (int i = 0; i < size; i++) {
      int level = ROOTS[Math.min(levels[i], FULL) >> COARSENING];
      ids[kept] = ids[i];
      levels[kept] = level;
      kept += -level >>> 31;
    }
    size = kept;
    return this;
  }

  /** Until the {@link #end}, a feature may be in several places. */
  private void add(int place, int feature, int mass) {
    ids[place] = feature;
    masses[feature] += mass;
  }

  private void reserve(int more) {
    if (size + more > ids.length) {
      ids = Capacity.ensure(ids, size + more);
      levels = Capacity.ensure(levels, size + more);
    }
  }
}
