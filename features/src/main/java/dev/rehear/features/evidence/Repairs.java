package dev.rehear.features.evidence;

import dev.rehear.features.cues.Cue;
import dev.rehear.features.cues.CueMarks;
import dev.rehear.features.cues.CueTable;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.HeardValues;

/**
 * Takes out of each hypothesis a value that the caller took back, so that every later stage reads
 * the sentence as it was meant. Reusable, not thread-safe, and allocates only to grow.
 *
 * <pre>
 * to checking, I mean to savings   -&gt;  to savings
 * fifty euros, no, sixty           -&gt;  sixty euros
 * not savings, checking            -&gt;  checking
 * </pre>
 *
 * A value goes only where another of its type takes its place. What is less plain stays as it was
 * said, and casts doubt on the frame.
 */
final class Repairs {
  private static final int NONE = -1;

  /** What may lead up to a correction, and goes with it: the "no" of "no, perdón". */
  private static final int PREAMBLE = Cue.maskOf(Cue.FILLER, Cue.DENIAL);

  /** Each signal costs a pass over the mentions, so a huge list has only its first ones weighed. */
  private static final int MOST_SIGNALS = 64;

  private final CueTable table;
  private final Words words;
  private final Words spare;
  private final HeardValues values;
  private final CueMarks marks;
  private final Sentences sentences;

  /** The words to keep, in order, and for each {@link Words#OWN_PLACE} or its place in the text. */
  private int[] kept = new int[0];

  private int[] places = new int[0];
  private int size;

  /** The first word that is neither kept nor dropped yet. */
  private int next;

  private int firstRepaired;

  Repairs(Evidence evidence) {
    table = evidence.lexicon().cues();
    words = evidence.words();
    spare = evidence.lexicon().tokenizer().newWords();
    values = evidence.values();
    marks = evidence.cues();
    sentences = evidence.sentences();
  }

  /** Makes the first repair in each hypothesis, and returns whether there was any. */
  boolean apply() {
    if (values.mentions() < 2 || !marks.hasAny(Cue.CORRECTS | Cue.EXCLUDES)) {
      return false;
    }
    size = 0;
    next = 0;
    int repaired = NONE;
    for (int s = 0, weighed = 0; s < marks.signals() && weighed < MOST_SIGNALS; s++) {
      int from = marks.from(s);
      int kinds = marks.signalAt(from) & (Cue.CORRECTS | Cue.EXCLUDES);
      if (kinds != 0
          && words.hypothesis(from) > repaired
          && !sentences.isOneValue(from, marks.to(s))) {
        weighed++;
        boolean excludes = (kinds & Cue.EXCLUDES) != 0 && !isInterjection(s, kinds);
        if (excludes ? exclude(s, kinds) : correct(s, kinds & Cue.CORRECTS)) {
          firstRepaired = repaired == NONE ? words.hypothesis(from) : firstRepaired;
          repaired = words.hypothesis(from);
        }
      }
    }
    if (repaired == NONE) {
      return false;
    }
    keepUpTo(words.size());
    words.select(kept, places, size, spare);
    return true;
  }

  /** The first hypothesis that was last repaired. */
  int firstRepaired() {
    return firstRepaired;
  }

  /** Where one word is both "no" and "not", a comma after it makes it "no": "pollo, no, atún". */
  private boolean isInterjection(int signal, int kinds) {
    return (kinds & Cue.CORRECTS) != 0
        && marks.to(signal) < limit(signal)
        && words.followsComma(marks.to(signal));
  }

  /** Drops "not savings" if the hypothesis has another account. */
  private boolean exclude(int signal, int kinds) {
    int excluded = valueAfter(signal, 0);
    if (excluded == NONE || !allows(excluded, kinds) || !hasSubstitute(excluded)) {
      return false;
    }
    keepUpTo(marks.from(signal));
    next = to(excluded);
    if (next < limit(signal) && marks.is(next, Cue.FILLER.bit()) && valueAt(next) == NONE) {
      next++; // "not this but that"
    }
    return true;
  }

  /** Puts the value after "I mean" in the place of the one that it corrects. */
  private boolean correct(int signal, int kinds) {
    int meant = valueAfter(signal, Cue.CORRECTS);
    int slip = meant == NONE ? NONE : slipBefore(signal, meant);
    if (slip == NONE || !allows(slip, kinds)) {
      return false;
    }
    // A bare number keeps the slip's other words, such as its month or its currency.
    boolean bare = onlyHas(from(meant), to(meant), Cue.NUMERAL.bit() | CueMarks.LINKS);
    int numberFrom = from(slip);
    int numberTo = to(slip);
    if (bare && first(from(slip), to(slip), Cue.NUMERAL.bit()) < to(slip)) {
      numberFrom = first(from(slip), to(slip), Cue.NUMERAL.bit());
      while (!marks.is(numberTo - 1, Cue.NUMERAL.bit())) {
        numberTo--;
      }
      if (!onlyHas(numberFrom, numberTo, Cue.NUMERAL.bit() | Cue.JOINER.bit())) {
        return false;
      }
    }
    int start =
        numberFrom > from(slip) ? first(from(meant), to(meant), Cue.NUMERAL.bit()) : from(meant);
    int lead = linksStart(from(slip));
    keepUpTo(lead);
    next = to(slip);
    keepUpTo(onlyHas(to(slip), marks.from(signal), PREAMBLE) ? next : marks.from(signal));
    if (role(slip) == 0 && role(meant) != 0) {
      next = linksStart(from(meant));
      keepUpTo(from(meant));
    } else if (start > from(meant) || !marks.is(start, Cue.ROLE.bit())) {
      carry(lead, from(slip), words.textStart(start));
    }
    carry(from(slip), numberFrom, words.textStart(start));
    next = start;
    keepUpTo(to(meant));
    carry(numberTo, to(slip), words.textEnd(to(meant) - 1));
    return true;
  }

  /** The longest mention that follows a signal, across links and further signals of these kinds. */
  private int valueAfter(int signal, int moreSignals) {
    for (int w = marks.to(signal);
        w < Math.min(limit(signal), marks.to(signal) + CueMarks.REACH);
        w++) {
      int mention = valueAt(w);
      // "Oh" and "a" may be read as numbers, but are seldom meant so.
      boolean link = marks.is(w, CueMarks.LINKS | moreSignals);
      if (mention != NONE && !(link && to(mention) == w + 1)) {
        return mention;
      }
      if (!link) {
        break;
      }
    }
    return NONE;
  }

  private int valueAt(int word) {
    int longest = NONE;
    for (int m = 0; m < values.mentions(); m++) {
      if (from(m) == word && (longest == NONE || to(m) > to(longest))) {
        longest = m;
      }
    }
    return longest;
  }

  /** The last mention before a signal that has the type of the meant one, and no other role. */
  private int slipBefore(int signal, int meant) {
    int first = words.first(values.mentionHypothesis(meant));
    long types = typesOf(meant);
    long role = role(meant);
    int slip = NONE;
    for (int m = 0; m < values.mentions(); m++) {
      boolean later =
          slip == NONE || to(m) > to(slip) || (to(m) == to(slip) && from(m) < from(slip));
      if (from(m) >= first && to(m) <= marks.from(signal) && later && isRival(m, types)) {
        slip = role == 0 || role(m) == 0 || role(m) == role ? m : slip;
      }
    }
    return slip;
  }

  private boolean hasSubstitute(int excluded) {
    long types = typesOf(excluded);
    for (int m = 0; m < values.mentions(); m++) {
      if (values.mentionHypothesis(m) == values.mentionHypothesis(excluded)
          && (to(m) <= from(excluded) || from(m) >= to(excluded))
          && isRival(m, types)
          && (marks.signalBefore(from(m)) & Cue.EXCLUDES) == 0
          && !Cue.ALTERNATIVE.isIn(marks.signalBefore(from(m)))) {
        return true;
      }
    }
    return false;
  }

  private boolean isRival(int mention, long types) {
    return (types >>> values.mentionValue(mention).type() & 1) != 0
        && !onlyHas(from(mention), to(mention), CueMarks.LINKS);
  }

  /** The types that read a mention's very words, as bits by their number modulo 64. */
  private long typesOf(int mention) {
    long types = 0;
    for (int m = 0; m < values.mentions(); m++) {
      types |=
          from(m) == from(mention) && to(m) == to(mention)
              ? 1L << values.mentionValue(m).type()
              : 0;
    }
    return types;
  }

  private boolean allows(int mention, int kinds) {
    return (table.repairs(values.mentionValue(mention).type()) & kinds) != 0;
  }

  /** The hash of the word that says which part a mention plays, such as "from"; or 0. */
  private long role(int mention) {
    long role = 0;
    for (int w = linksStart(from(mention)); w < to(mention) && marks.is(w, CueMarks.LINKS); w++) {
      role = marks.is(w, Cue.ROLE.bit()) ? words.hash(w) : role;
    }
    return role;
  }

  /** Where the links before a word start. */
  private int linksStart(int word) {
    int first = Math.max(words.first(words.hypothesis(word)), word - CueMarks.REACH);
    int start = word;
    while (start > first && marks.signalAt(start - 1) == 0 && marks.is(start - 1, CueMarks.LINKS)) {
      start--;
    }
    return start;
  }

  private int first(int from, int to, int kinds) {
    int w = from;
    while (w < to && !marks.is(w, kinds)) {
      w++;
    }
    return w;
  }

  private boolean onlyHas(int from, int to, int kinds) {
    int w = from;
    while (w < to && marks.is(w, kinds)) {
      w++;
    }
    return w == to;
  }

  private void keepUpTo(int limit) {
    for (; next < limit; next++) {
      keep(next, Words.OWN_PLACE);
    }
  }

  /** Keeps some earlier words here, taking up no room in the text. */
  private void carry(int from, int to, int place) {
    for (int w = from; w < to; w++) {
      keep(w, place);
    }
  }

  private void keep(int word, int place) {
    kept = Capacity.ensure(kept, size + 1);
    places = Capacity.ensure(places, size + 1);
    kept[size] = word;
    places[size++] = place;
  }

  private int from(int mention) {
    return values.mentionFrom(mention);
  }

  private int to(int mention) {
    return values.mentionTo(mention);
  }

  private int limit(int signal) {
    return words.limit(words.hypothesis(marks.from(signal)));
  }
}
