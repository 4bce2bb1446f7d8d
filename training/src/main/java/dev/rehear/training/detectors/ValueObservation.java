package dev.rehear.training.detectors;

import dev.rehear.core.pipeline.detectors.ValueConfusions;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.ngrams.NgramBag;
import dev.rehear.features.ngrams.NgramIndex;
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
record ValueObservation(Value meant, int[] features, float[] scales, List<Heard> heard) {
  /**
   * A value in the recognizer's output, by its typed key, with the cues of how well it was heard.
   */
  record Heard(int type, long key, float mass, float[] cues) {}

  /**
   * Only a real recognizer's errors are worth learning, and only for the model's own values: one
   * caller's contacts must never be offered to another. Spelled values are the near matcher's job.
   */
  static List<ValueObservation> inFold(TrainingCorpus corpus, int fold, NgramIndex features) {
    Set<Value> listed = new HashSet<>();
    for (Listing listing : corpus.lexicon().listings()) {
      if (!listing.spelled()) {
        listing.values().forEach(value -> listed.add(new Value(listing.type(), value)));
      }
    }
    Evidence evidence = new Evidence(corpus.lexicon());
    NgramBag bag = new NgramBag(features, evidence);
    List<ValueObservation> observations = new ArrayList<>();
    corpus.read(
        fold,
        evidence,
        example -> {
          for (Example.Target target : example.targets()) {
            Value meant = new Value(corpus.schema().label(target.label()).type(), target.value());
            if (example.sample().origin() == Sample.Origin.RECOGNIZED && listed.contains(meant)) {
              observations.add(of(meant, evidence, bag.ofList()));
            }
          }
        });
    return observations;
  }

  private static ValueObservation of(Value meant, Evidence evidence, NgramBag bag) {
    List<Heard> heard = new ArrayList<>();
    for (int i = 0; i < evidence.values().size(); i++) {
      HeardValue value = evidence.values().get(i);
      float[] cues = new float[ValueConfusions.CUES];
      ValueConfusions.cues(value, cues);
      heard.add(
          new Heard(value.type(), Value.keyOf(value.type(), value.key()), value.mass(), cues));
    }
    return new ValueObservation(meant, bag.copyIds(), bag.copyScales(), heard);
  }

  long key() {
    return Value.keyOf(meant.type(), meant.key());
  }

  /** The weight of the hypotheses that have the value right. */
  double mass() {
    return heard.stream().filter(value -> value.key == key()).mapToDouble(Heard::mass).sum();
  }
}
