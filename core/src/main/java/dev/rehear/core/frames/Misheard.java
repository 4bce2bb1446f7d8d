package dev.rehear.core.frames;

import dev.rehear.core.detectors.Bag;
import dev.rehear.core.detectors.LinkTable;
import dev.rehear.core.detectors.Mishearings;
import dev.rehear.core.turn.Evidence;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import dev.rehear.features.values.Value;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Runs {@link Mishearings} on a turn, and adds the values that were likely said but not heard. */
final class Misheard {
  private static final float WORTH_A_CLAIM = 0.04f;

  /** What one unit of a logit is worth, in nats. */
  private static final float UNIT = LinkTable.STEP / Bag.WHOLE;

  /** A value this far behind the best one heard adds nothing to its type's total. */
  private static final int NEGLIGIBLE = (int) (6 / UNIT);

  private final Mishearings model;
  private final HeardValues heard;
  private final float[] cues = new float[Mishearings.CUES];

  // For each of the model's values.
  private final int[] biases;
  private final int[] logits;

  // For each type.
  private final int[][] values;
  private final float[] totals;

  // For each of the turn's values.
  private final int[] known = new int[HeardValues.CAPACITY];
  private final int[] heardLogits = new int[HeardValues.CAPACITY];

  private final int[] contenders;

  Misheard(Mishearings model, Evidence evidence) {
    this.model = model;
    heard = evidence.values();
    logits = new int[LinkTable.room(model.size())];
    biases = new int[model.size()];
    Arrays.setAll(biases, value -> (int) (model.bias(value) / UNIT));
    values = new int[evidence.schema().types().size()][];
    Arrays.setAll(
        values,
        t -> IntStream.range(0, model.size()).filter(v -> model.value(v).type() == t).toArray());
    totals = new float[values.length];
    contenders = new int[model.size()];
  }

  /** Takes for each type the probability that one of its values was said, 0 if none is expected. */
  void find(Bag bag, float[] said) {
    System.arraycopy(biases, 0, logits, 0, biases.length);
    int[] features = bag.ids();
    int[] levels = bag.levels();
    for (int i = 0; i < bag.size(); i++) {
      model.links().follow(model.size() + features[i], levels[i], logits);
    }
    int count = heard.size();
    for (int i = 0; i < count; i++) {
      hear(heard.get(i));
    }
    for (int type = 0; type < totals.length; type++) {
      totals[type] = said[type] > 0 ? total(type, said[type], count) : Float.NaN;
    }
  }

  /** Leaves this turn's probabilities unknown. */
  void skip() {
    Arrays.fill(totals, Float.NaN);
  }

  /** The probability that this was the value, if one of its type was said; or NaN. */
  float probability(HeardValue value) {
    return odds(heardLogits[value.index()]) / totals[value.type()];
  }

  private void hear(HeardValue value) {
    Mishearings.cues(value, cues);
    float gain = 0;
    for (int cue = 0; cue < Mishearings.CUES; cue++) {
      gain += cues[cue] * model.cueWeight(cue);
    }
    int index = model.indexOf(value);
    known[value.index()] = index;
    heardLogits[value.index()] = (int) (gain / UNIT);
    if (index >= 0) {
      logits[index] += heardLogits[value.index()];
      model.links().follow(index, Math.round(Bag.WHOLE * cues[0]), logits);
    }
  }

  /** Sums the odds of a type's values, and adds those that deserve a claim to the turn's. */
  private float total(int type, float said, int heardCount) {
    float total = 1; // for any value that is neither known nor heard
    int best = 0;
    for (int i = 0; i < heardCount; i++) {
      if (heard.get(i).type() == type) {
        if (known[i] < 0) {
          total += odds(heardLogits[i]);
        } else {
          heardLogits[i] = logits[known[i]];
        }
        best = Math.max(best, heardLogits[i]);
      }
    }
    int count = 0;
    for (int value : values[type]) {
      contenders[count] = value;
      count += (best - NEGLIGIBLE - logits[value]) >>> 31;
    }
    for (int i = 0; i < count; i++) {
      total += odds(logits[contenders[i]]);
    }
    float enough = FastMath.log(WORTH_A_CLAIM * total / said) / UNIT;
    for (int i = 0; i < count; i++) {
      if (logits[contenders[i]] > enough) {
        add(contenders[i]);
      }
    }
    return total;
  }

  private void add(int index) {
    Value value = model.value(index);
    HeardValue added = heard.intern(value.type(), value.key(), value.text());
    if (added != null) {
      heardLogits[added.index()] = logits[index];
    }
  }

  private static float odds(int logit) {
    return FastMath.exp(logit * UNIT);
  }
}
