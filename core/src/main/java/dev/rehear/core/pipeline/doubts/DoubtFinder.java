package dev.rehear.core.pipeline.doubts;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.cues.Cue;
import dev.rehear.features.cues.CueMarks;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.values.HeardValue;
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
  private static final int EXCLUDES = Cue.maskOf(Cue.EXCLUSION, Cue.REPLACEMENT);
  private static final int CORRECTS = Cue.maskOf(Cue.CORRECTION, Cue.DENIAL);
  private static final int EXTENDS = Cue.maskOf(Cue.NUMERAL, Cue.QUANTITY);

  /**
   * Each signal may cost a pass over the mentions, so a huge list has only its first ones weighed.
   */
  private static final int MOST_SIGNALS = 256;

  /** The detail that stands for all words which are not told apart. */
  private static final long ANY_WORD = 1;

  private final Candidates candidates;
  private final Claims claims;
  private final Evidence evidence;
  private final Words words;
  private final HeardValues values;
  private final CueMarks marks;
  private final Explained explained;
  private final Keywords keywords;
  private final float cueWeight;
  private final float saidDistance;
  private final float spelledDistance;
  private final float clearWeight;
  private final float unknownShare;
  private long members;
  private int goal;
  private long doubtedClaims;

  /** Knows the settings in which the user's own turns have a doubt's cue, and so explain it. */
  @FunctionalInterface
  public interface Explained {
    /** The arguments are those of {@link Doubt#key}. */
    boolean test(Doubt doubt, int subject, long detail);
  }

  public DoubtFinder(Candidates candidates, Explained explained, Keywords keywords) {
    this.candidates = candidates;
    this.explained = explained;
    this.keywords = keywords;
    claims = candidates.claims();
    evidence = candidates.evidence();
    words = evidence.words();
    values = evidence.values();
    marks = evidence.cues();
    cueWeight = evidence.tuning().get(Constant.DOUBT_CUE_WEIGHT);
    saidDistance = evidence.tuning().get(Constant.DOUBT_SAID_DISTANCE);
    spelledDistance = evidence.tuning().get(Constant.DOUBT_SPELLED_DISTANCE);
    clearWeight = evidence.tuning().get(Constant.DOUBT_CLEAR_WEIGHT);
    unknownShare = evidence.tuning().get(Constant.DOUBT_UNKNOWN_SHARE);
  }

  /** The doubts about a candidate. The goal {@code none} claims nothing, and so has none. */
  public int find(int candidate) {
    doubtedClaims = 0;
    if (candidates.goal(candidate) == Schema.NONE) {
      return 0;
    }
    members = candidates.members(candidate);
    goal = candidates.goal(candidate);
    int hypothesis = candidates.hypothesis(candidate);
    int doubts = ofCues(hypothesis) | ofWords(hypothesis) | ofLeftOvers(hypothesis);
    doubtedClaims = doubts == 0 ? 0 : members;
    for (long rest = members; rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      int own =
          claims.heardValue(claim) == Claims.NO_VALUE
              ? 0
              : ofValue(claims.label(claim), values.get(claims.heardValue(claim)));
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
    members = candidates.members(candidate);
    return isInValue(from, to);
  }

  private int ofWords(int hypothesis) {
    int doubts = 0;
    for (int w = words.first(hypothesis); w < words.limit(hypothesis); w++) {
      int doubt = keywords.doubt(goal, words.hash(w));
      doubts |= doubt == 0 || isInValue(w, w + 1) ? 0 : doubt;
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
          && !isInValue(from, from + 1)
          && !isInValue(to - 1, to)
          && marks.is(to - 1, Cue.NUMERAL.bit())
          && !marks.is(to - 1, Cue.LOOK_ALIKE.bit())) {
        return unlessExplained(Doubt.LEFT_OVER, goal, 0);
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
      if (signal >= 0) {
        doubts |= unlessExplained(doubt, goal, 0) & unlessLikeAnExample(doubt, signal);
      }
    }
    return doubts;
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
    return unlessExplained(doubt, goal, isInValue(word, word + 1) ? ANY_WORD : detail(word));
  }

  /** A word that the model does not know may be a caller's own, of which it keeps no hash. */
  private long detail(int word) {
    return evidence.sentences().wordToken(word) == Lexicon.UNKNOWN ? ANY_WORD : words.hash(word);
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
      } else if (isInValue(from, marks.to(s))) {
        weight = Float.NEGATIVE_INFINITY; // the others have it in the value too
      } else {
        return s;
      }
    }
    return weight >= cueWeight ? first : -1;
  }

  private int ofValue(int label, HeardValue value) {
    if (value.hypothesis() < 0 || value.from() == value.to()) {
      return 0;
    }
    Listing listing = evidence.lexicon().listing(value.type());
    int doubts =
        misplacement(label, value)
            | (listing == null ? extension(label, value) | likeness(label, value) : 0);
    // Spelling is garbled far more than speech, unless the recognizer saw no alternative.
    boolean garbled = listing != null && listing.spelled() && evidence.weight(0) < clearWeight;
    float allowed = garbled ? spelledDistance : saidDistance;
    if (!Float.isNaN(value.nearEvidence()) && value.distance() > allowed) {
      doubts |= Doubt.UNLISTED.bit();
    }
    if (marks.hasAny(EXCLUDES | CORRECTS | Cue.ALTERNATIVE.bit())) {
      int before = marks.signalBefore(value.from());
      int after = marks.signalAfter(value.to() - 1);
      boolean goesOn = value.to() + 1 < words.limit(value.hypothesis());
      doubts |= (before & EXCLUDES) == 0 ? 0 : unlessExplained(Doubt.EXCLUDED, label, goal);
      doubts |= (after & CORRECTS) == 0 || !goesOn ? 0 : unlessExplained(Doubt.CORRECTED, label, 0);
      doubts |=
          Cue.ALTERNATIVE.isIn(before | after) ? unlessExplained(Doubt.UNDECIDED, label, 0) : 0;
    }
    return doubts;
  }

  private int misplacement(int label, HeardValue value) {
    int[] labels = evidence.schema().roles(value.type());
    long role = labels.length > 1 ? marks.roleBefore(value.from()) : 0;
    if (role != 0 && !explained.test(Doubt.MISPLACED, label, role)) {
      for (int other : labels) {
        if (explained.test(Doubt.MISPLACED, other, role)) {
          return Doubt.MISPLACED.bit();
        }
      }
    }
    return 0;
  }

  private int likeness(int label, HeardValue value) {
    int before = value.from() - 1;
    if (value.to() > value.from() + 1
        || before < words.first(value.hypothesis())
        || marks.is(before, CueMarks.LINKS)
        || marks.signalAt(before) != 0
        || isInValue(before, value.from())) {
      return 0;
    }
    int doubt = unlessExplained(Doubt.LOOK_ALIKE, label, detail(before));
    return marks.is(value.from(), Cue.LOOK_ALIKE.bit()) ? doubt : 0;
  }

  private int extension(int label, HeardValue value) {
    return extension(label, value.hypothesis(), value.from() - 1, -1)
        | extension(label, value.hypothesis(), value.to(), 1);
  }

  /** Looks outwards from a value, across links, for a word that would make it another. */
  private int extension(int label, int hypothesis, int start, int step) {
    for (int w = start, left = CueMarks.REACH;
        w >= words.first(hypothesis) && w < words.limit(hypothesis) && left > 0;
        w += step, left--) {
      if (marks.is(w, EXTENDS)) {
        long word = marks.is(w, Cue.NUMERAL.bit()) ? 0 : words.hash(w);
        return isInValue(w, w + 1) ? 0 : unlessExplained(Doubt.EXTENDED, label, word);
      }
      if (!marks.is(w, CueMarks.LINKS)) {
        break;
      }
    }
    return 0;
  }

  private boolean isInValue(int from, int to) {
    for (long rest = members; rest != 0; rest &= rest - 1) {
      int heard = claims.heardValue(Long.numberOfTrailingZeros(rest));
      if (heard != Claims.NO_VALUE && values.covers(values.get(heard), from, to)) {
        return true;
      }
    }
    return false;
  }

  private int unlessExplained(Doubt doubt, int subject, long detail) {
    return explained.test(doubt, subject, detail) ? 0 : doubt.bit();
  }
}
