package dev.rehear.features.evidence;

import dev.rehear.features.measures.FastMath;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.near.NearReport;
import org.jspecify.annotations.Nullable;

/** Notes in the evidence that some words say a value, or come near it. */
final class Mentions {
  /** The unit of distance. */
  private static final float WRONG_LETTER = 1;

  private final Evidence evidence;
  private final HeardValues values;
  private final float guessed;

  Mentions(Evidence evidence) {
    this.evidence = evidence;
    values = evidence.values();
    guessed = evidence.tuning().get(Constant.GUESSED_DISTANCE);
  }

  void add(int type, long key, CharSequence text, int from, int to, float distance) {
    int hypothesis = evidence.words().hypothesis(from);
    float weight = evidence.weight(hypothesis) * (distance > 0 ? FastMath.exp(-distance) : 1);
    HeardValue heard = values.internSaid(type, key, text, weight);
    if (heard != null) {
      values.mention(heard, hypothesis, weight, from, to, distance);
    }
    if (distance < guessed) {
      evidence.sentences().cover(from, to, type, distance);
    }
  }

  /** Notes the value that a matcher is reporting, and returns it unless the turn has no room. */
  @Nullable HeardValue addNear(
      int type, CharSequence text, int from, int to, float distance, NearReport report) {
    HeardValue heard = values.intern(type, Value.keyOf(text), text);
    if (heard != null) {
      heard.hearNear(report.hypothesis(), from, to, distance, report.evidence(), report.lead());
    }
    return heard;
  }

  /** Notes a value that has other accents than the words, as a near match. */
  void addRival(int type, Value value, int from, int to) {
    add(type, value.key(), value.text(), from, to, WRONG_LETTER);
    HeardValue heard = values.intern(type, value.key(), value.text());
    if (heard != null) {
      heard.hearNear(evidence.words().hypothesis(from), from, to, WRONG_LETTER, 0, Float.NaN);
    }
  }
}
