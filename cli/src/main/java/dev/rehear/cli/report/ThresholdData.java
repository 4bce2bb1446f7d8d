package dev.rehear.cli.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.rehear.Action;
import dev.rehear.Policy;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import dev.rehear.training.Outcome;
import dev.rehear.training.ThresholdSweep;
import dev.rehear.training.ThresholdSweep.Acceptance;
import dev.rehear.training.ThresholdSweep.Rejection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What the page's sliders work on. It counts all the turns, held by the page or not. */
final class ThresholdData {
  private ThresholdData() {}

  static void write(Subject subject, ThresholdSweep sweep, ObjectNode data) {
    Policy policy = subject.policy();
    data.put(
        "options",
        options("goal", policy.acceptForGoals()) + options("concept", policy.acceptForConcepts()));
    // The evaluated thresholds lie between the steps, so their figures come separately.
    ObjectNode evaluated = data.putObject("evaluated");
    evaluated.put("accept", policy.accept()).put("confirm", policy.confirm());
    evaluated.put("rejected", with(Action.REJECT, subject.evaluation()).size());
    write(accepted(subject), evaluated.putObject("acceptance"));
    ArrayNode steps = data.putArray("acceptance");
    sweep.acceptance().forEach(step -> write(step, steps.addObject()));
    ArrayNode rejections = data.putArray("rejections");
    for (Rejection at : sweep.rejections()) {
      rejections
          .addArray()
          .add(at.fromAccept())
          .add(at.toAccept())
          .add(at.fromConfirm())
          .add(at.turns());
    }
  }

  private static Acceptance accepted(Subject subject) {
    Evaluation evaluation = subject.evaluation();
    List<Outcome> turns = with(Action.ACCEPT, evaluation);
    if (!subject.hasReferences()) {
      double doubt = turns.stream().mapToDouble(each -> 1 - each.result().confidence()).sum();
      return new Acceptance(
          turns.size(), turns.size(), doubt, evaluation.estimate(Measure.IMPLIED_ACCEPTED_ERRORS));
    }
    return new Acceptance(
        turns.size(),
        (int) turns.stream().filter(Outcome::isLabelled).count(),
        (double) turns.stream().filter(Outcome::isWrong).count(),
        evaluation.estimate(Measure.ACCEPTED_ERRORS));
  }

  private static List<Outcome> with(Action action, Evaluation evaluation) {
    return evaluation.outcomes().stream().filter(each -> each.result().action() == action).toList();
  }

  private static void write(Acceptance step, ObjectNode json) {
    json.put("turns", step.turns()).put("judged", step.judged()).put("wrong", step.wrong());
    if (step.judged() > 0) {
      json.put("low", step.errors().low()).put("high", step.errors().high());
    }
  }

  /** The options that keep the thresholds of single goals or concepts, fit to paste in a shell. */
  private static String options(String kind, Map<String, Double> thresholds) {
    return thresholds.entrySet().stream()
        .map(each -> each.getKey() + "=" + each.getValue())
        .map(word -> word.matches("[\\w.+=-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
        .map(word -> " --accept-" + kind + " " + word)
        .collect(Collectors.joining());
  }
}
