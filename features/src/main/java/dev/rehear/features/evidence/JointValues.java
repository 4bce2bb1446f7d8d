package dev.rehear.features.evidence;

import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.values.HeardValues;
import dev.rehear.features.values.ValueSink;
import dev.rehear.features.values.near.JointMatcher;
import dev.rehear.features.values.near.Manner;
import dev.rehear.features.values.near.NearIndex;
import dev.rehear.features.values.near.NearMatcher;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Searches the domain's spelled lists together, in a turn that expects several of them. */
final class JointValues {
  private final Lexicon lexicon;
  private final Mentions mentions;
  private final Words words;
  private final HeardValues values;
  private final FaintHypotheses faint;
  private final List<Listing> listings;
  private final boolean[] wanted;
  private final NearMatcher single;
  private final JointMatcher joint;
  private final ValueSink alike = this::foundAlike;
  private final ValueSink together = this::foundTogether;
  private int type;

  /** Shares a matcher for single lists. */
  JointValues(Evidence evidence, NearMatcher single) {
    lexicon = evidence.lexicon();
    mentions = new Mentions(evidence);
    words = evidence.words();
    values = evidence.values();
    faint = new FaintHypotheses(evidence);
    boolean used = evidence.tuning().count(Constant.JOINT_SHORTLIST) > 0;
    listings =
        lexicon.listings().stream()
            .filter(listing -> used && listing.spelled() && !listing.values().isEmpty())
            .toList();
    wanted = new boolean[listings.size()];
    this.single = single;
    List<NearIndex> indexes = listings.stream().map(Listing::index).toList();
    joint = single.jointly(evidence.tuning(), indexes, lexicon.confusions(), words);
  }

  /** Returns false, and searches nothing, unless several lists are expected. */
  boolean find(float[] expected) {
    int count = 0;
    for (int i = 0; i < wanted.length; i++) {
      wanted[i] = expected[listings.get(i).type()] > 0;
      count += wanted[i] ? 1 : 0;
    }
    if (count < 2) {
      return false;
    }
    if (isSaidOutright()) {
      findAlike();
    } else {
      joint.find(wanted, faint.first(), together);
    }
    return true;
  }

  /** Whether the first hypothesis is nothing but expected values, and no spelling of another. */
  private boolean isSaidOutright() {
    int end = 0;
    for (int m = 0; m < values.mentions(); m++) {
      if (values.mentionFrom(m) <= end && listingOf(m) != null) {
        end = Math.max(end, values.mentionTo(m));
      }
    }
    return end > 0
        && end == words.limit(0)
        && Manner.of(words, 0, end, lexicon.confusions()) == Manner.SAID;
  }

  /** What is left to find is then the values that sound the same, as Jayne does like "Jane". */
  private void findAlike() {
    for (int m = 0; m < values.mentions(); m++) {
      Listing listing = listingOf(m);
      if (listing != null) {
        type = listing.type();
        int from = values.mentionFrom(m);
        int to = values.mentionTo(m);
        single.findLike(listing.index(), lexicon.confusions(), words, from, to, alike);
      }
    }
  }

  /** The expected list whose type a mention in the first hypothesis has, or else null. */
  private @Nullable Listing listingOf(int mention) {
    for (int i = 0; i < wanted.length && values.mentionHypothesis(mention) == 0; i++) {
      if (wanted[i] && listings.get(i).type() == values.mentionValue(mention).type()) {
        return listings.get(i);
      }
    }
    return null;
  }

  private void foundAlike(int from, int to, CharSequence value, float distance) {
    mentions.addNear(type, value, from, to, distance, single);
  }

  private void foundTogether(int from, int to, CharSequence value, float distance) {
    mentions.addNear(listings.get(joint.list()).type(), value, from, to, distance, joint);
  }
}
