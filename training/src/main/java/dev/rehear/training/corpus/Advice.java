package dev.rehear.training.corpus;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.training.cldr.CldrGrammar;
import dev.rehear.training.language.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.collections.api.factory.Bags;

/** Checks training turns: it refuses what cannot be used, and advises on what looks wrong. */
final class Advice {
  private static final int MOST_OF_A_KIND = 5;

  private Advice() {}

  static void check(Domain domain, List<Turn> turns, Consumer<String> advice) {
    if (turns.isEmpty()) {
      throw new IllegalArgumentException("there are no turns to train on");
    }
    for (int i = 0; i < turns.size(); i++) {
      if (turns.get(i).reference() == null) {
        String name = Objects.requireNonNullElse(turns.get(i).id(), "number " + (i + 1));
        throw new IllegalArgumentException("turn " + name + " has no reference to train on");
      }
    }
    List<Frame> references =
        turns.stream().map(t -> Objects.requireNonNull(t.reference())).toList();
    languageGaps(domain).forEach(advice);
    give(lonelyGoals(references), advice);
    give(unusedConcepts(domain, references), advice);
    give(contradictions(turns), advice);
  }

  /** Gives the first few messages of one kind, and counts the rest. */
  static void give(List<String> messages, Consumer<String> advice) {
    messages.stream().limit(MOST_OF_A_KIND).forEach(advice);
    if (messages.size() > MOST_OF_A_KIND) {
      advice.accept("and " + (messages.size() - MOST_OF_A_KIND) + " more like that");
    }
  }

  private static List<String> languageGaps(Domain domain) {
    if (Language.of(domain.locale()).hasOwnTypes()) {
      return List.of();
    }
    List<String> messages = new ArrayList<>();
    for (String type : new TreeSet<>(domain.concepts().values())) {
      if (domain.types().get(type) instanceof Domain.Builtin builtin) {
        List<String> gaps = CldrGrammar.gaps(builtin.name(), domain.locale());
        if (!gaps.isEmpty()) {
          messages.add(
              "in %s the type '%s' does not read %s"
                  .formatted(domain.locale().toLanguageTag(), type, String.join(", or ", gaps)));
        }
      }
    }
    return messages;
  }

  private static List<String> lonelyGoals(List<Frame> references) {
    return Bags.immutable.fromStream(references.stream().map(Frame::goal)).selectUnique().stream()
        .filter(goal -> !goal.equals(Frame.NONE))
        .sorted()
        .map(goal -> "the goal '" + goal + "' has a single example; give it a few more")
        .toList();
  }

  private static List<String> unusedConcepts(Domain domain, List<Frame> references) {
    Set<String> used =
        references.stream()
            .flatMap(frame -> frame.concepts().stream())
            .map(Concept::name)
            .collect(Collectors.toSet());
    return domain.concepts().keySet().stream()
        .filter(name -> !used.contains(name))
        .map(name -> "the concept '" + name + "' is in no example, so it will never be found")
        .toList();
  }

  private static List<String> contradictions(List<Turn> turns) {
    Map<String, Frame> meanings = new HashMap<>();
    Map<String, String> messages = new TreeMap<>();
    for (Turn turn : turns) {
      if (turn.transcript() != null && turn.reference() != null) {
        String text = String.join(" ", Tokenizer.CURRENT.split(turn.transcript()));
        String setting = turn.prompt() + " " + turn.today() + " " + text;
        Frame earlier = meanings.putIfAbsent(setting, turn.reference());
        if (earlier != null && !earlier.equals(turn.reference())) {
          messages.putIfAbsent(
              text, "'" + text + "' means both " + earlier + " and " + turn.reference());
        }
      }
    }
    return List.copyOf(messages.values());
  }
}
