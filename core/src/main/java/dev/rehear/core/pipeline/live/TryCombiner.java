package dev.rehear.core.pipeline.live;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Label;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.turn.Tries;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.Value;

/**
 * Weighs a turn together with the earlier tries at its question. Either the caller means the same
 * again, and a frame needs the support of both; or not, and this turn alone decides.
 */
final class TryCombiner {
  /** Added to each side's probability of a value, so that one that only one side has can win. */
  private static final float FLOOR = 0.01f;

  /** The least product of those for a value to be put into the other side's best frame. */
  private static final float WORTH_CROSSING = 0.003f;

  private final Evidence evidence;
  private final Schema schema;
  private final Revision revision;
  private final Candidates candidates;
  private final Claims claims;
  private final TryBeliefs now;
  private final TryBeliefs before;
  private final float spread;
  private final float change;
  private final float plainChange;

  /** For each claim of the earlier tries, its bit among these, or 0 if the model cannot have it. */
  private final long[] bits = new long[Claims.CAPACITY];

  TryCombiner(Evidence evidence) {
    this.evidence = evidence;
    schema = evidence.schema();
    revision = new Revision(evidence);
    candidates = revision.candidates();
    claims = candidates.claims();
    Tuning tuning = evidence.tuning();
    now = new TryBeliefs(candidates, tuning);
    before = new TryBeliefs(candidates, tuning);
    spread = tuning.get(Constant.RETRY_SPREAD);
    change = tuning.get(Constant.RETRY_CHANGE);
    plainChange = tuning.get(Constant.RETRY_PLAIN_CHANGE);
  }

  /** Returns whether the earlier tries had anything to add, which the revision then holds. */
  boolean combine(Candidates given, int winner, Tries tries) {
    revision.copy(given, winner, 0);
    now.clear();
    for (int claim = 0; claim < claims.size(); claim++) {
      now.probability(claim, claims.probability(claim));
    }
    for (int frame = 0; frame < candidates.size(); frame++) {
      now.confidence(frame, candidates.confidence(frame));
    }
    recall(tries);
    now.finish();
    before.finish();
    if (before.confidence(before.best()) == 0) {
      return false;
    }
    cross(now.best());
    cross(before.best());
    weigh();
    return true;
  }

  Revision revision() {
    return revision;
  }

  /** The confidence that this turn alone gave one of the combined frames. */
  float ownConfidence(int frame) {
    return now.confidence(frame);
  }

  private void weigh() {
    float plainness = plainness(now.best());
    float squared = plainness * plainness;
    // The eighth power is next to nothing until this turn is heard plainly.
    float changed = change + plainChange * squared * squared * squared * squared;
    for (int frame = 0; frame < candidates.size(); frame++) {
      float same = now.support(frame) * before.support(frame);
      if (completes(frame, now.best()) && completes(frame, before.best())) {
        same /= spread; // Each side missed only what the other heard, which is no coincidence.
      }
      boolean means = candidates.goal(frame) != Schema.NONE;
      candidates.confidence(frame, means ? same + changed * now.confidence(frame) : 0);
    }
    for (int claim = 0; claim < claims.size(); claim++) {
      claims.probability(claim, Math.max(now.probability(claim), before.probability(claim)));
    }
    revision.normalize(now.doubt() * (spread * before.doubt() + changed));
  }

  /**
   * Near 1 for a frame that is sure, or that has no rival and whose values every hypothesis says
   * outright: a model that knows few examples is seldom sure of anything.
   */
  private float plainness(int frame) {
    float proposed = Float.MIN_NORMAL;
    for (int other = 0; other < candidates.size(); other++) {
      proposed += candidates.confidence(other);
    }
    float plainness = now.confidence(frame) / proposed;
    for (long rest = candidates.members(frame); rest != 0; rest &= rest - 1) {
      int value = claims.heardValue(Long.numberOfTrailingZeros(rest));
      if (value != Claims.NO_VALUE) {
        plainness = Math.min(plainness, evidence.values().get(value).mass());
      }
    }
    return Math.max(plainness, now.confidence(frame));
  }

  /** Whether a frame has all the claims of another, and more. */
  private boolean completes(int frame, int part) {
    long whole = candidates.members(frame);
    long some = candidates.members(part);
    return some != 0 && some != whole && (some & ~whole) == 0;
  }

  /** Proposes a frame again with the value for each concept that both sides like best. */
  private void cross(int frame) {
    long members = candidates.members(frame);
    for (int claim = 0; claim < claims.size(); claim++) {
      if (claims.heardValue(claim) != Claims.NO_VALUE && isFavourite(claim)) {
        members = (members & ~now.rivals(claim)) | 1L << claim;
      }
    }
    revision.intern(candidates.goal(frame), members, candidates.hypothesis(frame));
  }

  private boolean isFavourite(int claim) {
    float best = WORTH_CROSSING;
    for (long rest = now.rivals(claim); rest != 0; rest &= rest - 1) {
      best = Math.max(best, liking(Long.numberOfTrailingZeros(rest)));
    }
    return liking(claim) >= best;
  }

  private float liking(int claim) {
    return (now.probability(claim) + FLOOR) * (before.probability(claim) + FLOOR);
  }

  /** Adds the earlier tries' claims and frames, as far as this model has their names. */
  private void recall(Tries tries) {
    before.clear();
    long lost = 0;
    for (long rest = tries.claims(); rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      bits[claim] = claimOf(tries.name(claim), tries.value(claim), tries.isOpen(claim));
      if (bits[claim] == 0) {
        lost |= 1L << claim;
      } else {
        before.probability(Long.numberOfTrailingZeros(bits[claim]), tries.probability(claim));
      }
    }
    for (int i = 0; i < tries.frames(); i++) {
      int goal = schema.goals().indexOf(tries.goal(i));
      long members = 0;
      for (long rest = tries.members(i); rest != 0; rest &= rest - 1) {
        members |= bits[Long.numberOfTrailingZeros(rest)];
      }
      int frame =
          goal < 0 || (tries.members(i) & lost) != 0 ? -1 : revision.intern(goal, members, 0);
      if (frame >= 0 && before.confidence(frame) == 0) {
        before.confidence(frame, tries.confidence(i));
      }
    }
  }

  /** The bit of a claim, which is added if it is new; 0 if that cannot be done. */
  private long claimOf(String name, CharSequence value, boolean open) {
    int concept = schema.concepts().indexOf(name);
    for (int claim = 0; claim < claims.size(); claim++) {
      if (claims.concept(claim) == concept
          && CharSequence.compare(claims.value(claim), value) == 0) {
        return 1L << claim;
      }
    }
    int said = -1;
    for (int index = 0; index < schema.labels(); index++) {
      Label label = schema.label(index);
      if (schema.concept(index) == concept && label.isSaid()) {
        said = index;
      } else if (schema.concept(index) == concept && label.value().contentEquals(value)) {
        return claims.add(index, Claims.NO_VALUE);
      }
    }
    HeardValue heard =
        said < 0 || value.isEmpty()
            ? null
            : evidence.values().intern(schema.label(said).type(), Value.keyOf(value), value);
    if (heard != null && open && !heard.isHeard()) {
      heard.markOpen();
    }
    return heard == null ? 0 : claims.intern(said, heard.index());
  }
}
