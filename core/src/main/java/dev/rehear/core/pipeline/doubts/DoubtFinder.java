package dev.rehear.core.pipeline.doubts;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.cues.Cue;
import dev.rehear.features.cues.CueMarks;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.values.HeardValues;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Finds what a candidate leaves unexplained. Training shows it the references, and keeps the keys
 * of what it finds there as explained. Belongs to one pipeline, and allocates nothing.
 */
public final class DoubtFinder {
  private static final Doubt[] OF_SENTENCES =
      Stream.of(Doubt.values()).filter(doubt -> doubt.cue() != null).toArray(Doubt[]::new);
  private static final int SENTENCE_CUES =
      Cue.maskOf(Stream.of(OF_SENTENCES).map(Doubt::cue).toArray(Cue[]::new));
  private static final int OPENERS = Cue.maskOf(Cue.INQUIRY, Cue.QUESTION);

  /**
   * Each signal may cost a pass over the mentions, so a huge list has only its first ones weighed.
   */
  private static final int MOST_SIGNALS = 256;

  private final Candidates candidates;
  private final Claims claims;
  private final Evidence evidence;
  private final Words words;
  private final HeardValues values;
  private final CueMarks marks;
  private final Explained explained;
  private final Keywords keywords;
  private final float cueWeight;
  private final float unknownShare;
  private final FrameWords frame;
  private final ValueDoubts valueDoubts;
  private int goal;
  private long doubtedClaims;

  public DoubtFinder(Candidates candidates, Explained explained, Keywords keywords) {
    this.candidates = candidates;
    this.explained = explained;
    this.keywords = keywords;
    claims = candidates.claims();
    evidence = candidates.evidence();
    words = evidence.words();
    values = evidence.values();
    marks = evidence.cues();
    frame = new FrameWords(candidates);
    valueDoubts = new ValueDoubts(evidence, frame, explained);
    cueWeight = evidence.tuning().get(Constant.DOUBT_CUE_WEIGHT);
    unknownShare = evidence.tuning().get(Constant.DOUBT_UNKNOWN_SHARE);
  }

  /** The doubts about a candidate. The goal {@code none} claims nothing, and so has none. */
  public int find(int candidate) {
    doubtedClaims = 0;
    if (candidates.goal(candidate) == Schema.NONE) {
      return 0;
    }
    long members = candidates.members(candidate);
    frame.of(members);
    goal = candidates.goal(candidate);
    int hypothesis = candidates.hypothesis(candidate);
    int doubts = ofCues(hypothesis) | ofWords(hypothesis) | ofLeftOvers(hypothesis);
    doubtedClaims = doubts == 0 ? 0 : members;
    for (long rest = members; rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      int own =
          claims.heardValue(claim) == Claims.NO_VALUE
              ? 0
              : valueDoubts.find(goal, claims.label(claim), values.get(claims.heardValue(claim)));
      doubts |= own;
      doubtedClaims |= own == 0 ? 0 : 1L << claim;
    }
    return doubts;
  }

  /** The claims that the doubts last found are about. */
  long doubtedClaims() {
    return doubtedClaims;
  }

  /** Whether some words lie within one of a candidate's values. */
  boolean isInValue(int candidate, int from, int to) {
    return frame.of(candidates.members(candidate)).isInValue(from, to);
  }

  private int ofWords(int hypothesis) {
    if (keywords.isEmpty()) {
      return 0;
    }
    int doubts = 0;
    for (int w = words.first(hypothesis); w < words.limit(hypothesis); w++) {
      int doubt = keywords.doubt(goal, words.hash(w));
      doubts |= doubt == 0 || frame.isInValue(w, w + 1) ? 0 : doubt;
    }
    return Doubt.REPORTED.isIn(doubts) && explained.test(Doubt.REPORTED, goal, 0)
        ? doubts & ~Doubt.REPORTED.bit()
        : doubts;
  }

  /** Such as the amount in "yes, but make it sixty". Listed values are too often plain words. */
  private int ofLeftOvers(int hypothesis) {
    for (int m = 0; m < Math.min(values.mentions(), MOST_SIGNALS); m++) {
      int from = values.mentionFrom(m);
      int to = values.mentionTo(m);
      if (values.mentionHypothesis(m) == hypothesis
          && evidence.lexicon().listing(values.mentionValue(m).type()) == null
          && !values.mentionValue(m).isOpen()
          && from < to
          && !frame.isInValue(from, from + 1)
          && !frame.isInValue(to - 1, to)
          && marks.is(to - 1, Cue.NUMERAL.bit())
          && !marks.is(to - 1, Cue.LOOK_ALIKE.bit())) {
        return explained.unless(Doubt.LEFT_OVER, goal, 0);
      }
    }
    return 0;
  }

  private int ofCues(int hypothesis) {
    int unknowns = words.unknowns(hypothesis);
    int length = unknowns + words.limit(hypothesis) - words.first(hypothesis);
    int doubts = unknowns > unknownShare * length ? Doubt.OUT_OF_GRAMMAR.bit() : 0;
    for (int i = 0; i < OF_SENTENCES.length && marks.hasAny(SENTENCE_CUES); i++) {
      Doubt doubt = OF_SENTENCES[i];
      int cue = Objects.requireNonNull(doubt.cue()).bit();
      int signal = marks.hasAny(cue) ? findSaid(cue, hypothesis) : -1;
      if (signal >= 0 && !(doubt == Doubt.DENIED && opensACorrection(signal))) {
        doubts |= explained.unless(doubt, goal, 0) & unlessLikeAnExample(doubt, signal);
      }
    }
    return doubts;
  }

  /** The "no" of "no, sixty dollars" answers the prompt, and denies nothing that follows. */
  private boolean opensACorrection(int signal) {
    int next = marks.to(signal);
    return marks.opens(marks.from(signal))
        && next < words.limit(words.hypothesis(next - 1))
        && words.followsComma(next)
        && frame.hasValue();
  }

  /**
   * A rare cue may turn a request round, so it is explained only as the examples use it: "cancel my
   * card" says nothing of "unblock my card", nor "I don't want a machine" of "I don't want an
   * agent".
   */
  private int unlessLikeAnExample(Doubt doubt, int signal) {
    if (!doubt.turnsRound()) {
      return doubt.bit();
    }
    int word =
        doubt == Doubt.REFUSED
            ? words.limit(words.hypothesis(marks.from(signal))) - 1
            : marks.to(signal) - 1;
    return explained.unless(
        doubt, goal, frame.isInValue(word, word + 1) ? FrameWords.ANY_WORD : frame.detail(word));
  }

  /**
   * The first signal of a cue that stands outside the values, in the frame's own hypothesis or in
   * enough others; or -1.
   */
  private int findSaid(int cue, int hypothesis) {
    float weight = 0;
    int first = -1;
    int counted = -1;
    for (int s = 0; s < Math.min(marks.signals(), MOST_SIGNALS); s++) {
      int from = marks.from(s);
      int h = words.hypothesis(from);
      if ((marks.signalAt(from) & cue) == 0
          || h == counted
          || ((cue & OPENERS) != 0 && !marks.opens(from))) {
        continue;
      }
      if (h != hypothesis) {
        weight += evidence.weight(h);
        counted = h;
        first = first < 0 ? s : first;
      } else if (frame.isInValue(from, marks.to(s))) {
        weight = Float.NEGATIVE_INFINITY; // the others have it in the value too
      } else {
        return s;
      }
    }
    return weight >= cueWeight ? first : -1;
  }
}
