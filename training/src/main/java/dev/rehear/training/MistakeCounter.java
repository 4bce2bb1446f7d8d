package dev.rehear.training;

import dev.rehear.Concept;
import dev.rehear.training.Evaluation.Confusion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.eclipse.collections.api.multimap.list.MutableListMultimap;
import org.eclipse.collections.impl.multimap.list.FastListMultimap;

/** Counts what was taken for what. */
final class MistakeCounter {
  private record Pair(String expected, String found) {}

  private final MutableListMultimap<Pair, Outcome> turns = new FastListMultimap<>();

  private MistakeCounter() {}

  static List<Confusion> ofGoals(List<Outcome> labelled) {
    MistakeCounter confusions = new MistakeCounter();
    for (Outcome outcome : labelled) {
      if (!outcome.match().sameGoal()) {
        confusions.add(outcome.reference().goal(), outcome.result().goal(), outcome);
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
        confusions.add(
            missing.toString(), rival < 0 ? "" : unpaired.remove(rival).toString(), outcome);
      }
      unpaired.forEach(extra -> confusions.add("", extra.toString(), outcome));
    }
    return confusions.commonestFirst();
  }

  private void add(String expected, String found, Outcome outcome) {
    turns.put(new Pair(expected, found), outcome);
  }

  private List<Confusion> commonestFirst() {
    return turns.keysView().toList().stream()
        .map(pair -> new Confusion(pair.expected(), pair.found(), turns.get(pair)))
        .sorted(
            Comparator.comparingInt((Confusion confusion) -> -confusion.turns())
                .thenComparing(Confusion::expected)
                .thenComparing(Confusion::found))
        .toList();
  }
}
