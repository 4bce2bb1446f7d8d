package dev.rehear;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.lexicon.Label;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.text.TextCell;
import java.util.Arrays;
import java.util.Objects;

/**
 * A copy of a turn's best frames that outlives the pipeline's next turn. The winner is frame 0, and
 * the others follow, likeliest first. Reusable and not thread-safe.
 */
final class RankedFrames {
  private static final int MOST = 6;

  // For each frame.
  private final int[] goals = new int[MOST];
  private final long[] members = new long[MOST];
  private final float[] confidences = new float[MOST];
  private int size = 1;

  // For each claim.
  private final int[] labels = new int[Claims.CAPACITY];
  private final float[] probabilities = new float[Claims.CAPACITY];
  private TextCell[] values = TextCell.ensure(new TextCell[0], 1);

  private Schema schema = Schema.EMPTY;

  @SuppressWarnings("ReferenceEquality")
  void set(Candidates candidates, int winner) {
    if (schema != candidates.evidence().schema()) { // spares the collector's write barrier
      schema = candidates.evidence().schema();
    }
    size = 1;
    place(0, candidates, winner);
    long used = members[0];
    for (int candidate = 0; candidate < candidates.size(); candidate++) {
      if (!holds(candidates, candidate)) {
        insert(candidates, candidate);
        used |= candidates.members(candidate);
      }
    }
    copy(candidates.claims(), used);
  }

  int size() {
    return size;
  }

  String goal(int frame) {
    return schema.goals().get(goals[frame]);
  }

  float confidence(int frame) {
    return confidences[frame];
  }

  int concepts(int frame) {
    return Long.bitCount(members[frame]);
  }

  /** The claim behind one of a frame's concepts. */
  int claim(int frame, int concept) {
    long rest = members[frame];
    for (int skip = Objects.checkIndex(concept, concepts(frame)); skip > 0; skip--) {
      rest &= rest - 1;
    }
    return Long.numberOfTrailingZeros(rest);
  }

  String name(int frame, int concept) {
    return label(claim(frame, concept)).concept();
  }

  CharSequence value(int frame, int concept) {
    int claim = claim(frame, concept);
    return label(claim).isSaid() ? values[claim].get() : label(claim).value();
  }

  float confidence(int frame, int concept) {
    return probabilities[claim(frame, concept)];
  }

  Frame toFrame(int frame) {
    Concept[] concepts = new Concept[concepts(frame)];
    Arrays.setAll(concepts, i -> toConcept(frame, i));
    return Frame.of(goal(frame), concepts);
  }

  Concept toConcept(int frame, int concept) {
    return new Concept(name(frame, concept), value(frame, concept).toString());
  }

  private Label label(int claim) {
    return schema.label(labels[claim]);
  }

  private boolean holds(Candidates candidates, int candidate) {
    for (int frame = 0; frame < size; frame++) {
      if (members[frame] == candidates.members(candidate)
          && goals[frame] == candidates.goal(candidate)) {
        return true;
      }
    }
    return false;
  }

  private void insert(Candidates candidates, int candidate) {
    int at = size;
    size = Math.min(size + 1, MOST);
    for (; at > 1 && confidences[at - 1] < candidates.confidence(candidate); at--) {
      if (at < size) {
        goals[at] = goals[at - 1];
        members[at] = members[at - 1];
        confidences[at] = confidences[at - 1];
      }
    }
    if (at < size) {
      place(at, candidates, candidate);
    }
  }

  private void place(int frame, Candidates candidates, int candidate) {
    goals[frame] = candidates.goal(candidate);
    members[frame] = candidates.members(candidate);
    confidences[frame] = probability(candidates.confidence(candidate));
  }

  private void copy(Claims claims, long used) {
    if (claims.size() > values.length) {
      values = TextCell.ensure(values, claims.size());
    }
    for (long rest = used; rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      labels[claim] = claims.label(claim);
      probabilities[claim] = probability(claims.probability(claim));
      if (label(claim).isSaid()) {
        values[claim].set(claims.value(claim));
      }
    }
  }

  /** Rounding may reach 1 or pass it, and a threshold of 1 must accept nothing. */
  private static float probability(float value) {
    return value > 0 ? (value < 1 ? value : Math.nextDown(1f)) : 0;
  }
}
