package dev.rehear.core.turn;

import dev.rehear.core.lexicon.Lexicon;
import dev.rehear.core.lexicon.Listing;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.ValueSink;
import dev.rehear.features.values.near.NearMatcher;

/**
 * Looks for listed values near the first few words that the model does not know, such as "gastro
 * pub". What known words are misheard for was settled in training, and spelled types are left to
 * {@link NearFinder}.
 */
final class UnknownWords implements ValueSink {
  private static final int SEARCHED_WORDS = 4;

  /**
   * With less weight, the second hypothesis could not make a value likely that it only comes near.
   */
  private static final float FAINT = 0.2f;

  /** Within this distance, and with this much evidence, the nearest value counts as said. */
  private static final float CLOSE = 0.7f;

  private static final float CONVINCING = 4;

  private final Evidence evidence;
  private final Lexicon lexicon;
  private final Words words;
  private final HeardValues values;
  private final Sentences sentences;
  private final NearMatcher matcher = new NearMatcher();
  private final long[] searched = new long[SEARCHED_WORDS];
  private int type;

  UnknownWords(Evidence evidence) {
    this.evidence = evidence;
    lexicon = evidence.lexicon();
    words = evidence.words();
    values = evidence.values();
    sentences = evidence.sentences();
  }

  /** Searches once the values that are said outright have been found. */
  void find() {
    int searches = 0;
    int free = 0;
    int limit = words.limit(words.hypotheses() > 1 && evidence.weight(1) > FAINT ? 1 : 0);
    for (int w = 0; w < limit && searches < SEARCHED_WORDS; w++) {
      if (sentences.wordToken(w) == Lexicon.UNKNOWN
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
    for (type = 0; type < lexicon.schema().types().size(); type++) {
      Listing listing = lexicon.listing(type);
      if (listing != null && !listing.spelled()) {
        matcher.findAround(listing.index(), lexicon.confusions(), words, word, this);
      }
    }
  }

  @Override
  public void found(int from, int to, CharSequence value, float distance) {
    HeardValue heard = values.intern(type, Value.keyOf(value), value);
    if (heard == null) {
      return;
    }
    int hypothesis = matcher.hypothesis();
    heard.hearNear(hypothesis, from, to, distance, matcher.evidence(), matcher.lead());
    if (distance < CLOSE && matcher.evidence() > CONVINCING && !(matcher.lead() < 0)) {
      float weight = evidence.weight(hypothesis) * FastMath.exp(-distance);
      values.mention(heard, hypothesis, weight, from, to, distance);
      sentences.cover(from, to, type);
    }
  }
}
