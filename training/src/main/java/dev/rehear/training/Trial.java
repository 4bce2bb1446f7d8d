package dev.rehear.training;

import dev.rehear.Model;
import dev.rehear.Replay;
import dev.rehear.Turn;
import dev.rehear.training.corpus.ReferenceValues;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Turns to measure on, each with the model that interprets it: one model for all or, in a
 * cross-validation, one that was trained without the turn. Immutable and thread-safe.
 *
 * <pre>{@code
 * double accuracy = Trial.crossValidating(trainer, turns, 5).evaluate().get(Measure.ACCURACY);
 * }</pre>
 */
public final class Trial {
  private final List<Turn> turns;
  private final List<Model> models;
  private final int[] foldOfTurn;

  private Trial(List<Turn> turns, List<Model> models, int[] foldOfTurn) {
    this.turns = List.copyOf(turns);
    this.models = List.copyOf(models);
    this.foldOfTurn = foldOfTurn;
  }

  /** One model on turns that it was not trained on. */
  public static Trial of(Model model, List<Turn> turns) {
    return new Trial(ReferenceValues.read(turns, model), List.of(model), new int[turns.size()]);
  }

  /**
   * Deals the turns into folds, and for each fold trains a model on the labelled turns of the
   * others. A speaker, or else a dialogue, stays in one fold, as do typed examples with the same
   * words. Each goal is spread over the folds as evenly as that allows.
   *
   * @throws IllegalArgumentException if there are fewer than two folds, or too few turns for them
   */
  public static Trial crossValidating(Trainer trainer, List<Turn> turns, int folds) {
    int[] foldOfTurn = Folds.deal(turns, folds);
    List<Model> models = new ArrayList<>();
    for (int fold = 0; fold < folds; fold++) {
      int heldOut = fold;
      models.add(
          trainer.train(
              IntStream.range(0, turns.size())
                  .filter(turn -> foldOfTurn[turn] != heldOut)
                  .mapToObj(turns::get)
                  .filter(turn -> turn.reference() != null)
                  .toList()));
    }
    return new Trial(ReferenceValues.read(turns, models.get(0)), models, foldOfTurn);
  }

  /** The same with each model changed, such as to another policy. */
  public Trial withModels(UnaryOperator<Model> change) {
    return new Trial(turns, models.stream().map(change).toList(), foldOfTurn);
  }

  /** The turns, with their references' dates, amounts and the like spelt as results spell them. */
  public List<Turn> turns() {
    return turns;
  }

  /** The one model, or that of each fold. */
  public List<Model> models() {
    return models;
  }

  /** The model that interprets the turn with this index. */
  public Model modelOf(int turn) {
    return models.get(foldOfTurn[turn]);
  }

  /** Interprets the turns in order, as they were heard live, and scores the results. */
  public Evaluation evaluate() {
    return evaluate(turn -> turn);
  }

  /** The same, but the model is given only the first hypothesis of each turn. */
  public Evaluation evaluateTopHypotheses() {
    return evaluate(TopHypothesis::only);
  }

  /** Goes through the turns in order. The step must give each one to the replay, once. */
  public void replay(Step step) {
    List<Replay> replays = models.stream().map(Model::newReplay).toList();
    for (int index = 0; index < turns.size(); index++) {
      step.take(replays.get(foldOfTurn[index]), turns.get(index), index);
    }
  }

  private Evaluation evaluate(UnaryOperator<Turn> given) {
    List<Outcome> outcomes = new ArrayList<>(turns.size());
    replay(
        (replay, turn, index) ->
            outcomes.add(new Outcome(index, turn, replay.interpret(given.apply(turn)).toResult())));
    return new Evaluation(outcomes);
  }

  /** What {@link #replay} does with each turn. */
  @FunctionalInterface
  public interface Step {
    void take(Replay replay, Turn turn, int index);
  }
}
