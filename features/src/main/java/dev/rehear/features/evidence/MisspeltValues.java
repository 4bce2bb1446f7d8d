package dev.rehear.features.evidence;

import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import dev.rehear.features.values.ValueSink;
import dev.rehear.features.values.near.NearMatcher;

/**
 * Looks for listed values near the first few words that the model does not know, such as "gastro
 * pub". What known words are misheard for was settled in training, and spelled types are left to
 * {@link SpelledValues}. Text without spaces has no unknown words to go by, so it is searched
 * whole.
 */
final class MisspeltValues implements ValueSource, ValueSink {

  private final int mostSearches;
  private final float secondWeight;
  private final float close;
  private final float convincing;
  private final Evidence evidence;
  private final Lexicon lexicon;
  private final Mentions mentions;
  private final Words words;
  private final HeardValues values;
  private final Sentences sentences;
  private final NearMatcher matcher;
  private final Listing[] listings;
  private final long[] searched;
  private final ValueSink anywhere = this::foundAnywhere;
  private int type;

  MisspeltValues(Evidence evidence) {
    Tuning tuning = evidence.tuning();
    mostSearches = tuning.count(Constant.MISSPELT_SEARCHES);
    secondWeight = tuning.get(Constant.MISSPELT_SECOND_WEIGHT);
    close = tuning.get(Constant.MISSPELT_DISTANCE);
    convincing = tuning.get(Constant.MISSPELT_EVIDENCE);
    this.evidence = evidence;
    lexicon = evidence.lexicon();
    mentions = new Mentions(evidence);
    words = evidence.words();
    values = evidence.values();
    sentences = evidence.sentences();
    matcher = new NearMatcher(tuning);
    listings =
        lexicon.listings().stream()
            .filter(list -> !list.spelled() && !list.values().isEmpty())
            .toArray(Listing[]::new);
    searched = new long[mostSearches];
  }

  /** Must follow the sources of values that are said outright, whose words it skips. */
  @Override
  public void find(float[] expected) {
    int searches = 0;
    int free = 0;
    int limit = words.limit(words.hypotheses() > 1 && evidence.weight(1) > secondWeight ? 1 : 0);
    int searchedWhole = -1;
    for (int w = 0; w < limit && searches < mostSearches; w++) {
      if (words.isUnspaced(w)) {
        if (searchedWhole < words.hypothesis(w)) {
          searchedWhole = words.hypothesis(w);
          findIn(searchedWhole);
        }
      } else if (sentences.wordToken(w) == Lexicon.UNKNOWN
          && Math.max(free, sentences.coverEnd(w)) <= w
          && isNew(words.hash(w), searches)) {
        findAround(w);
        searched[searches++] = words.hash(w);
      }
      free = Math.max(free, sentences.coverEnd(w));
    }
  }

  private boolean isNew(long word, int searches) {
    for (int i = 0; i < searches; i++) {
      if (searched[i] == word) {
        return false;
      }
    }
    return true;
  }

  private void findAround(int word) {
    for (Listing listing : listings) {
      type = listing.type();
      matcher.findAround(listing.index(), lexicon.confusions(), words, word, this);
    }
  }

  private void findIn(int hypothesis) {
    for (Listing listing : listings) {
      type = listing.type();
      matcher.findIn(listing.index(), lexicon.confusions(), words, hypothesis, anywhere);
    }
  }

  /** A match that may start at any character comes by chance more often, so it must show more. */
  private void foundAnywhere(int from, int to, CharSequence value, float distance) {
    boolean taken = false;
    for (int w = words.first(matcher.hypothesis()); w < to; w++) {
      taken |= sentences.coverEnd(w) > Math.max(w, from);
    }
    if (!taken && matcher.evidence() > convincing / 2) {
      found(from, to, value, distance);
    }
  }

  @Override
  public void found(int from, int to, CharSequence value, float distance) {
    HeardValue heard = mentions.addNear(type, value, from, to, distance, matcher);
    if (heard != null
        && distance < close
        && matcher.evidence() > convincing
        && !(matcher.lead() < 0)) {
      int hypothesis = matcher.hypothesis();
      float weight = evidence.weight(hypothesis) * FastMath.exp(-distance);
      values.mention(heard, hypothesis, weight, from, to, distance);
      sentences.cover(from, to, type, distance);
    }
  }
}
