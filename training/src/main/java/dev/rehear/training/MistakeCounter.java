package dev.rehear.training;

import dev.rehear.Concept;
import dev.rehear.training.Evaluation.Confusion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts what was taken for what. */
final class MistakeCounter {
  private record Pair(String expected, String found) {}

  private final Map<Pair, Integer> counts = new LinkedHashMap<>();

  private MistakeCounter() {}

  static List<Confusion> ofGoals(List<Outcome> labelled) {
    MistakeCounter confusions = new MistakeCounter();
    for (Outcome outcome : labelled) {
      if (!outcome.match().sameGoal()) {
        confusions.add(outcome.reference().goal(), outcome.result().goal());
      }
    }
    return confusions.commonestFirst();
  }

  static List<Confusion> ofConcepts(List<Outcome> labelled) {
    MistakeCounter confusions = new MistakeCounter();
    for (Outcome outcome : labelled) {
      List<Concept> unpaired = new ArrayList<>(outcome.match().extra());
      for (Concept missing : outcome.match().missing()) {
        int rival = unpaired.stream().map(Concept::name).toList().indexOf(missing.name());
        confusions.add(missing.toString(), rival < 0 ? "" : unpaired.remove(rival).toString());
      }
      unpaired.forEach(extra -> confusions.add("", extra.toString()));
    }
    return confusions.commonestFirst();
  }

  private void add(String expected, String found) {
    counts.merge(new Pair(expected, found), 1, Integer::sum);
  }

  private List<Confusion> commonestFirst() {
    return counts.entrySet().stream()
        .map(
            each -> new Confusion(each.getKey().expected(), each.getKey().found(), each.getValue()))
        .sorted(Comparator.comparingInt(Confusion::turns).reversed())
        .toList();
  }
}
