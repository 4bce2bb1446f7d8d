package dev.rehear.training.papers.trees;

import dev.rehear.core.papers.trees.ListCalibrations;
import dev.rehear.core.papers.trees.ListPicker;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.learn.CalibrationTrainer;
import dev.rehear.training.learn.TrainingTable;
import dev.rehear.training.stages.Fitted;
import dev.rehear.training.stages.TrainingRun;
import java.util.List;

/** The last stage of a method that picks with a {@link ListPicker}: calibrates its scores. */
final class ConfidenceStage {
  /** Completes the method that never saw a fold. */
  interface Draft {
    Method finish(int fold, ListCalibrations confidences);
  }

  private record Outcomes(
      TrainingTable winners, TrainingTable alternatives, TrainingTable concepts) {}

  private ConfidenceStage() {}

  static Fitted fit(TrainingRun run, Draft draft) {
    run.begin("calibrating the confidences", 0.9);
    TrainingCorpus corpus = run.corpus();
    Folded<ListCalibrations> confidences =
        Folded.train(
            fold -> observe(corpus, fold, draft.finish(fold, ListCalibrations.RAW)),
            parts ->
                new ListCalibrations(
                    CalibrationTrainer.train(parts, Outcomes::winners),
                    CalibrationTrainer.train(parts, Outcomes::alternatives),
                    CalibrationTrainer.train(parts, Outcomes::concepts)));
    return Fitted.of(corpus, Folded.of(fold -> draft.finish(fold, confidences.without(fold))));
  }

  private static Outcomes observe(TrainingCorpus corpus, int fold, Method method) {
    Pipeline pipeline = new Pipeline(corpus.lexicon(), method);
    List<String> frame = List.of("frame", "goal");
    Outcomes outcomes =
        new Outcomes(
            new TrainingTable(frame),
            new TrainingTable(frame),
            new TrainingTable(List.of("concept", "frame")));
    corpus.readRecognized(
        fold, pipeline.evidence(), example -> observe(example, pipeline, outcomes));
    return outcomes;
  }

  private static void observe(Example example, Pipeline pipeline, Outcomes outcomes) {
    ListPicker picker = (ListPicker) pipeline.stages().picker();
    Candidates candidates = pipeline.candidates();
    int winner = pipeline.decide();
    boolean won = example.isRightFrame(candidates, winner);
    outcomes.winners.add(won ? 1 : 0, picker.frameInputs(winner));
    for (int c = 0; c < candidates.size() && !won; c++) {
      if (picker.isAlternative(c)) {
        outcomes.alternatives.add(
            example.isRightFrame(candidates, c) ? 1 : 0, picker.frameInputs(c));
      }
    }
    for (long rest = candidates.members(winner); rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      outcomes.concepts.add(
          example.isRightClaim(candidates, claim) ? 1 : 0, picker.claimInputs(claim));
    }
  }
}
