package dev.rehear.features.values.near;

import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.ValueSink;
import java.util.Arrays;
import java.util.List;

/**
 * Searches several spelled lists whose values may come in one breath, as a first and a last name
 * do. In each hypothesis the strongest match, the anchor, keeps its words from the other lists,
 * which are then searched in the words that it leaves. So "a l i s o n" gives no Ali, and the
 * "thank" of "thank Brooks" may be Frank.
 *
 * <p>A workspace: reusable, not thread-safe, and it allocates only to grow. It reports each list's
 * values as a {@link NearMatcher} does.
 */
public final class JointMatcher implements NearReport {
  /** A hypothesis is searched whole, and on either side of its anchor. */
  private static final int SPANS = 3;

  private final int leastHypotheses;
  private final int firstShortlist;
  private final int laterShortlist;
  private final float anchorEvidence;
  private final float outweighed;
  private final double reportedShare;
  private final NearIndex[] indexes;
  private final LetterConfusions confusions;
  private final Words words;
  private final PhraseSearch phrases;
  private final Matches[] matches;

  /** The lists that are being searched, and then those that may lie beside the anchor. */
  private final int[] searched;

  private final int[] beside;
  private int count;
  private int besideCount;
  private int list;

  /** Makes a workspace for some lists, and for whatever the words hold at each search. */
  JointMatcher(
      Tuning tuning,
      PhraseSearch phrases,
      List<NearIndex> indexes,
      LetterConfusions confusions,
      Words words) {
    leastHypotheses = tuning.count(Constant.NEAR_LEAST_HYPOTHESES);
    firstShortlist = tuning.count(Constant.JOINT_SHORTLIST);
    laterShortlist = tuning.count(Constant.NEAR_LATER_SHORTLIST);
    anchorEvidence = tuning.get(Constant.JOINT_ANCHOR_EVIDENCE);
    outweighed = tuning.get(Constant.JOINT_OUTWEIGHED);
    reportedShare = Math.exp(-tuning.get(Constant.JOINT_NEGLIGIBLE));
    this.indexes = indexes.toArray(NearIndex[]::new);
    this.confusions = confusions;
    this.words = words;
    this.phrases = phrases;
    matches = new Matches[indexes.size()];
    Arrays.setAll(matches, i -> new Matches(tuning, SPANS));
    searched = new int[matches.length];
    beside = new int[matches.length];
  }

  /**
   * Reports the values nearest to the first few hypotheses.
   *
   * @param wanted for each list, whether to search it
   * @param firstFaint the hypotheses from this one on are passed over, unless among the very first
   */
  public void find(boolean[] wanted, int firstFaint, ValueSink sink) {
    count = 0;
    for (int i = 0; i < matches.length; i++) {
      if (wanted[i]) {
        matches[i].clear();
        searched[count++] = i;
      }
    }
    int hypotheses = phrases.hypothesesToSearch(words, firstFaint);
    boolean done = false;
    for (int h = 0; h < hypotheses && !done; h++) {
      done = search(h);
      for (int i = 0; i < count; i++) {
        matches[searched[i]].pool(indexes[searched[i]], h, 1.0 / (1 + h));
      }
    }
    for (int i = 0; i < count; i++) {
      list = searched[i];
      matches[list].report(reportedShare, sink);
    }
  }

  /** The list of the value that the sink is taking. */
  public int list() {
    return list;
  }

  @Override
  public float evidence() {
    return matches[list].reported().evidence;
  }

  @Override
  public float lead() {
    return matches[list].lead();
  }

  @Override
  public int hypothesis() {
    return matches[list].reported().hypothesis;
  }

  /** Returns whether plain matches take all the words, which leaves later ones little to add. */
  private boolean search(int hypothesis) {
    int from = words.first(hypothesis);
    int to = words.limit(hypothesis);
    Manner manner = Manner.of(words, from, to, confusions);
    phrases.aim(hypothesis, from, to, manner);
    int wanted = hypothesis == 0 ? firstShortlist : laterShortlist;
    int owner = -1;
    float most = anchorEvidence;
    for (int i = 0; i < count; i++) {
      Matches found = matches[searched[i]];
      phrases.search(indexes[searched[i]], confusions, words, wanted, found);
      if (found.count() > 0 && found.strongest().evidence > most) {
        most = found.strongest().evidence;
        owner = searched[i];
      }
    }
    if (owner < 0) {
      return false;
    }
    Match anchor = matches[owner].strongest();
    makeWay(owner, anchor);
    boolean before = explain(hypothesis, from, anchor.from, manner);
    boolean after = explain(hypothesis, anchor.to, to, manner);
    return before && anchor.isPlain() && after;
  }

  /** Clears the anchor's words of much weaker matches, and notes the lists that may lie beside. */
  private void makeWay(int owner, Match anchor) {
    besideCount = 0;
    boolean contested = false;
    for (int i = 0; i < count; i++) {
      if (searched[i] != owner) {
        contested |= matches[searched[i]].giveWayTo(anchor, anchor.evidence - outweighed, words);
        beside[besideCount++] = searched[i];
      }
    }
    // "James" may be either name, so its own list may yet have the other word.
    if (contested) {
      beside[besideCount++] = owner;
    }
  }

  /** Returns whether the words on one side are plainly a value already, and else searches them. */
  private boolean explain(int hypothesis, int from, int to, Manner whole) {
    boolean explained = from == to;
    for (int i = 0; i < besideCount && !explained; i++) {
      explained = matches[beside[i]].explains(from, to);
    }
    if (!explained && hypothesis < leastHypotheses) {
      Manner manner = whole == Manner.EITHER ? Manner.of(words, from, to, confusions) : whole;
      phrases.aim(hypothesis, from, to, manner);
      int wanted = hypothesis == 0 ? Shortlist.CAPACITY : laterShortlist;
      for (int i = 0; i < besideCount; i++) {
        phrases.searchLeftover(indexes[beside[i]], confusions, words, wanted, matches[beside[i]]);
      }
    }
    return explained;
  }
}
