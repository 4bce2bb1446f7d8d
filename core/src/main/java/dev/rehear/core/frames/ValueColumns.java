package dev.rehear.core.frames;

import dev.rehear.core.counts.ValueRecords;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.scoring.Rows;
import dev.rehear.core.turn.Evidence;
import dev.rehear.features.measures.DeltaLoop;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Hypotheses.Detail;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import dev.rehear.features.values.Value;
import java.util.List;

/** How well each claim's value was heard, beside its rivals. All unknown for a fixed value. */
final class ValueColumns extends HeardColumns {
  static final List<String> NAMES =
      List.of(
          "value.mass",
          "value.log-mass",
          "value.rank",
          "value.rival-mass",
          "value.overlap-mass",
          "value.words",
          "network.weight",
          "network.rival",
          "misheard.logit",
          "misheard.rival",
          "record.reliability",
          "record.popularity",
          "near.distance",
          "near.evidence",
          "near.lead",
          "acoustic.value",
          "confidence.value");

  private final Evidence evidence;
  private final Misheard misheard;
  private final ValueRecords records;

  ValueColumns(Claims claims, Evidence evidence, Misheard misheard, ValueRecords records) {
    super(claims, evidence.values());
    this.evidence = evidence;
    this.misheard = misheard;
    this.records = records;
  }

  @Override
  public List<String> names() {
    return NAMES;
  }

  @Override
  void put(Rows rows, int label, HeardValue value) {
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
        rivalProbability = FastMath.max(rivalProbability, misheard.probability(other));
      } else if (i != value.index() && overlap(value, other)) {
        boolean longer = other.to() - other.from() >= value.to() - value.from();
        overlapMass = FastMath.max(overlapMass, longer ? other.mass() : 0);
      }
    }
    boolean located = value.hypothesis() >= 0;
    boolean timed = located && evidence.words().timed(value.from()) >= 0;
    float probability = misheard.probability(value);
    int record = records.byValue().find(Value.keyOf(value.type(), value.key()));
    rows.put(root(value.mass()))
        .put(FastMath.log(value.mass() + 0.001f))
        .put(located ? 1f / (value.hypothesis() + 1) : 0)
        .put(root(rivalMass))
        .put(overlapMass)
        .put(root(value.to() - value.from()))
        .put(evidence.hasNetwork() ? root(value.networkWeight()) : Float.NaN)
        .put(evidence.hasNetwork() ? root(rivalWeight) : Float.NaN)
        .put(Float.isNaN(probability) ? probability : FastMath.logit(FastMath.min(1, probability)))
        .put(root(rivalProbability))
        .put(records.byValue().at(record + ValueRecords.RELIABILITY))
        .put(records.byValue().at(record + ValueRecords.POPULARITY))
        .put(value.distance())
        .put(value.nearEvidence())
        .put(value.nearLead())
        .put(timed ? deltaLoop(value) : Float.NaN)
        .put(timed ? leastConfidence(value) : Float.NaN);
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
