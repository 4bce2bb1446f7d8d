package dev.rehear.core.papers.goals.concepts;

import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import java.util.Arrays;

/** Gives a value to a concept whose words no list accepts, as when they spell it out. */
final class StandInValues {
  private static final int UNSEARCHED = -2;

  private final HeardValues values;
  private final Evidence evidence;
  private final int[] nearest;

  StandInValues(Evidence evidence) {
    values = evidence.values();
    this.evidence = evidence;
    nearest = new int[evidence.schema().types().size()];
  }

  /** Starts a turn. */
  void clear() {
    Arrays.fill(nearest, UNSEARCHED);
  }

  /** The value of a type that was likeliest said, or {@link Claims#NO_VALUE}. */
  int of(int type) {
    if (nearest[type] == UNSEARCHED) {
      evidence.findExpected(type);
      nearest[type] = Claims.NO_VALUE;
      float most = 0;
      for (int i = 0; i < values.size(); i++) {
        HeardValue value = values.get(i);
        if (value.type() == type && value.nearEvidence() > most) {
          most = value.nearEvidence();
          nearest[type] = i;
        }
      }
    }
    return nearest[type];
  }
}
