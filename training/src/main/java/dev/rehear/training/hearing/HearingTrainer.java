package dev.rehear.training.hearing;

import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.pipeline.hearing.HearingMeasures;
import dev.rehear.core.pipeline.hearing.HearingMethod;
import dev.rehear.core.pipeline.hearing.HearingModel;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import java.util.ArrayList;
import java.util.List;

/** Moves the usual {@link HearingModel} to where the held-out lattices and Δloop lead. */
public final class HearingTrainer {
  /**
   * A threshold that was chosen on other lists says nothing about lattices, so until there are
   * enough of those, this one stands, at which 2.5% of the demo's accepts were wrong. Less accepts
   * more, and more errors.
   */
  private static final float LEAST_ACCEPT = 0.91f;

  /** What the demo's synthetic speech teaches a model of typed examples; see docs/demo.md. */
  public static final HearingModel USUAL =
      new HearingModel(
          new float[] {-0.50f, -0.02f, 0.24f, 0.10f, -0.29f, 0.03f},
          6.33f,
          1.05f,
          0.37f,
          LEAST_ACCEPT);

  /** With so many turns of the kind, the policy's own threshold was chosen for them. */
  private static final int ENOUGH = 200;

  /** Log-odds at which a share is 1. */
  private static final float ALL = 100;

  private HearingTrainer() {}

  /**
   * The same methods, each with the hearing that was learned without its fold.
   *
   * @param heedsLoop false to measure what Δloop adds
   */
  public static Folded<Method> train(
      TrainingCorpus corpus, Folded<? extends Method> methods, boolean heedsLoop) {
    Folded<HearingModel> models =
        Folded.trainPooled(
            fold -> observe(corpus, fold, methods.without(fold)),
            hearings -> fit(hearings, heedsLoop));
    return Folded.of(fold -> new HearingMethod(methods.without(fold), models.without(fold)));
  }

  private static HearingModel fit(List<Hearing> hearings, boolean heedsLoop) {
    HearingModel model = HearingFit.fit(hearings, USUAL);
    // Each turn is there once without Δloop.
    boolean enough = hearings.stream().filter(hearing -> !hearing.hasLoop()).count() >= ENOUGH;
    float leastAccept = enough ? 0 : model.leastAccept();
    float[] weights = model.scoreWeights().clone();
    if (heedsLoop) {
      return new HearingModel(
          weights, model.loopBias(), model.turnWeight(), model.worstWeight(), leastAccept);
    }
    weights[HearingMeasures.LOOP_KNOWN] = 0;
    return new HearingModel(weights, ALL, 0, 0, leastAccept);
  }

  private static List<Hearing> observe(TrainingCorpus corpus, int fold, Method method) {
    List<Hearing> hearings = new ArrayList<>();
    if (corpus.fold(fold).stream().anyMatch(HearingTrainer::mayTell)) {
      Pipeline pipeline = new Pipeline(corpus.lexicon(), method);
      corpus.read(
          fold,
          pipeline.evidence(),
          example -> {
            if (mayTell(example)) {
              hearings.addAll(
                  Hearing.of(pipeline, c -> example.isRightFrame(pipeline.candidates(), c)));
            }
          });
    }
    return hearings;
  }

  private static boolean mayTell(Example example) {
    return example.isRecognized()
        && (example.turn().lattice() != null
            || example.turn().nbest().stream().anyMatch(h -> !h.words().isEmpty()));
  }
}
