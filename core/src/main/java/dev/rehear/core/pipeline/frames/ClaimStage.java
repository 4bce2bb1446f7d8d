package dev.rehear.core.pipeline.frames;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.detectors.Detection;
import dev.rehear.core.pipeline.detectors.Roles;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Label;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import dev.rehear.features.values.open.Tagger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Proposes a turn's claims, and fills a row for each. */
public final class ClaimStage {

  /** The claims that a crowded turn keeps free for its open values. */
  private static final int KEPT_FOR_TAGGER = 16;

  private static final float FLOOR_STEP = 0.5f;

  private final float plausibleLogit;
  private final int mostPlausible;
  private final float expectedLogit;
  private final float faintMass;
  private final Evidence evidence;
  private final Schema schema;
  private final Claims claims;
  private final BaseModels models;
  private final Roles roles;
  private final Detection detection;

  private final GuessedValues guesses;
  private final @Nullable TaggedClaims tagged;
  private final FeatureTable table;
  private final Rows rows;
  private final int[] cues = new int[Roles.CUES];
  private final float[] said;
  private final int[] plausible;
  private int plausibleCount;

  /** The log-odds above which a label is plausible in this turn. */
  private float floor;

  private final boolean[] taken = new boolean[HeardValues.CAPACITY];
  private final float[] roleLogits = new float[Claims.CAPACITY];

  public ClaimStage(BaseModels models, List<Column> columns, Candidates candidates) {
    Tuning tuning = candidates.evidence().tuning();
    plausibleLogit = tuning.get(Constant.CLAIM_PLAUSIBLE);
    mostPlausible = tuning.count(Constant.CLAIM_MOST_PLAUSIBLE);
    expectedLogit = tuning.get(Constant.CLAIM_EXPECTED);
    faintMass = tuning.get(Constant.CLAIM_FAINT);
    evidence = candidates.evidence();
    schema = evidence.schema();
    claims = candidates.claims();
    this.models = models;
    roles = models.roles();
    detection = new Detection(models.detectors(), evidence);
    guesses = new GuessedValues(models.valueConfusions(), detection.bag(), evidence);
    Tagger tagger = models.tagger();
    tagged = tagger == null ? null : new TaggedClaims(tagger, detection, claims, evidence);
    plausible = new int[schema.labels()];
    said = new float[schema.types().size()];
    table = FeatureTable.ofClaims(columns, this);
    rows = new Rows(table.names());
  }

  /** Adds the claims of the turn that the evidence holds, and returns their rows. */
  public Rows propose() {
    detection.overList();
    findPlausible();
    if (!evidence.isSilent()) {
      findValues(proposeFixed());
      proposeValues(evidence.values());
    } else if (tagged != null) {
      tagged.findValues(plausible, 0);
    }
    if (tagged != null) {
      int untagged = claims.size();
      tagged.claim();
      Arrays.fill(roleLogits, untagged, claims.size(), Float.NaN);
    }
    table.fill(rows.resize(claims.size()));
    return rows;
  }

  Rows rows() {
    return rows;
  }

  Evidence evidence() {
    return evidence;
  }

  Claims claims() {
    return claims;
  }

  BaseModels models() {
    return models;
  }

  GuessedValues guesses() {
    return guesses;
  }

  /** The claims of open values, if the model has any. */
  @Nullable TaggedClaims tagged() {
    return tagged;
  }

  /** For each claim, the log-odds of its label by the words around its value; or NaN. */
  float[] roleLogits() {
    return roleLogits;
  }

  /** The log-odds of the likeliest label whose concept has no claim, and so is in no frame. */
  float unclaimedLogit() {
    long concepts = 0; // as bits, by their number modulo 64
    for (int claim = 0; claim < claims.size(); claim++) {
      concepts |= 1L << claims.concept(claim);
    }
    float most = plausibleLogit;
    for (int i = 0; i < plausibleCount; i++) {
      if ((concepts >>> schema.concept(plausible[i]) & 1) == 0) {
        most = Math.max(most, detection.logit(plausible[i]));
      }
    }
    return most;
  }

  Detection detection() {
    return detection;
  }

  /** Of many labels each is a little likely, and the first of those must not take all the room. */
  private void findPlausible() {
    floor = plausibleLogit;
    plausibleCount = detection.labelsAbove(floor, plausible);
    while (plausibleCount > mostPlausible) {
      floor += FLOOR_STEP;
      plausibleCount = detection.labelsAbove(floor, plausible);
    }
  }

  /** Also notes how likely a value of each type is, and returns whether any is expected. */
  private boolean proposeFixed() {
    Arrays.fill(said, 0);
    boolean anyExpected = false;
    for (int i = 0; i < plausibleCount; i++) {
      int type = schema.label(plausible[i]).type();
      float logit = detection.logit(plausible[i]);
      if (type == Label.FIXED) {
        add(plausible[i], Claims.NO_VALUE, Float.NaN);
      } else if (logit > expectedLogit) {
        said[type] = Math.max(said[type], FastMath.sigmoid(logit));
        anyExpected = true;
      }
    }
    return anyExpected;
  }

  private void findValues(boolean anyExpected) {
    if (anyExpected) {
      evidence.findExpected(said);
    }
    if (tagged != null) {
      tagged.findValues(plausible, plausibleCount);
    }
    if (anyExpected) {
      guesses.find(said);
    } else {
      guesses.skip();
    }
  }

  private void proposeValues(HeardValues values) {
    int fixed = claims.size();
    for (int i = 0; i < values.size(); i++) {
      propose(values.get(i));
    }
    int room = Claims.CAPACITY - (tagged == null ? 0 : KEPT_FOR_TAGGER);
    if (claims.size() >= room) {
      claims.truncate(fixed);
      proposeLikeliest(values, room);
    }
  }

  private void proposeLikeliest(HeardValues values, int room) {
    Arrays.fill(taken, false);
    for (int left = values.size(); left > 0 && claims.size() < room; left--) {
      int best = -1;
      for (int i = 0; i < values.size(); i++) {
        best =
            !taken[i] && (best < 0 || support(values.get(i)) > support(values.get(best)))
                ? i
                : best;
      }
      taken[best] = true;
      propose(values.get(best));
    }
  }

  /** A near match has no weight, and ranks with the faintest of the values that count. */
  private float support(HeardValue value) {
    float near = value.nearEvidence() > 0 ? faintMass : 0;
    return Math.max(value.mass() + near, value.networkWeight());
  }

  private void propose(HeardValue value) {
    boolean faint = value.mass() < faintMass;
    if (value.isOpen() || (faint && said[value.type()] == 0)) {
      return;
    }
    float likeliest = Float.NEGATIVE_INFINITY;
    for (int label : schema.roles(value.type())) {
      likeliest = Math.max(likeliest, detection.logit(label));
    }
    boolean located = value.hypothesis() >= 0;
    if (located) {
      Roles.cues(evidence, value.hypothesis(), value.from(), value.to(), cues);
    }
    float least = faint ? Math.max(expectedLogit, floor) : floor;
    boolean fewRoles = schema.roles(value.type()).length <= mostPlausible;
    for (int label : schema.roles(value.type())) {
      float logit = detection.logit(label);
      boolean detected = logit == likeliest || logit > least;
      float role = located && (detected || fewRoles) ? roles.logit(cues, label) : Float.NaN;
      if (detected || role > 0) {
        add(label, value.index(), role);
      }
    }
  }

  private void add(int label, int value, float roleLogit) {
    if (claims.add(label, value) != 0) {
      roleLogits[claims.size() - 1] = roleLogit;
    }
  }
}
