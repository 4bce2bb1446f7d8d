package dev.rehear.core.papers.trees;

import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.text.Hashes;

/**
 * The frame of one hypothesis. Concepts whose values are said come in the order of their words. The
 * others follow, and span the whole hypothesis. Reusable.
 */
public final class HypothesisFrame {
  private final Item[] items = new Item[Claims.CAPACITY];
  private int size;
  private int hypothesis;
  private int goal;
  private float conceptsProbability;
  private float goalProbability;

  /** One concept, with the words that express it. */
  public static final class Item {
    private int label;
    private int value;
    private int from;
    private int to;
    private float probability;
    private long bit;

    int label() {
      return label;
    }

    /** The index of the heard value, or {@link Claims#NO_VALUE}. */
    int value() {
      return value;
    }

    int from() {
      return from;
    }

    int to() {
      return to;
    }

    /** What the detectors make of it, from this hypothesis alone. */
    float probability() {
      return probability;
    }

    /** Its claim, once the reading is a candidate, or -1 if the turn had too many. */
    public int claim() {
      return bit == 0 ? -1 : Long.numberOfTrailingZeros(bit);
    }
  }

  HypothesisFrame() {
    for (int i = 0; i < items.length; i++) {
      items[i] = new Item();
    }
  }

  void begin(int ofHypothesis) {
    hypothesis = ofHypothesis;
    size = 0;
    conceptsProbability = 1;
  }

  /** Adds a concept, unless the reading has it already or is full. */
  void add(int label, int value, int from, int to, float probability) {
    if (size == items.length || has(label, value)) {
      return;
    }
    Item item = items[size];
    int at = size++;
    for (; at > 0 && value != Claims.NO_VALUE && items[at - 1].from > from; at--) {
      items[at] = items[at - 1];
    }
    items[at] = item;
    item.label = label;
    item.value = value;
    item.from = from;
    item.to = to;
    item.probability = probability;
    conceptsProbability *= probability;
  }

  /** Notes that a concept was left out, although it may have been meant with this probability. */
  void omit(float probability) {
    conceptsProbability *= 1 - probability;
  }

  void goal(int bestGoal, float probability) {
    goal = bestGoal;
    goalProbability = probability;
  }

  /** Makes each concept a claim, and returns their set. */
  long claim(Claims claims) {
    long members = 0;
    for (int i = 0; i < size; i++) {
      items[i].bit = claims.intern(items[i].label, items[i].value);
      members |= items[i].bit;
    }
    return members;
  }

  /** Stands for the ordered string of the concepts' names. */
  long interpretation(Schema schema) {
    long hash = size;
    for (int i = 0; i < size; i++) {
      hash = Hashes.pair(hash, schema.concept(items[i].label) + 1);
    }
    return hash;
  }

  boolean has(int label) {
    for (int i = 0; i < size; i++) {
      if (items[i].label == label) {
        return true;
      }
    }
    return false;
  }

  private boolean has(int label, int value) {
    for (int i = 0; i < size; i++) {
      if (items[i].label == label && items[i].value == value) {
        return true;
      }
    }
    return false;
  }

  public int size() {
    return size;
  }

  public Item item(int index) {
    return items[index];
  }

  int hypothesis() {
    return hypothesis;
  }

  int goal() {
    return goal;
  }

  /** The detectors' probability that the turn holds these concepts and no others. */
  float conceptsProbability() {
    return conceptsProbability;
  }

  /** Their probability of the goal, given the concepts. */
  float goalProbability() {
    return goalProbability;
  }
}
