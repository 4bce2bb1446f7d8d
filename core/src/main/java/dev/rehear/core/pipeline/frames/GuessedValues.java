package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.detectors.LinkTable;
import dev.rehear.core.pipeline.detectors.ValueConfusions;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.ValueSource;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.ngrams.NgramBag;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import dev.rehear.features.values.Value;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Runs {@link ValueConfusions} on a turn, and adds the values that were likely said but not heard.
 */
final class GuessedValues implements ValueSource {

  /** What one unit of a logit is worth, in nats. */
  private static final float UNIT = LinkTable.STEP / NgramBag.WHOLE;

  private final float worthAClaim;
  private final int negligible;
  private final ValueConfusions model;
  private final HeardValues heard;
  private final NgramBag bag;
  private final float[] cues = new float[ValueConfusions.CUES];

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

  GuessedValues(ValueConfusions model, NgramBag bag, Evidence evidence) {
    Tuning tuning = evidence.tuning();
    worthAClaim = tuning.get(Constant.GUESS_PROBABILITY);
    negligible = (int) (tuning.get(Constant.GUESS_NEGLIGIBLE) / UNIT);
    this.model = model;
    this.bag = bag;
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

  @Override
  public void find(float[] said) {
    System.arraycopy(biases, 0, logits, 0, biases.length);
    int[] features = bag.ids();
    int[] levels = bag.levels();
    for (int i = 0; i < bag.size() && model.size() > 0; i++) {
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
    ValueConfusions.cues(value, cues);
    float gain = 0;
    for (int cue = 0; cue < ValueConfusions.CUES; cue++) {
      gain += cues[cue] * model.cueWeight(cue);
    }
    int index = model.indexOf(value);
    known[value.index()] = index;
    heardLogits[value.index()] = (int) (gain / UNIT);
    if (index >= 0) {
      logits[index] += heardLogits[value.index()];
      model.links().follow(index, Math.round(NgramBag.WHOLE * cues[0]), logits);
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
      count += (best - negligible - logits[value]) >>> 31;
    }
    for (int i = 0; i < count; i++) {
      total += odds(logits[contenders[i]]);
    }
    float enough = FastMath.log(worthAClaim * total / said) / UNIT;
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
