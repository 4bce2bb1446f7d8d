package dev.rehear.training.stages;

import dev.rehear.Frame;
import dev.rehear.Snapshots;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import java.util.ArrayList;
import java.util.List;

/**
 * A trained method, and what it made of each training turn when it had not seen that turn's fold.
 */
public record Fitted(Folded<? extends Method> methods, List<Guess> heldOut) {
  /**
   * The frame that won on one held-out turn.
   *
   * @param doubted whether it is confirmed at most, whatever its confidence
   */
  public record Guess(
      Example example, Frame frame, float confidence, boolean right, boolean doubted) {}

  /** Serves each fold with the method that never saw it. */
  public static Fitted of(TrainingCorpus corpus, Folded<? extends Method> methods) {
    List<List<Guess>> guesses = Folded.eachFold(fold -> serve(corpus, fold, methods.without(fold)));
    return new Fitted(methods, guesses.stream().flatMap(List::stream).toList());
  }

  private static List<Guess> serve(TrainingCorpus corpus, int fold, Method method) {
    Pipeline pipeline = new Pipeline(corpus.lexicon(), method);
    Candidates candidates = pipeline.candidates();
    List<Guess> guesses = new ArrayList<>();
    corpus.replay(
        fold,
        pipeline.evidence(),
        example -> {
          int winner = pipeline.decide();
          if (example.isGiven()) {
            guesses.add(
                new Guess(
                    example,
                    Snapshots.frame(candidates, winner),
                    candidates.confidence(winner),
                    example.isRightFrame(candidates, winner),
                    pipeline.stages().picker().doubtsFrame()));
          }
          return candidates.goal(winner);
        });
    return guesses;
  }
}
