package dev.rehear.core.pipeline.hearing;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Picker;
import dev.rehear.features.lexicon.Schema;
import java.util.LinkedHashMap;
import java.util.Map;

/** Picks as its method does, from scores that heed the lattice; then discounts by Δloop. */
final class HearingPicker implements Picker {
  private final Candidates candidates;
  private final Picker plain;
  private final HearingModel model;
  private final HearingMeasures measures;
  private final float[] shifted = new float[Candidates.CAPACITY];
  private float winnersShare;
  private boolean unsure;

  HearingPicker(Candidates candidates, Picker plain, HearingModel model) {
    this.candidates = candidates;
    this.plain = plain;
    this.model = model;
    measures = new HearingMeasures(candidates);
  }

  @Override
  public int pick(float[] scores) {
    winnersShare = 1;
    unsure = false;
    return measures.read() ? weigh(scores) : plain.pick(scores);
  }

  private int weigh(float[] scores) {
    candidates.keepProposed();
    for (int c = 0; c < candidates.size(); c++) {
      shifted[c] = scores[c] + model.shift(measures.terms(c, scores[c]));
    }
    int winner = plain.pick(shifted);
    measures.read(); // picking may have added claims
    for (int c = 0; c < candidates.size(); c++) {
      candidates.confidence(c, candidates.confidence(c) * shareOfFrame(c));
    }
    Claims claims = candidates.claims();
    for (int claim = 0; claim < claims.size(); claim++) {
      claims.probability(claim, claims.probability(claim) * share(1L << claim));
    }
    winnersShare = shareOfFrame(winner);
    unsure = candidates.confidence(winner) < model.leastAccept();
    return winner;
  }

  /** Speech that fits no words is no reason to doubt that it meant nothing. */
  private float shareOfFrame(int candidate) {
    boolean empty = candidates.goal(candidate) == Schema.NONE && candidates.members(candidate) == 0;
    return empty ? 1 : share(candidates.members(candidate));
  }

  private float share(long members) {
    return model.share(measures.turnLoop(), measures.worstLoop(members));
  }

  @Override
  public boolean rejects() {
    return plain.rejects();
  }

  @Override
  public boolean doubtsFrame() {
    return unsure || plain.doubtsFrame();
  }

  @Override
  public boolean doubtsClaim(int claim) {
    return (unsure && candidates.claims().probability(claim) < model.leastAccept())
        || plain.doubtsClaim(claim);
  }

  @Override
  public boolean doubtsRival(int candidate) {
    return plain.doubtsRival(candidate);
  }

  @Override
  public boolean opposes(int candidate) {
    return plain.opposes(candidate);
  }

  @Override
  public Map<String, Float> discounts() {
    Map<String, Float> named = new LinkedHashMap<>(plain.discounts());
    if (winnersShare < 1) {
      named.put("acoustic.loop", winnersShare);
    }
    return named;
  }
}
