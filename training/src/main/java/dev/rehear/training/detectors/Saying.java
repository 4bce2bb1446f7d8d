package dev.rehear.training.detectors;

import dev.rehear.core.detectors.Bag;
import dev.rehear.core.detectors.Features;
import dev.rehear.core.detectors.Mishearings;
import dev.rehear.core.lexicon.Listing;
import dev.rehear.core.turn.Evidence;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.Value;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Sample;
import dev.rehear.training.corpus.TrainingCorpus;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A listed value that a caller said, and what the recognizer made of the turn. */
@SuppressWarnings("ArrayRecordComponent")
record Saying(Value meant, int[] features, float[] scales, List<Heard> heard) {
  /**
   * A value in the recognizer's output, by its typed key, with the cues of how well it was heard.
   */
  record Heard(int type, long key, float mass, float[] cues) {}

  /**
   * Only a real recognizer's errors are worth learning, and only for the model's own values: one
   * caller's contacts must never be offered to another. Spelled values are the near matcher's job.
   */
  static List<Saying> inFold(TrainingCorpus corpus, int fold, Features features) {
    Set<Value> listed = new HashSet<>();
    for (Listing listing : corpus.lexicon().listings()) {
      if (!listing.spelled()) {
        listing.values().forEach(value -> listed.add(new Value(listing.type(), value)));
      }
    }
    Evidence evidence = new Evidence(corpus.lexicon());
    Bag bag = new Bag(features, evidence);
    List<Saying> sayings = new ArrayList<>();
    corpus.read(
        fold,
        evidence,
        example -> {
          for (Example.Target target : example.targets()) {
            Value meant = new Value(corpus.schema().label(target.label()).type(), target.value());
            if (example.sample().origin() == Sample.Origin.RECOGNIZED && listed.contains(meant)) {
              sayings.add(of(meant, evidence, bag.ofList()));
            }
          }
        });
    return sayings;
  }

  private static Saying of(Value meant, Evidence evidence, Bag bag) {
    List<Heard> heard = new ArrayList<>();
    for (int i = 0; i < evidence.values().size(); i++) {
      HeardValue value = evidence.values().get(i);
      float[] cues = new float[Mishearings.CUES];
      Mishearings.cues(value, cues);
      heard.add(
          new Heard(value.type(), Value.keyOf(value.type(), value.key()), value.mass(), cues));
    }
    return new Saying(meant, bag.copyIds(), bag.copyScales(), heard);
  }

  long key() {
    return Value.keyOf(meant.type(), meant.key());
  }

  /** The weight of the hypotheses that have the value right. */
  double mass() {
    return heard.stream().filter(value -> value.key == key()).mapToDouble(Heard::mass).sum();
  }
}
