package dev.rehear.core.pipeline.live;

import dev.rehear.core.engine.Calibration;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.Sentences;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.HeardValue;

/**
 * What hints that a frame, or a claim, of a partial result will last to the end of the turn: how
 * the words end, what they mean so far, and what was asked. Each cue is a key with a value. Models
 * hold weights by these keys, so their order never changes, and new ones go last.
 */
public final class PartialCues {
  /** Less likely frames and claims are not worth the time. */
  public static final float FAINT = 0.02f;

  /** Longer beginnings count as this many tokens. */
  private static final int LONG = 8;

  /** Brings the log-odds of a sure frame to the size of the other cues. */
  private static final float HIGH_SCALE = 4;

  private static final int MOST = 32;
  private static final int FRAME = 0;
  private static final int CLAIM = MOST;

  // How a value stands to the last word. A number or a name may grow, as "twenty" does.
  private static final int APART = 0;
  private static final int LISTED = 1;
  private static final int GROWING = 2;

  private final KeyIndex fullShapes;
  private final long[] keys = new long[MOST];
  private final float[] values = new float[MOST];
  private int kind;
  private int size;

  // The end of the hypothesis at hand, with values as their types' placeholders.
  private long lastWord;
  private long lastToken;
  private long lastTwo;
  private long lastThree;
  private long allTokens;
  private int length;

  /** Takes the keys of the shapes of frame to which callers add nothing. */
  public PartialCues(KeyIndex fullShapes) {
    this.fullShapes = fullShapes;
  }

  /** The key of a frame's shape is this and the keys of its labels, added up. */
  public static long keyOfGoal(int goal) {
    return Hashes.mix(goal + 1L);
  }

  public static long keyOfLabel(int label) {
    return Hashes.pair(1, label);
  }

  /** Replaces the cues with those of a frame. */
  public PartialCues ofFrame(Candidates candidates, int frame) {
    Evidence evidence = candidates.evidence();
    long shape = keyOfGoal(candidates.goal(frame));
    int ending = APART;
    for (long rest = candidates.members(frame); rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      shape += keyOfLabel(candidates.claims().label(claim));
      ending = Math.max(ending, ending(candidates, claim));
    }
    begin(FRAME, evidence, candidates.hypothesis(frame), candidates.confidence(frame));
    long asked = Hashes.pair(shape, evidence.prompt());
    put(shape);
    put(asked);
    put(Hashes.pair(shape, lastToken));
    put(Hashes.pair(shape, lastTwo));
    put(Hashes.pair(shape, length));
    put(Hashes.pair(asked, lastToken));
    put(Hashes.pair(asked, lastThree));
    put(Hashes.pair(shape, evidence.previous()));
    put(Hashes.pair(evidence.prompt(), lastToken));
    put(Hashes.pair(Long.bitCount(candidates.members(frame)), ending));
    put(lastTwo);
    put(lastThree);
    put(length);
    put(evidence.prompt());
    put(Hashes.pair(shape, allTokens));
    put(Hashes.pair(asked, allTokens));
    long fullness = Hashes.pair(fullShapes.indexOf(shape) < 0 ? 0 : 1, ending);
    put(fullness);
    put(fullness, Calibration.high(candidates.confidence(frame)) / HIGH_SCALE);
    put(Hashes.pair(fullness, evidence.prompt()));
    return this;
  }

  /** Replaces the cues with those of a claim. */
  public PartialCues ofClaim(Candidates candidates, int claim) {
    Claims claims = candidates.claims();
    begin(CLAIM, candidates.evidence(), 0, claims.probability(claim));
    int ending = ending(candidates, claim);
    long placed = Hashes.pair(claims.label(claim), ending);
    put(ending);
    put(placed);
    put(Hashes.pair(placed, lastWord));
    put(Hashes.pair(placed, candidates.evidence().prompt()));
    return this;
  }

  public int size() {
    return size;
  }

  public long key(int cue) {
    return keys[cue];
  }

  public float value(int cue) {
    return values[cue];
  }

  /** Starts with the cues that frames and claims share. */
  private void begin(int newKind, Evidence evidence, int hypothesis, float confidence) {
    Sentences sentences = evidence.sentences();
    Words words = evidence.words();
    int start = sentences.boundary(hypothesis);
    int end = sentences.boundary(hypothesis + 1);
    length = Math.min(LONG, end - start - 1);
    lastWord = length == 0 ? -1 : sentences.wordToken(words.limit(hypothesis) - 1);
    lastToken = sentences.token(end - 1);
    lastTwo = Hashes.pair(sentences.token(Math.max(start, end - 2)), lastToken);
    lastThree = Hashes.pair(sentences.token(Math.max(start, end - 3)), lastTwo);
    allTokens = 0;
    for (int at = start; at < end; at++) {
      allTokens = Hashes.pair(allTokens, sentences.token(at));
    }
    kind = newKind;
    size = 0;
    put(0);
    put(0, Calibration.low(confidence));
    put(0, Calibration.high(confidence) / HIGH_SCALE);
    put(words.hypotheses() > 1 ? 1 : 0);
    put(lastToken);
    put(Hashes.pair(lastToken, lastWord));
  }

  /** Whether the next word could be part of a claim's value. */
  static boolean mayGrow(Candidates candidates, int claim) {
    return ending(candidates, claim) == GROWING;
  }

  /** Whether a claim's value takes in the last word, so that the next one may change it. */
  private static int ending(Candidates candidates, int claim) {
    int index = candidates.claims().heardValue(claim);
    if (index == Claims.NO_VALUE) {
      return APART;
    }
    Evidence evidence = candidates.evidence();
    HeardValue value = evidence.values().get(index);
    if (value.hypothesis() < 0 || value.to() < evidence.words().limit(value.hypothesis())) {
      return APART;
    }
    return value.isOpen() || evidence.lexicon().listing(value.type()) == null ? GROWING : LISTED;
  }

  private void put(long what) {
    put(what, 1);
  }

  private void put(long what, float value) {
    keys[size] = Hashes.pair(kind + size, what);
    values[size++] = value;
  }
}
