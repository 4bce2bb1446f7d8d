package dev.rehear.features.values.near;

import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import java.util.Arrays;

/**
 * Aligns a list's likeliest phrases with some words of one hypothesis, and adds those that beat
 * chance to the list's {@link Matches}. Reusable, not thread-safe, and allocates only to grow.
 */
final class PhraseSearch {
  private static final float NATS_PER_COST = EditCosts.NATS / EditCosts.UNIT;

  private final int mostHypotheses;
  private final int leastHypotheses;
  private final int wordShortlist;
  private final int saidShortlist;
  private final int seedBeam;
  private final int slack;
  private final int regrouping;
  private final float leftoverEvidence;

  /** Two for each hypothesis, said and spelled, which the search of a second type finds ready. */
  private final SymbolLattice[] lattices;

  private final SymbolLattice around = new SymbolLattice();
  private final SymbolLattice nearby = new SymbolLattice();
  private final Shortlist shortlist = new Shortlist();
  private final Aligner aligner = new Aligner();
  private int pair;
  private int first;
  private int limit;
  private Manner manner = Manner.SAID;

  PhraseSearch(Tuning tuning) {
    mostHypotheses = tuning.count(Constant.NEAR_HYPOTHESES);
    leastHypotheses = tuning.count(Constant.NEAR_LEAST_HYPOTHESES);
    wordShortlist = tuning.count(Constant.NEAR_WORD_SHORTLIST);
    saidShortlist = tuning.count(Constant.NEAR_SAID_SHORTLIST);
    seedBeam = tuning.count(Constant.NEAR_SEED_BEAM);
    slack = tuning.count(Constant.NEAR_SLACK);
    regrouping = (int) (EditCosts.UNIT * tuning.get(Constant.NEAR_REGROUPING));
    leftoverEvidence = tuning.get(Constant.JOINT_LEFTOVER_EVIDENCE);
    lattices = new SymbolLattice[2 * mostHypotheses];
    Arrays.setAll(lattices, i -> new SymbolLattice());
  }

  /** How many hypotheses are worth a search: those before the faint ones, or the very first. */
  int hypothesesToSearch(Words words, int firstFaint) {
    int wanted = Math.min(Math.max(firstFaint, leastHypotheses), mostHypotheses);
    return Math.min(words.hypotheses(), wanted);
  }

  /** Sets the words that the next searches read, and how they were given. */
  void aim(int hypothesis, int from, int to, Manner given) {
    pair = 2 * hypothesis % lattices.length;
    first = from;
    limit = to;
    manner = given;
  }

  /** Aligns up to so many phrases with the words, read in each way that they may be meant. */
  void search(NearIndex index, LetterConfusions confusions, Words words, int wanted, Matches into) {
    int said = Math.min(wanted, saidShortlist * Math.max(1, limit - first));
    search(index, confusions, words, wanted, said, 0, into);
  }

  /**
   * The same for words that another list's value leaves over. They are likely a value however badly
   * they were heard, so more phrases are tried and less is asked of them.
   */
  void searchLeftover(
      NearIndex index, LetterConfusions confusions, Words words, int wanted, Matches into) {
    int earlier = into.count();
    search(index, confusions, words, wanted, wanted, leftoverEvidence, into);
    into.dropRepeats(earlier);
  }

  /** Aligns a few phrases with the spans that cover one word, read as words and not spelled. */
  void searchAround(
      NearIndex index, LetterConfusions confusions, Words words, int word, Matches into) {
    int start = words.first(words.hypothesis(word));
    int end = words.limit(words.hypothesis(word));
    // A word's neighbours tell apart the longer phrases that share it.
    int reach = index.hasSharedWords() ? 1 : 0;
    nearby.read(
        words, Math.max(start, word - reach), Math.min(end, word + 1 + reach), confusions, false);
    shortlist.pick(index, nearby, wordShortlist);
    EditCosts costs = confusions.costs(false);
    for (int rank = 0; rank < shortlist.size(); rank++) {
      int longest = index.length(shortlist.phrase(rank)) + slack;
      int from = word;
      while (from > start && words.end(word) - words.start(from - 1) <= longest) {
        from--;
      }
      int to = word + 1;
      while (to < end && words.end(to) - words.start(word) <= longest) {
        to++;
      }
      around.read(words, from, to, confusions, false);
      aligner.align(index, shortlist.phrase(rank), around, costs, word - from);
      describe(into.next(), index, shortlist.phrase(rank), around, costs, words);
      into.keepAbove(0);
    }
  }

  private void search(
      NearIndex index,
      LetterConfusions confusions,
      Words words,
      int spelledPhrases,
      int saidPhrases,
      float leastEvidence,
      Matches into) {
    if (manner != Manner.SAID) {
      SymbolLattice readings = lattices[pair].read(words, first, limit, confusions, true);
      shortlist.pick(index, readings, spelledPhrases);
      shortlist.narrow(index, seedBeam);
      alignShortlist(index, readings, confusions.costs(true), words, leastEvidence, into);
    }
    if (manner != Manner.SPELLED) {
      SymbolLattice readings = lattices[pair + 1].read(words, first, limit, confusions, false);
      shortlist.pick(index, readings, saidPhrases);
      alignShortlist(index, readings, confusions.costs(false), words, leastEvidence, into);
    }
  }

  private void alignShortlist(
      NearIndex index,
      SymbolLattice readings,
      EditCosts costs,
      Words words,
      float leastEvidence,
      Matches into) {
    aligner.alignAll(index, shortlist, readings, costs);
    for (int rank = 0; rank < shortlist.size(); rank++) {
      aligner.choose(rank, readings, costs);
      describe(into.next(), index, shortlist.phrase(rank), readings, costs, words);
      into.keepAbove(leastEvidence);
    }
  }

  /** Fills a match in from the last alignment. */
  private void describe(
      Match match,
      NearIndex index,
      int phrase,
      SymbolLattice readings,
      EditCosts costs,
      Words words) {
    match.phrase = phrase;
    match.spelled = readings.spelled();
    match.from = readings.first() + aligner.from();
    match.to = readings.first() + aligner.to();
    int regrouped = Math.abs(match.to - match.from - index.words(phrase));
    int symbols = index.length(phrase);
    if (match.spelled) {
      // Only the phrase's own words are at no distance.
      match.cost = Math.max(aligner.cost(), Math.min(regrouped, 1));
    } else {
      match.cost = aligner.cost() + regrouped * regrouping;
      symbols = Math.min(symbols, words.start(match.to) - words.start(match.from));
    }
    match.evidence = (costs.gain() * symbols - match.cost) * NATS_PER_COST;
  }
}
