package dev.rehear.core.pipeline.hearing;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.measures.DeltaLoop;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import java.util.Arrays;

/** How well each of a turn's frames was heard. Reusable, and allocates only to grow. */
public final class HearingMeasures {
  /** The number of {@link #terms}. */
  public static final int TERMS = 6;

  /** The term that is 1 if Δloop is known, and makes up for the share that a usual one takes. */
  public static final int LOOP_KNOWN = 5;

  /** Keeps a posterior's logarithms finite. Less believes a lattice that has no doubt more. */
  private static final float MARGIN = 0.02f;

  /** No recognizer's Δloop comes near this, and sums of it stay finite. */
  private static final float WIDEST_LOOP = 1000;

  private final Candidates candidates;
  private final Claims claims;
  private final Evidence evidence;
  private final float[] terms = new float[TERMS];
  private final float[] claimLoops = new float[Claims.CAPACITY];
  private final long[] claimsOfValue = new long[HeardValues.CAPACITY];

  /** For each token of the list, the claims whose values it stands for. */
  private long[] claimsAt = new long[0];

  private float turnLoop;
  private float wholeLoop;

  public HearingMeasures(Candidates candidates) {
    this.candidates = candidates;
    claims = candidates.claims();
    evidence = candidates.evidence();
  }

  /** Takes the turn that the candidates hold, and says whether it has a lattice or Δloop. */
  public boolean read() {
    turnLoop =
        evidence.list().timedWords() == 0
            ? Float.NaN
            : bounded(DeltaLoop.shortfall(evidence.list(), evidence.words(), 0));
    if (!Float.isNaN(turnLoop)) {
      wholeLoop = loop(0, evidence.words().limit(0));
      for (int claim = 0; claim < claims.size(); claim++) {
        claimLoops[claim] = measure(claim);
      }
    }
    if (evidence.isDrawn()) {
      placeClaims();
    }
    return evidence.isDrawn() || !Float.isNaN(turnLoop);
  }

  /** The first hypothesis's {@link DeltaLoop#shortfall}, or NaN. */
  public float turnLoop() {
    return turnLoop;
  }

  /** The lowest Δloop among some claims' values and the first hypothesis as a whole. */
  public float worstLoop(long members) {
    float worst = wholeLoop;
    for (long rest = members; rest != 0; rest &= rest - 1) {
      float own = claimLoops[Long.numberOfTrailingZeros(rest)];
      worst = own < worst ? own : worst;
    }
    return worst;
  }

  /**
   * What bears on a candidate's score, valid until the next call: 1, the score itself, log p and
   * -log(1 - p) of its posterior, the lattice's misfit, and {@link #LOOP_KNOWN}. All but the last
   * are 0 without a lattice.
   */
  public float[] terms(int candidate, float score) {
    Arrays.fill(terms, 0);
    if (evidence.isDrawn()) {
      float posterior = posterior(candidates.members(candidate));
      terms[0] = 1;
      terms[1] = score;
      terms[2] = FastMath.log(posterior + MARGIN);
      terms[3] = -FastMath.log(1 - posterior + MARGIN);
      terms[4] = FastMath.log(1 + FastMath.max(0, evidence.misfit()));
    }
    terms[LOOP_KNOWN] = Float.isNaN(turnLoop) ? 0 : 1;
    return terms;
  }

  /** The weight of the hypotheses that say these claims' values and no others. */
  private float posterior(long members) {
    HeardValues values = evidence.values();
    long exact = -1;
    for (long rest = members; rest != 0; rest &= rest - 1) {
      int value = claims.heardValue(Long.numberOfTrailingZeros(rest));
      exact &= value == Claims.NO_VALUE ? -1 : saying(values.get(value));
    }
    for (int m = 0; m < values.mentions(); m++) {
      if ((claimsAt[position(m)] & members) == 0) {
        exact &= ~bit(values.mentionHypothesis(m));
      }
    }
    float weight = 0;
    for (int h = 0; h < Math.min(Long.SIZE, evidence.words().hypotheses()); h++) {
      weight += (exact >>> h & 1) * evidence.weight(h);
    }
    return FastMath.min(1, weight);
  }

  private static long saying(HeardValue value) {
    return value.hypotheses() | bit(value.hypothesis());
  }

  private static long bit(int hypothesis) {
    return hypothesis >= 0 && hypothesis < Long.SIZE ? 1L << hypothesis : 0;
  }

  private void placeClaims() {
    HeardValues values = evidence.values();
    Arrays.fill(claimsOfValue, 0, values.size(), 0);
    for (int claim = 0; claim < claims.size(); claim++) {
      if (claims.heardValue(claim) != Claims.NO_VALUE) {
        claimsOfValue[claims.heardValue(claim)] |= 1L << claim;
      }
    }
    int tokens = evidence.sentences().boundary(evidence.words().hypotheses());
    claimsAt = Capacity.ensure(claimsAt, tokens);
    Arrays.fill(claimsAt, 0, tokens, 0);
    for (int m = 0; m < values.mentions(); m++) {
      claimsAt[position(m)] |= claimsOfValue[values.mentionValue(m).index()];
    }
  }

  private int position(int mention) {
    return evidence.sentences().position(evidence.values().mentionFrom(mention));
  }

  private float measure(int claim) {
    if (claims.heardValue(claim) == Claims.NO_VALUE) {
      return Float.NaN;
    }
    HeardValue value = evidence.values().get(claims.heardValue(claim));
    return loop(value.from(), value.to());
  }

  private float loop(int from, int to) {
    return bounded(DeltaLoop.of(evidence.list(), evidence.words(), from, to));
  }

  private static float bounded(float loop) {
    return Math.max(-WIDEST_LOOP, Math.min(WIDEST_LOOP, loop));
  }
}
