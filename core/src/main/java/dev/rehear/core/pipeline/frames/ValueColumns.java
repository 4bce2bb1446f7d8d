package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.counts.ValueRecords;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.measures.DeltaLoop;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Hypotheses.Detail;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import dev.rehear.features.values.Value;

/** How well each claim's value was heard, beside its rivals. All unknown for a fixed value. */
final class ValueColumns extends HeardColumns {

  private final Evidence evidence;
  private final GuessedValues guesses;
  private final ValueRecords records;

  ValueColumns(ClaimStage stage) {
    super(stage);
    evidence = stage.evidence();
    guesses = stage.guesses();
    records = stage.models().records();
  }

  @Override
  void put(FeatureTable table, int label, HeardValue value) {
    HeardValues values = evidence.values();
    float rivalMass = 0;
    float overlapMass = 0;
    float rivalWeight = 0;
    float rivalProbability = 0;
    for (int i = 0; i < values.size(); i++) {
      HeardValue other = values.get(i);
      if (i != value.index() && other.type() == value.type()) {
        // Two values in one hypothesis are both said, unless they are readings of the same words.
        boolean beside = (other.hypotheses() & value.hypotheses()) != 0 && !overlap(value, other);
        rivalMass = FastMath.max(rivalMass, beside ? 0 : other.mass());
        rivalWeight = FastMath.max(rivalWeight, other.networkWeight());
        rivalProbability = FastMath.max(rivalProbability, guesses.probability(other));
      } else if (i != value.index() && overlap(value, other)) {
        boolean longer = other.to() - other.from() >= value.to() - value.from();
        overlapMass = FastMath.max(overlapMass, longer ? other.mass() : 0);
      }
    }
    boolean located = value.hypothesis() >= 0;
    boolean timed = located && evidence.words().timed(value.from()) >= 0;
    float probability = guesses.probability(value);
    int record = records.byValue().find(Value.keyOf(value.type(), value.key()));
    table
        .put(Column.VALUE_MASS, root(value.mass()))
        .put(Column.VALUE_LOG_MASS, FastMath.log(value.mass() + 0.001f))
        .put(Column.VALUE_RANK, located ? 1f / (value.hypothesis() + 1) : 0)
        .put(Column.VALUE_RIVAL_MASS, root(rivalMass))
        .put(Column.VALUE_OVERLAP_MASS, overlapMass)
        .put(Column.VALUE_WORDS, root(value.to() - value.from()))
        .put(Column.NETWORK_WEIGHT, evidence.hasNetwork() ? root(value.networkWeight()) : Float.NaN)
        .put(Column.NETWORK_RIVAL, evidence.hasNetwork() ? root(rivalWeight) : Float.NaN)
        .put(
            Column.MISHEARD_LOGIT,
            Float.isNaN(probability) ? probability : FastMath.logit(FastMath.min(1, probability)))
        .put(Column.MISHEARD_RIVAL, root(rivalProbability))
        .put(Column.RECORD_RELIABILITY, records.byValue().at(record + ValueRecords.RELIABILITY))
        .put(Column.RECORD_POPULARITY, records.byValue().at(record + ValueRecords.POPULARITY))
        .put(Column.NEAR_DISTANCE, value.distance())
        .put(Column.NEAR_EVIDENCE, value.nearEvidence())
        .put(Column.NEAR_LEAD, value.nearLead())
        .put(Column.ACOUSTIC_VALUE, timed ? deltaLoop(value) : Float.NaN)
        .put(Column.CONFIDENCE_VALUE, timed ? leastConfidence(value) : Float.NaN);
  }

  private float deltaLoop(HeardValue value) {
    return DeltaLoop.of(evidence.list(), evidence.words(), value.from(), value.to());
  }

  private float leastConfidence(HeardValue value) {
    double least = 1;
    for (int w = value.from(); w < value.to(); w++) {
      least = Math.min(least, evidence.list().get(evidence.words().timed(w), Detail.CONFIDENCE));
    }
    return (float) least;
  }

  private static boolean overlap(HeardValue a, HeardValue b) {
    return a.from() < b.to() && b.from() < a.to();
  }

  private static float root(float x) {
    return (float) Math.sqrt(x);
  }
}
