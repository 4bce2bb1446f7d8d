package dev.rehear.features.values.near;

import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.ValueSink;
import java.util.Arrays;

/**
 * Finds the few values of a list that are nearest to what a recognizer heard.
 *
 * <p>A workspace for any index: reusable, not thread-safe, and it allocates only to grow. Each
 * value is reported once, strongest first, with its best span. While the sink takes a value, {@link
 * #belief}, {@link #evidence}, {@link #lead}, {@link #hypothesis} and {@link #phrase} say more of
 * it.
 */
public final class NearMatcher {

  private static final float NATS_PER_COST = EditCosts.NATS / EditCosts.UNIT;

  /** The cost of one likely mishearing. */
  private static final int SLIP = EditCosts.UNIT / 2;

  private final int mostHypotheses;
  private final int leastHypotheses;
  private final int mostReported;
  private final int laterShortlist;
  private final int wordShortlist;
  private final int saidShortlist;
  private final int seedBeam;
  private final int slack;
  private final int regrouping;
  private final double chance;
  private final double settled;

  /** Two for each hypothesis, said and spelled, which the search of a second type finds ready. */
  private final SymbolLattice[] lattices;

  private final SymbolLattice around = new SymbolLattice();
  private final SymbolLattice nearby = new SymbolLattice();
  private final Shortlist shortlist = new Shortlist();
  private final Aligner aligner = new Aligner();
  private final Match[] aligned = new Match[2 * Shortlist.CAPACITY];
  private final Match[] matches;
  private int alignedCount;
  private Manner manner = Manner.SAID;
  private int size;
  private int current;

  /** Makes an empty workspace. */
  public NearMatcher(Tuning tuning) {
    mostHypotheses = tuning.count(Constant.NEAR_HYPOTHESES);
    leastHypotheses = tuning.count(Constant.NEAR_LEAST_HYPOTHESES);
    mostReported = tuning.count(Constant.NEAR_REPORTED);
    laterShortlist = tuning.count(Constant.NEAR_LATER_SHORTLIST);
    wordShortlist = tuning.count(Constant.NEAR_WORD_SHORTLIST);
    saidShortlist = tuning.count(Constant.NEAR_SAID_SHORTLIST);
    seedBeam = tuning.count(Constant.NEAR_SEED_BEAM);
    slack = tuning.count(Constant.NEAR_SLACK);
    regrouping = (int) (EditCosts.UNIT * tuning.get(Constant.NEAR_REGROUPING));
    chance = tuning.get(Constant.NEAR_CHANCE);
    settled = tuning.get(Constant.NEAR_SETTLED);
    lattices = new SymbolLattice[2 * mostHypotheses];
    Arrays.setAll(lattices, i -> new SymbolLattice());
    matches = new Match[mostHypotheses * aligned.length];
    Arrays.setAll(aligned, i -> new Match());
    Arrays.setAll(matches, i -> new Match());
  }

  /** Reports the values nearest to any span of the list's first few hypotheses. */
  public void find(NearIndex index, LetterConfusions confusions, Words words, ValueSink sink) {
    find(index, confusions, words, words.hypotheses(), sink);
  }

  /**
   * The same, passing over the hypotheses from a faint one on, unless it is among the very first.
   */
  public void find(
      NearIndex index, LetterConfusions confusions, Words words, int firstFaint, ValueSink sink) {
    size = 0;
    int wanted = Math.min(Math.max(firstFaint, leastHypotheses), mostHypotheses);
    for (int h = 0; h < Math.min(words.hypotheses(), wanted); h++) {
      search(index, confusions, words, h, h == 0 ? Shortlist.CAPACITY : laterShortlist);
      pool(index, h, 1.0 / (1 + h));
      if (isSettled(index, words, h)) {
        break;
      }
    }
    report(sink);
  }

  /** Reports the values nearest to any span of one hypothesis. */
  public void findIn(
      NearIndex index, LetterConfusions confusions, Words words, int hypothesis, ValueSink sink) {
    size = 0;
    search(index, confusions, words, hypothesis, wordShortlist);
    pool(index, hypothesis, 1);
    report(sink);
  }

  /** Reports the values nearest to the spans that cover one word, read as words and not spelled. */
  public void findAround(
      NearIndex index, LetterConfusions confusions, Words words, int word, ValueSink sink) {
    size = 0;
    alignedCount = 0;
    int hypothesis = words.hypothesis(word);
    int first = words.first(hypothesis);
    int limit = words.limit(hypothesis);
    // A word's neighbours tell apart the longer phrases that share it.
    int reach = index.hasSharedWords() ? 1 : 0;
    nearby.read(
        words, Math.max(first, word - reach), Math.min(limit, word + 1 + reach), confusions, false);
    shortlist.pick(index, nearby, wordShortlist);
    for (int rank = 0; rank < shortlist.size(); rank++) {
      int longest = index.length(shortlist.phrase(rank)) + slack;
      int from = word;
      while (from > first && words.end(word) - words.start(from - 1) <= longest) {
        from--;
      }
      int to = word + 1;
      while (to < limit && words.end(to) - words.start(word) <= longest) {
        to++;
      }
      around.read(words, from, to, confusions, false);
      EditCosts costs = confusions.costs(false);
      aligner.align(index, shortlist.phrase(rank), around, costs, word - from);
      keep(index, shortlist.phrase(rank), false, costs, words, from);
    }
    pool(index, hypothesis, 1);
    report(sink);
  }

  /**
   * How much likelier the span is if the value was said than if it was not, in nats. Unlike the
   * distance, it tells a long match from a short one that may be chance.
   */
  public float evidence() {
    return matches[current].evidence;
  }

  /** A rough log-probability of the value, given its rivals, the list's size and all hypotheses. */
  public float belief() {
    return (float) Math.log(matches[current].belief);
  }

  /** The {@link #belief} less that of the strongest other value, or NaN if there is none. */
  public float lead() {
    int rival = current == 0 ? 1 : 0;
    return rival < size ? belief() - (float) Math.log(matches[rival].belief) : Float.NaN;
  }

  /** The hypothesis that holds the reported span. */
  public int hypothesis() {
    return matches[current].hypothesis;
  }

  /** The place of the matching phrase in the index's list. */
  public int phrase() {
    return matches[current].phrase;
  }

  /** Aligns the likeliest phrases with a hypothesis, read in each way that it may be meant. */
  private void search(
      NearIndex index, LetterConfusions confusions, Words words, int hypothesis, int wanted) {
    alignedCount = 0;
    int from = words.first(hypothesis);
    int to = words.limit(hypothesis);
    manner = index.spelled() ? Manner.of(words, from, to, confusions) : Manner.SAID;
    int pair = 2 * (hypothesis % mostHypotheses);
    if (manner != Manner.SAID) {
      SymbolLattice readings = lattices[pair].read(words, from, to, confusions, true);
      shortlist.pick(index, readings, wanted);
      shortlist.narrow(index, seedBeam);
      alignShortlist(index, readings, confusions.costs(true), words, from);
    }
    if (manner != Manner.SPELLED) {
      SymbolLattice readings = lattices[pair + 1].read(words, from, to, confusions, false);
      shortlist.pick(index, readings, Math.min(wanted, saidShortlist * Math.max(1, to - from)));
      alignShortlist(index, readings, confusions.costs(false), words, from);
    }
  }

  private void alignShortlist(
      NearIndex index, SymbolLattice readings, EditCosts costs, Words words, int first) {
    aligner.alignAll(index, shortlist, readings, costs);
    for (int rank = 0; rank < shortlist.size(); rank++) {
      aligner.choose(rank, readings, costs);
      keep(index, shortlist.phrase(rank), readings.spelled(), costs, words, first);
    }
  }

  /**
   * Whether the hypothesis just searched spells one value and leaves the later ones little to add.
   * Part of a spelling never does: a short value is often found within a longer, misheard one. Nor
   * do words that are said, for only the rest of the list tells apart those that sound alike.
   */
  private boolean isSettled(NearIndex index, Words words, int hypothesis) {
    for (int i = 0; i < alignedCount && manner != Manner.SAID; i++) {
      Match match = aligned[i];
      boolean whole = match.from == words.first(hypothesis) && match.to == words.limit(hypothesis);
      boolean plain = whole && match.cost <= SLIP;
      if (plain && match.odds * (1 - settled) > settled * index.size() * chance) {
        return true;
      }
    }
    return false;
  }

  /** Keeps the last alignment if it beats chance. The readings start at the word {@code first}. */
  private void keep(
      NearIndex index, int phrase, boolean spelled, EditCosts costs, Words words, int first) {
    Match match = aligned[alignedCount];
    match.phrase = phrase;
    match.from = first + aligner.from();
    match.to = first + aligner.to();
    int regrouped = Math.abs(match.to - match.from - index.words(phrase));
    int symbols = index.length(phrase);
    if (spelled) {
      // Only the phrase's own words are at no distance.
      match.cost = Math.max(aligner.cost(), Math.min(regrouped, 1));
    } else {
      match.cost = aligner.cost() + regrouped * regrouping;
      symbols = Math.min(symbols, words.start(match.to) - words.start(match.from));
    }
    match.evidence = (costs.gain() * symbols - match.cost) * NATS_PER_COST;
    if (match.evidence > 0 && match.from < match.to) {
      match.odds = Math.exp(match.evidence);
      alignedCount++;
    }
  }

  /** Shares a hypothesis's weight among the phrases that compete for its words, and chance. */
  private void pool(NearIndex index, int hypothesis, double weight) {
    for (int i = 0; i < alignedCount; i++) {
      Match match = aligned[i];
      double total = index.size() * chance;
      for (int other = 0; other < alignedCount; other++) {
        total += match.overlaps(aligned[other]) ? aligned[other].odds : 0;
      }
      match.hypothesis = hypothesis;
      match.belief = weight * match.odds / total;
      matchFor(index.value(match.phrase)).absorb(match);
    }
  }

  private Match matchFor(String value) {
    for (int i = 0; i < size; i++) {
      if (matches[i].value.hashCode() == value.hashCode() && matches[i].value.equals(value)) {
        return matches[i];
      }
    }
    return matches[size++].reset(value);
  }

  private void report(ValueSink sink) {
    int count = Math.min(size, mostReported);
    for (int rank = 0; rank < count; rank++) {
      for (int other = rank + 1; other < size; other++) {
        if (matches[other].belief > matches[rank].belief) {
          Match stronger = matches[other];
          matches[other] = matches[rank];
          matches[rank] = stronger;
        }
      }
    }
    for (current = 0; current < count; current++) {
      Match match = matches[current];
      sink.found(match.from, match.to, match.value, (float) match.cost / EditCosts.UNIT);
    }
    current = 0;
  }
}
