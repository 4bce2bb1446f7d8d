package dev.rehear.training.hearing;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.pipeline.hearing.HearingMeasures;
import dev.rehear.features.lexicon.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * One turn with a lattice or Δloop, as a method that never saw it scored its frames.
 *
 * @param turnLoop the {@link HearingMeasures#turnLoop}, or NaN
 */
public record Hearing(List<Heard> frames, float turnLoop) {
  /** One of the frames; it {@code means} something unless its goal is {@code none}. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Heard(float score, float[] terms, float worstLoop, boolean means, boolean right) {}

  /**
   * The turn that a pipeline's evidence holds, and the same as a recognizer without a phone loop
   * would give it. Nothing, if it has neither a lattice nor Δloop.
   */
  public static List<Hearing> of(Pipeline pipeline, IntPredicate isRight) {
    float[] scores = new float[Candidates.CAPACITY];
    pipeline.stages().scorer().score(pipeline.fillRows(), scores);
    Candidates candidates = pipeline.candidates();
    HearingMeasures measures = new HearingMeasures(candidates);
    if (!measures.read()) {
      return List.of();
    }
    List<Heard> frames = new ArrayList<>();
    for (int c = 0; c < candidates.size(); c++) {
      float[] terms = measures.terms(c, scores[c]).clone();
      frames.add(
          new Heard(
              scores[c],
              terms,
              measures.worstLoop(candidates.members(c)),
              candidates.goal(c) != Schema.NONE,
              isRight.test(c)));
    }
    Hearing whole = new Hearing(frames, measures.turnLoop());
    return whole.hasLoop() ? List.of(whole, whole.withoutLoop()) : List.of(whole);
  }

  boolean hasLoop() {
    return !Float.isNaN(turnLoop);
  }

  private Hearing withoutLoop() {
    List<Heard> deaf = new ArrayList<>();
    for (Heard frame : frames) {
      float[] terms = frame.terms.clone();
      terms[HearingMeasures.LOOP_KNOWN] = 0;
      deaf.add(new Heard(frame.score, terms, Float.NaN, frame.means, frame.right));
    }
    return new Hearing(deaf, Float.NaN);
  }
}
