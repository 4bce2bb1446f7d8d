package dev.rehear.it.accuracy;

import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.features.text.Tokenizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A baseline that learns nothing: the longest listed values in the top hypothesis. */
public final class PlainMatching {
  private final Map<List<String>, Concept> phrases = new HashMap<>();
  private final String goal;

  /** Takes a domain whose concepts each have a list of their own, and the one goal of its turns. */
  public PlainMatching(Domain domain, String goal) {
    this.goal = goal;
    domain
        .concepts()
        .forEach(
            (name, type) -> {
              if (domain.types().get(type) instanceof Domain.Listed list) {
                list.values()
                    .forEach(v -> phrases.put(Tokenizer.CURRENT.split(v), new Concept(name, v)));
              }
            });
  }

  /** The turn's frame, always accepted. */
  public Result interpret(Turn turn) {
    String text = turn.nbest().isEmpty() ? "" : turn.nbest().get(0).text();
    List<Result.Item> items =
        concepts(Tokenizer.CURRENT.split(text)).stream()
            .distinct()
            .map(concept -> new Result.Item(concept, 1, Action.ACCEPT))
            .toList();
    return new Result(Action.ACCEPT, null, 1, goal, items, text, List.of(), "");
  }

  private List<Concept> concepts(List<String> words) {
    List<Concept> found = new ArrayList<>();
    int from = 0;
    while (from < words.size()) {
      int to = words.size();
      while (to > from && !phrases.containsKey(words.subList(from, to))) {
        to--;
      }
      if (to > from) {
        found.add(phrases.get(words.subList(from, to)));
      }
      from = Math.max(to, from + 1);
    }
    return found;
  }
}
