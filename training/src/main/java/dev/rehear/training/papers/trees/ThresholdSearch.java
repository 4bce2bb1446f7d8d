package dev.rehear.training.papers.trees;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.papers.trees.Strategy;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.TrainingCorpus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses a strategy's threshold, in steps of 1%, from held-out lists. */
final class ThresholdSearch {
  private static final int STEPS = 100;

  /** The tree that serves is not one of the folds', and its scores may differ by so many steps. */
  private static final int DRIFT = 8;

  /** The share of turns that the paper rejects for its headline figure. */
  private static final double REJECTED = 0.08;

  /** The score of each of a turn's candidates, and its number of understanding errors. */
  @SuppressWarnings("ArrayRecordComponent")
  record ScoredList(float[] scores, int[] errors) {
    int choice(Strategy strategy) {
      return strategy.choose(scores, scores.length);
    }
  }

  private ThresholdSearch() {}

  /** Scores the turns of a fold that the user gave. */
  static List<ScoredList> score(TrainingCorpus corpus, int fold, Method method) {
    Pipeline pipeline = new Pipeline(corpus.lexicon(), method);
    List<ScoredList> lists = new ArrayList<>();
    corpus.readRecognized(
        fold,
        pipeline.evidence(),
        example -> {
          if (example.isGiven()) {
            Rows rows = pipeline.fillRows();
            ScoredList list = new ScoredList(new float[rows.size()], new int[rows.size()]);
            pipeline.stages().scorer().score(rows, list.scores);
            Arrays.setAll(list.errors, c -> errors(example, pipeline.candidates(), c));
            lists.add(list);
          }
        });
    return lists;
  }

  /** The lowest of the thresholds around which the fewest errors are made, rejecting nothing. */
  static Strategy fallingBack(List<ScoredList> lists) {
    long[] errors = new long[STEPS + 1];
    for (int step = 0; step <= STEPS; step++) {
      Strategy strategy = new Strategy(step / (float) STEPS, false);
      errors[step] = lists.stream().mapToLong(list -> list.errors[list.choice(strategy)]).sum();
    }
    int best = 0;
    for (int step = 1; step <= STEPS; step++) {
      best = around(errors, step) < around(errors, best) ? step : best;
    }
    return new Strategy(best / (float) STEPS, false);
  }

  private static long around(long[] errors, int step) {
    return IntStream.rangeClosed(step - DRIFT, step + DRIFT)
        .mapToLong(near -> errors[Math.max(0, Math.min(STEPS, near))])
        .sum();
  }

  /** The highest threshold that rejects no more than 8% of the turns, or else 0. */
  static Strategy rejecting(List<ScoredList> lists) {
    for (int step = STEPS; step > 0; step--) {
      Strategy strategy = new Strategy(step / (float) STEPS, true);
      long rejected =
          lists.stream().filter(l -> strategy.rejects(l.scores[l.choice(strategy)])).count();
      if (rejected <= REJECTED * lists.size()) {
        return strategy;
      }
    }
    return new Strategy(0, true);
  }

  /** A wrong value in place of the right one is one error, not an insertion and a deletion. */
  private static int errors(Example example, Candidates candidates, int candidate) {
    Schema schema = candidates.evidence().schema();
    int[] missing = new int[schema.concepts().size()];
    int[] extra = new int[missing.length];
    example.targets().forEach(target -> missing[schema.concept(target.label())]++);
    for (long rest = candidates.members(candidate); rest != 0; rest &= rest - 1) {
      int claim = Long.numberOfTrailingZeros(rest);
      if (example.isRightClaim(candidates, claim)) {
        missing[candidates.claims().concept(claim)]--;
      } else {
        extra[candidates.claims().concept(claim)]++;
      }
    }
    int errors = 0;
    for (int concept = 0; concept < missing.length; concept++) {
      errors += Math.max(missing[concept], extra[concept]);
    }
    return errors;
  }
}
