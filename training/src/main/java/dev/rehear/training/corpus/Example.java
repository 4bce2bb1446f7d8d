package dev.rehear.training.corpus;

import dev.rehear.Turn;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.open.OpenText;
import java.util.List;

/**
 * A training turn with its reference in the lexicon's numbers.
 *
 * @param goal the reference's goal
 * @param targets the reference's concepts
 */
public record Example(Sample sample, int goal, List<Target> targets) {
  /**
   * One concept of a reference.
   *
   * @param value as a result would spell it
   * @param key the value's key
   */
  public record Target(int label, String value, long key) {
    /**
     * An open value counts by its letters, since a reference need not space it as it is written.
     */
    boolean is(HeardValue heard) {
      return key == heard.key()
          || (heard.isOpen() && OpenText.letters(value).equals(OpenText.letters(heard.text())));
    }
  }

  public Turn turn() {
    return sample.turn();
  }

  /** Whether the user gave this turn, or it stands in for a typed example. */
  public boolean isGiven() {
    return sample.isGiven();
  }

  /** Whether this is a recognizer's output, as the user gave it. */
  public boolean isRecognized() {
    return sample.origin() == Sample.Origin.RECOGNIZED;
  }

  private boolean has(int label) {
    return targets.stream().anyMatch(target -> target.label == label);
  }

  /** Whether the reference gives this value to this label. */
  public boolean has(int label, HeardValue value) {
    for (Target target : targets) {
      if (target.label == label && target.is(value)) {
        return true;
      }
    }
    return false;
  }

  public boolean isRightClaim(Candidates candidates, int claim) {
    Claims claims = candidates.claims();
    int value = claims.heardValue(claim);
    return value == Claims.NO_VALUE
        ? has(claims.label(claim))
        : has(claims.label(claim), candidates.evidence().values().get(value));
  }

  /** Whether a candidate has all the reference's concepts and no others, whatever its goal. */
  public boolean hasRightConcepts(Candidates candidates, int candidate) {
    long members = candidates.members(candidate);
    boolean right = Long.bitCount(members) == targets.size();
    for (long rest = members; rest != 0 && right; rest &= rest - 1) {
      right = isRightClaim(candidates, Long.numberOfTrailingZeros(rest));
    }
    return right;
  }

  public boolean isRightFrame(Candidates candidates, int candidate) {
    return candidates.goal(candidate) == goal && hasRightConcepts(candidates, candidate);
  }

  /** The first candidate that is right, or -1. */
  public int rightFrame(Candidates candidates) {
    for (int candidate = 0; candidate < candidates.size(); candidate++) {
      if (isRightFrame(candidates, candidate)) {
        return candidate;
      }
    }
    return -1;
  }
}
