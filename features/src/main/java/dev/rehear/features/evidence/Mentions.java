package dev.rehear.features.evidence;

import dev.rehear.features.measures.FastMath;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;

/** Notes in the evidence that some words say a value outright. */
final class Mentions {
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
      evidence.sentences().cover(from, to, type);
    }
  }
}
