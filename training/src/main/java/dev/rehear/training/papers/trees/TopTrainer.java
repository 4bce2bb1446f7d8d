package dev.rehear.training.papers.trees;

import dev.rehear.core.papers.trees.HypothesisModel;
import dev.rehear.core.papers.trees.TopMethod;
import dev.rehear.core.pipeline.detectors.Detectors;
import dev.rehear.core.pipeline.detectors.Roles;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.Options;
import dev.rehear.training.detectors.DetectorStage;
import dev.rehear.training.stages.Fitted;
import dev.rehear.training.stages.MethodTrainer;
import dev.rehear.training.stages.TrainingRun;
import java.util.Map;

/** Trains the baseline, which reads the first hypothesis alone. */
public final class TopTrainer implements MethodTrainer {
  /** Less keeps more values that were meant in unusual words, and more such as "this one". */
  private static final float VETO = -3;

  @Override
  public String latticeList() {
    return "off";
  }

  @Override
  public Map<String, String> options() {
    return Map.of();
  }

  @Override
  public boolean readsOpenValues() {
    return false;
  }

  @Override
  public Fitted fit(TrainingRun run, Options options) {
    Folded<HypothesisModel> concepts = concepts(run);
    return ConfidenceStage.fit(
        run, (fold, confidences) -> new TopMethod(concepts.without(fold), confidences));
  }

  static Folded<HypothesisModel> concepts(TrainingRun run) {
    run.begin("training the detectors", 0.1);
    Folded<Detectors> detectors = DetectorStage.overHypotheses(run);
    Folded<Roles> roles = DetectorStage.roles(run);
    return Folded.of(
        fold -> new HypothesisModel(detectors.without(fold), roles.without(fold), VETO));
  }
}
