package dev.rehear.features.evidence;

import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.turn.ExtraValues;
import dev.rehear.features.values.ValueSink;
import dev.rehear.features.values.near.NearIndex;
import dev.rehear.features.values.near.NearMatcher;
import java.util.List;

/** Searches a whole list for the spelled and run-time values that its words only come near. */
final class SpelledValues implements ValueSource, ValueSink {
  private final Evidence evidence;
  private final Lexicon lexicon;
  private final Mentions mentions;
  private final NearMatcher matcher;
  private final JointValues joint;
  private final FaintHypotheses faint;
  private int type;

  SpelledValues(Evidence evidence) {
    matcher = new NearMatcher(evidence.tuning());
    joint = new JointValues(evidence, matcher);
    faint = new FaintHypotheses(evidence);
    this.evidence = evidence;
    lexicon = evidence.lexicon();
    mentions = new Mentions(evidence);
  }

  @Override
  public void find(float[] expected) {
    boolean together = joint.find(expected);
    for (type = 0; type < expected.length; type++) {
      if (expected[type] > 0) {
        findOfType(together);
      }
    }
  }

  private void findOfType(boolean listingIsSearched) {
    Listing listing = lexicon.listing(type);
    boolean spelled = listing != null && listing.spelled();
    if (listing != null && spelled && !listingIsSearched) {
      matcher.find(listing.index(), lexicon.confusions(), evidence.words(), faint.first(), this);
    }
    List<ExtraValues> extras = evidence.context().extras();
    for (int i = 0; i < extras.size(); i++) {
      ExtraValues extra = extras.get(i);
      if (extra.type().equals(lexicon.schema().types().get(type))) {
        ExtraValues.Indexes indexes = extra.indexes(lexicon.tokenizer());
        NearIndex index = spelled ? indexes.spelled() : indexes.spoken();
        matcher.find(index, lexicon.confusions(), evidence.words(), faint.first(), this);
      }
    }
  }

  @Override
  public void found(int from, int to, CharSequence value, float distance) {
    mentions.addNear(type, value, from, to, distance, matcher);
  }
}
