package dev.rehear.cli.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.rehear.Action;
import dev.rehear.Frame;
import dev.rehear.Reason;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Outcome;
import java.util.Objects;

/** What the page's script works on, as JSON. */
final class PageData {
  /** The positions of a threshold's slider, after zero. */
  static final int STEPS = 1000;

  private PageData() {}

  static String of(Report report) {
    Evaluation evaluation = report.evaluation();
    ObjectNode data = JsonNodeFactory.instance.objectNode();
    data.put("turns", evaluation.outcomes().size());
    addSteps(data.putArray("steps"), evaluation, report.policy().confirm());
    ArrayNode errors = data.putArray("errors");
    evaluation.errors().forEach(error -> addError(errors.addArray(), error));
    return data.toString();
  }

  /**
   * For each step of confidence: the turns that could be accepted, those of them that can be
   * judged, how many of those are wrong, and the turns that could be asked about. Without
   * references, the confidences judge.
   */
  private static void addSteps(ArrayNode steps, Evaluation evaluation, double confirm) {
    int[] turns = new int[STEPS + 1];
    int[] passed = new int[STEPS + 1];
    int[] judged = new int[STEPS + 1];
    double[] wrong = new double[STEPS + 1];
    int confirmStep = (int) Math.round(confirm * STEPS);
    for (Outcome outcome : evaluation.outcomes()) {
      Result result = outcome.result();
      if (result.reason() != null && result.reason() != Reason.UNSURE) {
        continue; // rejected at any threshold
      }
      int step = (int) (result.confidence() * STEPS);
      turns[step]++;
      // Two competing values can pass the lower threshold together where neither does alone.
      passed[result.action() == Action.CLARIFY ? Math.max(step, confirmStep) : step]++;
      if (evaluation.labelled() == 0) {
        judged[step]++;
        wrong[step] += 1 - result.confidence();
      } else if (outcome.isLabelled()) {
        judged[step]++;
        wrong[step] += outcome.isRight() ? 0 : 1;
      }
    }
    for (int step = 0; step <= STEPS; step++) {
      steps
          .addArray()
          .add(turns[step])
          .add(judged[step])
          .add((float) wrong[step])
          .add(passed[step]);
    }
  }

  /** An array rather than an object, since there may be tens of thousands. */
  private static void addError(ArrayNode row, Outcome error) {
    Turn turn = error.turn();
    Result result = error.result();
    Frame prompt = turn.prompt();
    row.add(error.wasHeard() ? "heard but not chosen" : "never heard")
        .add(Figures.decimal(result.confidence(), 3))
        .add(Figures.word(result.action()))
        .add(Objects.requireNonNullElse(turn.id(), ""))
        .add(prompt == null ? "" : prompt.toString())
        .add(Objects.requireNonNullElse(turn.transcript(), ""))
        .add(error.reference().toString())
        .add(result.text())
        .add(result.frame().toString());
  }
}
