package dev.rehear.features.values.near;

import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.ValueSink;
import java.util.List;

/**
 * Finds the few values of a list that are nearest to what a recognizer heard.
 *
 * <p>A workspace for any index: reusable, not thread-safe, and it allocates only to grow. Each
 * value is reported once, strongest first, with its best span. While the sink takes a value, {@link
 * #belief}, {@link #evidence}, {@link #lead}, {@link #hypothesis} and {@link #phrase} say more of
 * it.
 */
public final class NearMatcher implements NearReport {
  private final int laterShortlist;
  private final int wordShortlist;
  private final double chance;
  private final double settled;
  private final PhraseSearch phrases;
  private final Matches matches;

  /** Makes an empty workspace. */
  public NearMatcher(Tuning tuning) {
    laterShortlist = tuning.count(Constant.NEAR_LATER_SHORTLIST);
    wordShortlist = tuning.count(Constant.NEAR_WORD_SHORTLIST);
    chance = tuning.get(Constant.NEAR_CHANCE);
    settled = tuning.get(Constant.NEAR_SETTLED);
    phrases = new PhraseSearch(tuning);
    matches = new Matches(tuning, 1);
  }

  /** A matcher of several lists at once, which shares this one's tables and so its thread. */
  public JointMatcher jointly(
      Tuning tuning, List<NearIndex> indexes, LetterConfusions confusions, Words words) {
    return new JointMatcher(tuning, phrases, indexes, confusions, words);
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
    matches.clear();
    int hypotheses = phrases.hypothesesToSearch(words, firstFaint);
    boolean done = false;
    for (int h = 0; h < hypotheses && !done; h++) {
      Manner manner = aimAt(h, index, confusions, words);
      phrases.search(
          index, confusions, words, h == 0 ? Shortlist.CAPACITY : laterShortlist, matches);
      done = manner != Manner.SAID && isSettled(index, words, h);
      matches.pool(index, h, 1.0 / (1 + h));
    }
    matches.report(0, sink);
  }

  /** Reports the values nearest to any span of one hypothesis. */
  public void findIn(
      NearIndex index, LetterConfusions confusions, Words words, int hypothesis, ValueSink sink) {
    matches.clear();
    aimAt(hypothesis, index, confusions, words);
    phrases.search(index, confusions, words, wordShortlist, matches);
    reportAlone(index, hypothesis, sink);
  }

  /** Reports the values that sound most like the words {@code from} (included) to {@code to}. */
  public void findLike(
      NearIndex index, LetterConfusions confusions, Words words, int from, int to, ValueSink sink) {
    matches.clear();
    phrases.aim(words.hypothesis(from), from, to, Manner.SAID);
    phrases.search(index, confusions, words, wordShortlist, matches);
    reportAlone(index, words.hypothesis(from), sink);
  }

  /** Reports the values nearest to the spans that cover one word, read as words and not spelled. */
  public void findAround(
      NearIndex index, LetterConfusions confusions, Words words, int word, ValueSink sink) {
    matches.clear();
    phrases.searchAround(index, confusions, words, word, matches);
    reportAlone(index, words.hypothesis(word), sink);
  }

  @Override
  public float evidence() {
    return matches.reported().evidence;
  }

  /** A rough log-probability of the value, given its rivals, the list's size and all hypotheses. */
  public float belief() {
    return matches.reported().logBelief();
  }

  @Override
  public float lead() {
    return matches.lead();
  }

  @Override
  public int hypothesis() {
    return matches.reported().hypothesis;
  }

  /** The place of the matching phrase in the index's list. */
  public int phrase() {
    return matches.reported().phrase;
  }

  /** Reports the matches of a search that read just one hypothesis. */
  private void reportAlone(NearIndex index, int hypothesis, ValueSink sink) {
    matches.pool(index, hypothesis, 1);
    matches.report(0, sink);
  }

  private Manner aimAt(int hypothesis, NearIndex index, LetterConfusions confusions, Words words) {
    int from = words.first(hypothesis);
    int to = words.limit(hypothesis);
    Manner manner = index.spelled() ? Manner.of(words, from, to, confusions) : Manner.SAID;
    phrases.aim(hypothesis, from, to, manner);
    return manner;
  }

  /**
   * Whether the spelling just searched is of one value and leaves the later hypotheses little to
   * add. Part of a spelling never does: a short value is often found within a longer, misheard one.
   * Nor do words that are said, for only the rest of the list tells apart those that sound alike.
   */
  private boolean isSettled(NearIndex index, Words words, int hypothesis) {
    for (int i = 0; i < matches.count(); i++) {
      Match match = matches.get(i);
      boolean whole = match.from == words.first(hypothesis) && match.to == words.limit(hypothesis);
      boolean plain = whole && match.cost <= Match.SLIP;
      if (plain && match.odds * (1 - settled) > settled * index.size() * chance) {
        return true;
      }
    }
    return false;
  }
}
