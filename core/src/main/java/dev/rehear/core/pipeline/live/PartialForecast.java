package dev.rehear.core.pipeline.live;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.evidence.Evidence;

/** Turns confidences in the words so far into confidences in the finished turn. */
final class PartialForecast {
  private final PartialModel model;
  private final PartialCues cues;
  private final Revision revision;
  private final Candidates candidates;
  private final Claims claims;

  PartialForecast(PartialModel model, Evidence evidence) {
    this.model = model;
    cues = new PartialCues(model.fullShapes());
    revision = new Revision(evidence);
    candidates = revision.candidates();
    claims = candidates.claims();
  }

  Revision revise(Candidates given, int winner) {
    revision.copy(given, winner, 0);
    for (int claim = 0; claim < claims.size(); claim++) {
      float probability = claims.probability(claim);
      if (probability >= PartialCues.FAINT) {
        claims.probability(claim, model.forecast(probability, cues.ofClaim(candidates, claim)));
      }
    }
    float before = 0;
    float after = 0;
    for (int frame = 0; frame < candidates.size(); frame++) {
      float confidence = candidates.confidence(frame);
      before += confidence;
      if (confidence >= PartialCues.FAINT) {
        confidence = model.forecast(confidence, cues.ofFrame(candidates, frame));
        candidates.confidence(frame, confidence);
      }
      after += confidence;
    }
    // Each frame was judged alone. Some methods' confidences pass 1 together anyway.
    reconcile(Math.min(1, Math.max(1, before) / after));
    return revision;
  }

  /** Scales the frames, and makes each claim at least as likely as any frame that has it. */
  private void reconcile(float scale) {
    for (int frame = 0; frame < candidates.size(); frame++) {
      float confidence = scale * candidates.confidence(frame);
      candidates.confidence(frame, confidence);
      for (long rest = candidates.members(frame); rest != 0; rest &= rest - 1) {
        int claim = Long.numberOfTrailingZeros(rest);
        claims.probability(claim, Math.max(claims.probability(claim), confidence));
      }
    }
  }
}
