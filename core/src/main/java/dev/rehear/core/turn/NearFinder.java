package dev.rehear.core.turn;

import dev.rehear.core.lexicon.ExtraValues;
import dev.rehear.core.lexicon.Lexicon;
import dev.rehear.core.lexicon.Listing;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.ValueSink;
import dev.rehear.features.values.near.NearIndex;
import dev.rehear.features.values.near.NearMatcher;
import java.util.List;

/**
 * Searches a whole list for the values that its words only come near. This costs more than all the
 * rest of a turn, so a method asks for it type by type, when it expects a value.
 */
public final class NearFinder implements ValueSink {
  private final Evidence evidence;
  private final Lexicon lexicon;
  private final NearMatcher matcher = new NearMatcher();
  private int type;

  public NearFinder(Evidence evidence) {
    this.evidence = evidence;
    lexicon = evidence.lexicon();
  }

  /** Adds the near values of a type, if it is spelled or has run-time values, to the evidence. */
  public void find(int ofType) {
    type = ofType;
    Listing listing = lexicon.listing(type);
    boolean spelled = listing != null && listing.spelled();
    if (listing != null && spelled) {
      matcher.find(listing.index(), lexicon.confusions(), evidence.words(), this);
    }
    List<ExtraValues> extras = evidence.context().extras();
    for (int i = 0; i < extras.size(); i++) {
      ExtraValues extra = extras.get(i);
      if (extra.type().equals(lexicon.schema().types().get(type))) {
        NearIndex index = spelled ? extra.spelled() : extra.spoken();
        matcher.find(index, lexicon.confusions(), evidence.words(), this);
      }
    }
  }

  @Override
  public void found(int from, int to, CharSequence value, float distance) {
    HeardValue heard = evidence.values().intern(type, Value.keyOf(value), value);
    if (heard != null) {
      heard.hearNear(matcher.hypothesis(), from, to, distance, matcher.evidence(), matcher.lead());
    }
  }
}
