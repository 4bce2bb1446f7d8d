package dev.rehear.core.pipeline.detectors;

import java.util.Arrays;
import java.util.List;

/** Raises the best few goals by how like their {@link Exemplars} a turn is. Not thread-safe. */
final class ExemplarVote {
  /** A goal that is further behind would hardly ever come first. */
  private static final int CONTENDERS = 3;

  /** What a cosine of 1 is worth in nats. More lets one odd example overrule all the others. */
  private static final float WORTH = 16;

  private final Exemplars[] exemplars;
  private final int[] contenders = new int[CONTENDERS];
  private final int[] contendersScores = new int[CONTENDERS];
  private final float[] likenesses = new float[CONTENDERS];

  /** Takes those of each goal, or none. */
  ExemplarVote(List<Exemplars> exemplars) {
    this.exemplars = exemplars.toArray(Exemplars[]::new);
  }

  /** Changes the goals' scores, each of whose steps is worth so many nats. */
  void addTo(int[] scores, float unit) {
    if (exemplars.length < CONTENDERS) {
      return;
    }
    float length = findContenders(scores);
    float least = Float.MAX_VALUE;
    for (int i = 0; i < CONTENDERS; i++) {
      likenesses[i] = exemplars[contenders[i]].likeness(scores, length);
      least = Math.min(least, likenesses[i]);
    }
    // The other goals count as no more alike than the least of these.
    for (int i = 0; i < CONTENDERS; i++) {
      scores[contenders[i]] += (int) (WORTH * (likenesses[i] - least) / unit);
    }
  }

  /** Returns the length of the scores, which the same pass gives. */
  private float findContenders(int[] scores) {
    Arrays.fill(contendersScores, Integer.MIN_VALUE);
    long square = 1;
    for (int goal = 0; goal < exemplars.length; goal++) {
      square += (long) scores[goal] * scores[goal];
      if (scores[goal] > contendersScores[CONTENDERS - 1]) {
        admit(goal, scores[goal]);
      }
    }
    return (float) Math.sqrt((double) square);
  }

  private void admit(int goal, int score) {
    int place = CONTENDERS - 1;
    for (; place > 0 && score > contendersScores[place - 1]; place--) {
      contenders[place] = contenders[place - 1];
      contendersScores[place] = contendersScores[place - 1];
    }
    contenders[place] = goal;
    contendersScores[place] = score;
  }
}
