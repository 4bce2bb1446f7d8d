package dev.rehear.core.goals.concepts;

import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.turn.Evidence;
import dev.rehear.core.turn.NearFinder;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import java.util.Arrays;

/** Gives a value to a concept whose words no list accepts, as when they spell it out. */
final class StandInValues {
  private static final int UNSEARCHED = -2;

  private final HeardValues values;
  private final NearFinder finder;
  private final int[] nearest;

  StandInValues(Evidence evidence) {
    values = evidence.values();
    finder = new NearFinder(evidence);
    nearest = new int[evidence.schema().types().size()];
  }

  /** Starts a turn. */
  void clear() {
    Arrays.fill(nearest, UNSEARCHED);
  }

  /** The value of a type that was likeliest said, or {@link Claims#NO_VALUE}. */
  int of(int type) {
    if (nearest[type] == UNSEARCHED) {
      finder.find(type);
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
