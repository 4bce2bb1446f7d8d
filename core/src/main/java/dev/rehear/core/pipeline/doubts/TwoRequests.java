package dev.rehear.core.pipeline.doubts;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.features.cues.Cue;
import dev.rehear.features.cues.CueMarks;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.turn.Input;
import dev.rehear.features.values.Value;

/**
 * Finds two requests in one turn, by interpreting the words on each side of an "and" by themselves.
 * Belongs to one pipeline, and allocates only to grow.
 */
final class TwoRequests {
  /** A single word after "and" is nearly always one more value or concept of the same request. */
  private static final int LEAST_WORDS = 2;

  /** Each try costs two interpretations. */
  private static final int MOST_TRIES = 2;

  /** Keeps the request that the whole sentence overlooked among the alternatives. */
  private static final float LEAST_SHARE = 0.1f;

  private final Candidates candidates;
  private final Claims claims;
  private final Evidence evidence;
  private final Pipeline half;
  private final float leastConfidence;
  private final Input input = new Input();
  private final Chars text = new Chars();

  // For each of the two requests.
  private final int[] goals = new int[2];
  private final long[] members = new long[2];
  private final float[] confidences = new float[2];

  TwoRequests(Candidates candidates, Method method) {
    this.candidates = candidates;
    claims = candidates.claims();
    evidence = candidates.evidence();
    half = new Pipeline(evidence.lexicon(), method);
    leastConfidence = evidence.tuning().get(Constant.DOUBT_REQUEST_CONFIDENCE);
  }

  /** Whether the first hypothesis holds two requests, for which the winner cannot stand. */
  boolean find(int winner, DoubtFinder finder) {
    CueMarks marks = evidence.cues();
    int limit = evidence.words().limit(0);
    int tries = 0;
    for (int s = 0;
        s < marks.signals() && marks.to(s) + LEAST_WORDS <= limit && tries < MOST_TRIES;
        s++) {
      int from = marks.from(s);
      if (Cue.JOINER.isIn(marks.signalAt(from))
          && from >= LEAST_WORDS
          && !finder.isInValue(winner, from, marks.to(s))) {
        tries++;
        if (read(1, marks.to(s), limit) && read(0, 0, from) && areApart(winner)) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Adds the two requests as candidates, gives them the probability of all frames that have their
   * goals, and returns the likelier.
   */
  int replaceMixtures() {
    float first = LEAST_SHARE;
    float second = LEAST_SHARE;
    for (int c = 0; c < candidates.size(); c++) {
      first += candidates.goal(c) == goals[0] ? candidates.confidence(c) : 0;
      second += candidates.goal(c) == goals[1] ? candidates.confidence(c) : 0;
      candidates.confidence(c, 0);
    }
    int added = candidates.addUnscored(goals[0], members[0], 0);
    candidates.addUnscored(goals[1], members[1], 0);
    candidates.confidence(added, confidences[0] * first / (first + second));
    candidates.confidence(added + 1, confidences[1] * second / (first + second));
    return first >= second ? added : added + 1;
  }

  /** Interprets some words, and returns whether they are a request by themselves. */
  private boolean read(int request, int from, int to) {
    Words words = evidence.words();
    text.clear();
    for (int w = from; w < to; w++) {
      text.append(words.chars(w), words.start(w), words.end(w)).append(' ');
    }
    input.clear().list().add(text, Double.NaN, Double.NaN);
    half.run(evidence.context(), input);
    Candidates found = half.candidates();
    goals[request] = found.goal(half.winner());
    confidences[request] = found.confidence(half.winner());
    members[request] = 0;
    for (long rest = found.members(half.winner()); rest != 0; rest &= rest - 1) {
      members[request] |= sameClaim(found, Long.numberOfTrailingZeros(rest));
    }
    return goals[request] != Schema.NONE && confidences[request] >= leastConfidence;
  }

  /** The bit of the whole turn's claim that equals one of a half's, or 0. */
  private long sameClaim(Candidates found, int claim) {
    for (int own = 0; own < claims.size(); own++) {
      if (claims.label(own) == found.claims().label(claim)
          && Value.keyOf(claims.value(own)) == Value.keyOf(found.claims().value(claim))) {
        return 1L << own;
      }
    }
    return 0;
  }

  /** A third goal for the whole, such as one for "yes and the address", covers both halves. */
  private boolean areApart(int winner) {
    if (goals[0] != goals[1]) {
      int whole = candidates.goal(winner);
      return whole == goals[0] || whole == goals[1] || whole == Schema.NONE;
    }
    long unsettled = ~inOtherRoles(candidates.members(winner));
    for (long left = members[0] & ~members[1] & unsettled; left != 0; left &= left - 1) {
      for (long right = members[1] & ~members[0] & unsettled; right != 0; right &= right - 1) {
        if (claims.concept(Long.numberOfTrailingZeros(left))
            == claims.concept(Long.numberOfTrailingZeros(right))) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * The claims that give one of a frame's values another role. Half a sentence lacks the words that
   * tell the roles apart, as in "take it out of savings and put it in checking".
   */
  private long inOtherRoles(long frame) {
    long others = 0;
    for (long rest = frame; rest != 0; rest &= rest - 1) {
      int value = claims.heardValue(Long.numberOfTrailingZeros(rest));
      for (int claim = 0; claim < claims.size() && value != Claims.NO_VALUE; claim++) {
        others |= claims.heardValue(claim) == value ? 1L << claim : 0;
      }
    }
    return others & ~frame;
  }
}
