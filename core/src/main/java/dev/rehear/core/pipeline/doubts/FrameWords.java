package dev.rehear.core.pipeline.doubts;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Lexicon;

/** The words of a turn, as one frame explains them. Reusable. */
final class FrameWords {
  /** The detail that stands for all words which are not told apart. */
  static final long ANY_WORD = 1;

  private final Claims claims;
  private final Evidence evidence;
  private long members;

  FrameWords(Candidates candidates) {
    claims = candidates.claims();
    evidence = candidates.evidence();
  }

  /** Takes up the frame that has these claims. */
  FrameWords of(long claimSet) {
    members = claimSet;
    return this;
  }

  boolean hasValue() {
    for (long rest = members; rest != 0; rest &= rest - 1) {
      if (claims.heardValue(Long.numberOfTrailingZeros(rest)) != Claims.NO_VALUE) {
        return true;
      }
    }
    return false;
  }

  boolean isInValue(int from, int to) {
    for (long rest = members; rest != 0; rest &= rest - 1) {
      int heard = claims.heardValue(Long.numberOfTrailingZeros(rest));
      if (heard != Claims.NO_VALUE
          && evidence.values().covers(evidence.values().get(heard), from, to)) {
        return true;
      }
    }
    return false;
  }

  /** A word that the model does not know may be a caller's own, of which it keeps no hash. */
  long detail(int word) {
    return evidence.sentences().wordToken(word) == Lexicon.UNKNOWN
        ? ANY_WORD
        : evidence.words().hash(word);
  }
}
