package dev.rehear.training.papers.goals;

import dev.rehear.core.papers.goals.GoalCalibrations;
import dev.rehear.core.papers.goals.GoalMethod;
import dev.rehear.core.papers.goals.GoalPicker;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.learn.CalibrationTrainer;
import dev.rehear.training.learn.TrainingTable;

/** What a method's picker knew of one held-out fold, beside what was right. */
record GoalOutcomes(TrainingTable winners, TrainingTable rivals, TrainingTable claims) {
  /** The same methods, with confidences that are probabilities. */
  static Folded<GoalMethod> calibrate(TrainingCorpus corpus, Folded<GoalMethod> methods) {
    Folded<GoalCalibrations> confidences =
        Folded.train(
            fold -> observe(corpus, fold, methods.without(fold)),
            parts ->
                new GoalCalibrations(
                    CalibrationTrainer.train(parts, GoalOutcomes::winners),
                    CalibrationTrainer.train(parts, GoalOutcomes::rivals),
                    CalibrationTrainer.train(parts, GoalOutcomes::claims)));
    return Folded.of(fold -> methods.without(fold).with(confidences.without(fold)));
  }

  private static GoalOutcomes observe(TrainingCorpus corpus, int fold, GoalMethod method) {
    GoalOutcomes seen =
        new GoalOutcomes(
            new TrainingTable(GoalCalibrations.WINNER),
            new TrainingTable(GoalCalibrations.RIVAL),
            new TrainingTable(GoalCalibrations.CLAIM));
    Pipeline pipeline = new Pipeline(corpus.lexicon(), method);
    corpus.replay(fold, pipeline.evidence(), example -> seen.add(pipeline, example));
    return seen;
  }

  /** Decides a turn, and returns the goal that won. */
  private int add(Pipeline pipeline, Example example) {
    int winner = pipeline.decide();
    Candidates candidates = pipeline.candidates();
    GoalPicker picker = (GoalPicker) pipeline.stages().picker();
    for (int candidate = 0; candidate < candidates.size(); candidate++) {
      int right = example.isRightFrame(candidates, candidate) ? 1 : 0;
      if (candidate == winner) {
        winners.add(right, picker.describeWinner());
      } else {
        rivals.add(right, picker.describeRival(candidate));
      }
    }
    for (int claim = 0; claim < candidates.claims().size(); claim++) {
      claims.add(example.isRightClaim(candidates, claim) ? 1 : 0, picker.describeClaim(claim));
    }
    return candidates.goal(winner);
  }
}
