package dev.rehear.core.pipeline.doubts;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Picker;
import dev.rehear.features.cues.Cue;
import dev.rehear.features.measures.FastMath;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Picks as its method does. If that frame is in doubt, it discounts every frame by its gravest
 * doubt and picks again.
 */
public final class DoubtPicker implements Picker {
  private static final int SLIGHT =
      Stream.of(Doubt.values()).filter(Doubt::isSlight).mapToInt(Doubt::bit).sum();

  /** These doubts are about how well the words were heard, which another try can settle. */
  private static final int MISHEARD = Doubt.UNLISTED.bit() | Doubt.OUT_OF_GRAMMAR.bit();

  private final Candidates candidates;
  private final Claims claims;
  private final Picker plain;
  private final DoubtFinder finder;
  private final TwoRequests requests;

  /** By the number of each doubt's bit. */
  private final float[] discounts = new float[Integer.SIZE];

  private int heeded;
  private int doubts;
  private long doubtedClaims;

  DoubtPicker(Candidates candidates, Picker plain, DoubtModel model, TwoRequests requests) {
    this.candidates = candidates;
    this.plain = plain;
    this.requests = requests;
    claims = candidates.claims();
    model
        .discounts()
        .forEach(
            (doubt, discount) -> {
              discounts[Integer.numberOfTrailingZeros(doubt.bit())] = discount;
              heeded |= doubt.bit();
            });
    boolean heedsKeywords = (heeded & Keywords.DOUBTS) != 0;
    finder =
        new DoubtFinder(
            candidates, model::explains, heedsKeywords ? model.keywords() : Keywords.NONE);
  }

  @Override
  public int pick(float[] scores) {
    candidates.keepProposed();
    int winner = plain.pick(scores);
    if (Doubt.DOUBLED.isIn(heeded)
        && candidates.evidence().cues().hasAny(Cue.JOINER.bit())
        && requests.find(winner, finder)) {
      return pickOfTwo();
    }
    note(winner);
    return doubts == 0 ? winner : pickAgain(winner);
  }

  @Override
  public boolean rejects() {
    return plain.rejects();
  }

  @Override
  public boolean doubtsFrame() {
    return (doubts & ~SLIGHT) != 0;
  }

  @Override
  public boolean doubtsClaim(int claim) {
    return doubtsFrame() && (doubtedClaims >>> claim & 1) != 0;
  }

  @Override
  public boolean doubtsRival(int candidate) {
    return (finder.find(candidate) & heeded & ~SLIGHT) != 0;
  }

  @Override
  public boolean opposes(int candidate) {
    return (finder.find(candidate) & heeded & ~SLIGHT & ~MISHEARD) != 0;
  }

  @Override
  public Map<String, Float> discounts() {
    Map<String, Float> named = new LinkedHashMap<>();
    for (Doubt doubt : Doubt.values()) {
      if (doubt.isIn(doubts)) {
        named.put("doubt." + doubt, discount(doubt.bit()));
      }
    }
    return named;
  }

  /** The doubts about the last winner. */
  public int doubts() {
    return doubts;
  }

  private int pickAgain(int first) {
    float before = candidates.confidence(first);
    for (int c = 0; c < candidates.size(); c++) {
      note(c);
      float lost = candidates.confidence(c) * (1 - discount(doubts));
      candidates.confidence(c, candidates.confidence(c) - lost);
      for (long rest = doubtedClaims; rest != 0; rest &= rest - 1) {
        int claim = Long.numberOfTrailingZeros(rest);
        claims.probability(claim, FastMath.max(0, claims.probability(claim) - lost));
      }
    }
    int winner = first;
    for (int c = 0; c < candidates.size() && candidates.confidence(first) < before; c++) {
      winner = candidates.confidence(c) > candidates.confidence(winner) ? c : winner;
    }
    note(winner);
    return winner;
  }

  private int pickOfTwo() {
    doubts = Doubt.DOUBLED.bit();
    doubtedClaims = claims.all();
    int winner = requests.replaceMixtures();
    for (int c = 0; c < candidates.size(); c++) {
      candidates.confidence(c, candidates.confidence(c) * discount(doubts));
    }
    for (int claim = 0; claim < claims.size(); claim++) {
      float least = (candidates.members(winner) >>> claim & 1) * candidates.confidence(winner);
      claims.probability(claim, FastMath.max(least, claims.probability(claim) * discount(doubts)));
    }
    return winner;
  }

  private void note(int candidate) {
    doubts = finder.find(candidate) & heeded;
    doubtedClaims = finder.doubtedClaims();
  }

  private float discount(int mask) {
    float least = 1;
    for (int rest = mask; rest != 0; rest &= rest - 1) {
      least = FastMath.min(least, discounts[Integer.numberOfTrailingZeros(rest)]);
    }
    return least;
  }
}
