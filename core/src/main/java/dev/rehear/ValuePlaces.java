package dev.rehear;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.TextSpans;
import dev.rehear.features.text.Chars;
import dev.rehear.features.values.HeardValue;

/** Where a result's text says each of its values, and which are open. Reusable. */
final class ValuePlaces {
  private final Chars text;
  private final long[] placeOfClaim = new long[Claims.CAPACITY];
  private long openClaims;

  ValuePlaces(Chars text) {
    this.text = text;
  }

  void set(Candidates candidates, int winner) {
    Evidence evidence = candidates.evidence();
    openClaims = 0;
    for (long rest = candidates.members(winner); rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      int heard = candidates.claims().heardValue(claim);
      placeOfClaim[claim] = TextSpans.NOWHERE;
      if (heard != Claims.NO_VALUE) {
        HeardValue value = evidence.values().get(heard);
        placeOfClaim[claim] = TextSpans.of(evidence, value, candidates.hypothesis(winner));
        openClaims |= value.isOpen() ? 1L << claim : 0;
      }
    }
  }

  boolean isOpen(int claim) {
    return (openClaims >>> claim & 1) != 0;
  }

  int from(int claim) {
    return codePoints(TextSpans.start(placeOfClaim[claim]));
  }

  int to(int claim) {
    return codePoints(TextSpans.end(placeOfClaim[claim]));
  }

  private int codePoints(int chars) {
    return chars < 0 ? chars : Character.codePointCount(text.array(), 0, chars);
  }
}
