package dev.rehear.core.frames;

import dev.rehear.core.detectors.Detection;
import dev.rehear.core.detectors.Roles;
import dev.rehear.core.lexicon.Label;
import dev.rehear.core.lexicon.Schema;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Sheet;
import dev.rehear.core.scoring.Rows;
import dev.rehear.core.turn.Evidence;
import dev.rehear.core.turn.NearFinder;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import java.util.Arrays;
import java.util.List;

/** Proposes a turn's claims, and fills a row for each. */
public final class ClaimStage {
  /** The least detector logit of a label that gets a claim. */
  private static final float PLAUSIBLE = -4.5f;

  /** The least at which it is worth looking for values that no hypothesis says outright. */
  private static final float EXPECTED = -2.5f;

  /** A value with less weight than this gets a claim only where its label is expected. */
  private static final float FAINT = 0.02f;

  private final Evidence evidence;
  private final Schema schema;
  private final Claims claims;
  private final Roles roles;
  private final Detection detection;
  private final NearFinder near;
  private final Misheard misheard;
  private final Sheet sheet;
  private final int[] cues = new int[Roles.CUES];
  private final float[] said;
  private final int[] plausible;
  private int plausibleCount;
  private final float[] roleLogits = new float[Claims.CAPACITY];

  public ClaimStage(Knowledge knowledge, Candidates candidates) {
    evidence = candidates.evidence();
    schema = evidence.schema();
    claims = candidates.claims();
    roles = knowledge.roles();
    detection = new Detection(knowledge.detectors(), evidence);
    near = new NearFinder(evidence);
    misheard = new Misheard(knowledge.mishearings(), evidence);
    plausible = new int[schema.labels()];
    said = new float[schema.types().size()];
    sheet =
        new Sheet(
            List.of(
                new DetectorColumns(claims, detection, roleLogits, schema),
                new ValueColumns(claims, evidence, misheard, knowledge.records()),
                new PromptColumns(claims, evidence, knowledge.records()),
                new ListColumns(evidence)));
  }

  /** Adds the claims of the turn that the evidence holds, and returns their rows. */
  public Rows propose() {
    detection.overList();
    plausibleCount = detection.labelsAbove(PLAUSIBLE, plausible);
    if (!evidence.isSilent()) {
      if (proposeFixed()) {
        findMoreValues();
      } else {
        misheard.skip();
      }
      HeardValues values = evidence.values();
      for (int i = 0; i < values.size(); i++) {
        propose(values.get(i));
      }
    }
    return sheet.fill(claims.size());
  }

  public List<String> columns() {
    return sheet.rows().names();
  }

  Rows rows() {
    return sheet.rows();
  }

  /** The log-odds of the likeliest label whose concept has no claim, and so is in no frame. */
  float unclaimedLogit() {
    long concepts = 0; // as bits, by their number modulo 64
    for (int claim = 0; claim < claims.size(); claim++) {
      concepts |= 1L << claims.concept(claim);
    }
    float most = PLAUSIBLE;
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

  /** Also notes how likely a value of each type is, and returns whether any is expected. */
  private boolean proposeFixed() {
    Arrays.fill(said, 0);
    boolean anyExpected = false;
    for (int i = 0; i < plausibleCount; i++) {
      int type = schema.label(plausible[i]).type();
      float logit = detection.logit(plausible[i]);
      if (type == Label.FIXED) {
        add(plausible[i], Claims.NO_VALUE, Float.NaN);
      } else if (logit > EXPECTED) {
        said[type] = Math.max(said[type], FastMath.sigmoid(logit));
        anyExpected = true;
      }
    }
    return anyExpected;
  }

  private void findMoreValues() {
    for (int type = 0; type < said.length; type++) {
      if (said[type] > 0) {
        near.find(type);
      }
    }
    misheard.find(detection.bag(), said);
  }

  private void propose(HeardValue value) {
    boolean faint = value.mass() < FAINT;
    if (faint && said[value.type()] == 0) {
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
    for (int label : schema.roles(value.type())) {
      float logit = detection.logit(label);
      float role = located ? roles.logit(cues, label) : Float.NaN;
      if (logit == likeliest || logit > (faint ? EXPECTED : PLAUSIBLE) || role > 0) {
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
