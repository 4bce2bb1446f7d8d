package dev.rehear.core.papers.trees;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.detectors.Detection;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.tuning.Constant;

/** Gives a hypothesis its likeliest frame, from its own words and the prompt. */
final class HypothesisReader {

  private final float negligible;
  private final Evidence evidence;
  private final Schema schema;
  private final Detection detection;
  private final ValueLabeller said;
  private final NearValues near;

  /** The goal detector takes a set of claims, and most readings never become the turn's. */
  private final Candidates scratch;

  HypothesisReader(HypothesisModel model, Evidence evidence) {
    negligible = evidence.tuning().get(Constant.TREES_NEGLIGIBLE);
    this.evidence = evidence;
    schema = evidence.schema();
    detection = new Detection(model.detectors(), evidence);
    said = new ValueLabeller(evidence, detection, model);
    near = new NearValues(evidence);
    scratch = new Candidates(evidence);
  }

  /** Must be called once for each turn, before {@link #read}. */
  void begin() {
    said.index();
  }

  void read(int hypothesis, HypothesisFrame reading) {
    int from = evidence.words().first(hypothesis);
    int to = evidence.words().limit(hypothesis);
    reading.begin(hypothesis);
    detection.overHypothesis(hypothesis);
    said.addTo(reading);
    if (to > from) {
      addNearValues(reading);
    }
    addUnsaidConcepts(reading, from, to);
    Claims claims = scratch.clear().claims();
    detection.rankGoals(claims, reading.claim(claims));
    int goal = to > from ? detection.bestGoal() : Schema.NONE;
    reading.goal(goal, FastMath.exp(detection.goalLogProbability(goal)));
  }

  private void addNearValues(HypothesisFrame reading) {
    for (int label = 0; label < schema.labels(); label++) {
      float logit = detection.logit(label);
      if (logit > 0 && schema.label(label).isSaid() && !reading.has(label)) {
        near.addTo(reading, label, logit);
      }
    }
  }

  /** Adds the likely concepts that need no said value, and notes those that are left out. */
  private void addUnsaidConcepts(HypothesisFrame reading, int from, int to) {
    for (int label = 0; label < schema.labels(); label++) {
      float logit = detection.logit(label);
      if (logit > 0 && to > from && !schema.label(label).isSaid()) {
        reading.add(label, Claims.NO_VALUE, from, to, FastMath.sigmoid(logit));
      } else if (logit > negligible && !reading.has(label)) {
        reading.omit(FastMath.sigmoid(logit));
      }
    }
  }
}
