package dev.rehear.bench.peers;

import dev.rehear.Frame;
import dev.rehear.Turn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A text classifier that gives each hypothesis's goals, and lets the hypotheses vote. */
public interface GoalPeer {
  /** What scores are divided by. Recognizers are surer than they should be. */
  double TEMPERATURE = 2.5;

  /** A sentence to learn from, and the goal of the prompt that it answers. */
  record Example(String prompt, String text, String goal) {}

  /** For each hypothesis, the probabilities of its likeliest goals. */
  List<Map<String, Double>> classify(Turn turn) throws Exception;

  /** The goal with the most votes. */
  default String goal(Turn turn) throws Exception {
    Map<String, Double> votes = new HashMap<>();
    List<Map<String, Double>> classified = classify(turn);
    for (int rank = 0; rank < classified.size(); rank++) {
      double gap = turn.nbest().get(rank).score() - turn.nbest().get(0).score();
      double weight = Double.isNaN(gap) ? 1.0 / (1 + rank) : Math.exp(gap / TEMPERATURE);
      classified.get(rank).forEach((goal, p) -> votes.merge(goal, weight * p, Double::sum));
    }
    return votes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(Frame.NONE);
  }

  /** The turns' transcripts and top hypotheses, and each goal's name, which rehear reads too. */
  static List<Example> examples(List<Turn> turns) {
    List<Example> examples = new ArrayList<>();
    for (Turn turn : turns) {
      String goal = Objects.requireNonNull(turn.reference()).goal();
      if (turn.transcript() != null) {
        examples.add(new Example(prompt(turn), turn.transcript(), goal));
      }
      if (!turn.nbest().isEmpty()) {
        examples.add(new Example(prompt(turn), turn.nbest().get(0).text(), goal));
      }
    }
    for (String goal : examples.stream().map(Example::goal).distinct().toList()) {
      examples.add(new Example("", goal.replaceAll("_|(?<=\\p{Ll})(?=\\p{Lu})", " "), goal));
    }
    return examples;
  }

  /** The goal of the turn's prompt, or {@code ""}. */
  static String prompt(Turn turn) {
    return turn.prompt() == null ? "" : turn.prompt().goal();
  }
}
