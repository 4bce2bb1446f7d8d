package dev.rehear.training.corpus;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.features.text.Tokenizer;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.collections.api.multimap.set.MutableSetMultimap;
import org.eclipse.collections.impl.factory.Multimaps;
import org.jspecify.annotations.Nullable;

/**
 * Decides which values are callers' own, and so must stay out of a model.
 *
 * <p>A value that the domain lists is public. Of the others, one in any run-time list is private.
 * So is the rest, unless {@link #CROWD} callers mean it or a typed example means it without saying
 * it, as "any price" means {@code dontcare}.
 */
final class PrivateValues {
  /** What so many callers have in common tells nothing of any one of them. */
  static final int CROWD = 3;

  /** A value with so many figures is a code or a date, said in words that are not its own. */
  private static final int FIGURES_OF_A_CODE = 4;

  private final Domain domain;
  private final Set<String> runTime = new HashSet<>();
  private final Set<String> meantUnsaid = new HashSet<>();
  private final MutableSetMultimap<String, String> callers = Multimaps.mutable.set.empty();

  // These fill as they are asked, which the folds do at once.
  private final Map<String, Set<String>> listedByType = new ConcurrentHashMap<>();
  private final Map<String, String> keys = new ConcurrentHashMap<>();

  PrivateValues(Domain domain, List<Turn> turns) {
    this.domain = domain;
    for (int i = 0; i < turns.size(); i++) {
      Turn turn = turns.get(i);
      turn.values().values().forEach(list -> list.forEach(value -> runTime.add(key(value))));
      for (Concept concept : Objects.requireNonNull(turn.reference()).concepts()) {
        callers.put(key(concept.value()), caller(turn, i));
        if (turn.isTyped() && !says(turn, concept.value())) {
          meantUnsaid.add(key(concept.value()));
        }
      }
    }
  }

  /** Whether this is a typed example that names no caller, and so is its author's own text. */
  static boolean isAuthors(Turn turn) {
    return turn.isTyped() && turn.speaker() == null && turn.dialogue() == null;
  }

  /**
   * Who said the turn with this number. A recognized turn that does not say is a caller's only one.
   */
  static String caller(Turn turn, int number) {
    if (turn.speaker() != null) {
      return "speaker " + turn.speaker();
    }
    if (turn.dialogue() != null) {
      return "dialogue " + turn.dialogue();
    }
    return isAuthors(turn) ? "author" : "turn " + number;
  }

  /** The transcript if there is one, then the hypotheses. */
  static List<String> texts(Turn turn) {
    return Stream.concat(
            Stream.ofNullable(turn.transcript()), turn.nbest().stream().map(Hypothesis::text))
        .toList();
  }

  /** Whether a turn has a value's own words, in any order or spacing, or reads it out as a code. */
  static boolean says(Turn turn, String value) {
    List<String> wanted = Tokenizer.CURRENT.split(value);
    String joined = String.join("", wanted);
    return value.chars().filter(Character::isDigit).count() >= FIGURES_OF_A_CODE
        || texts(turn).stream()
            .map(Tokenizer.CURRENT::split)
            .anyMatch(
                words -> words.containsAll(wanted) || String.join("", words).contains(joined));
  }

  boolean contains(Concept concept) {
    if (!concept.hasValue() || isListed(domain.concepts().get(concept.name()), concept.value())) {
      return false;
    }
    String key = key(concept.value());
    return runTime.contains(key) || (callers.get(key).size() < CROWD && !meantUnsaid.contains(key));
  }

  boolean isRunTime(String value) {
    return runTime.contains(key(value));
  }

  /** The private values that a turn means. */
  List<String> meantBy(Turn turn) {
    return of(turn.reference()).toList();
  }

  /** Those, and the ones that its prompt mentions or its run-time lists hold. */
  Stream<String> knownTo(Turn turn) {
    Stream<String> lists =
        turn.values().entrySet().stream()
            .flatMap(
                list -> list.getValue().stream().filter(value -> !isListed(list.getKey(), value)));
    return Stream.concat(Stream.concat(of(turn.reference()), of(turn.prompt())), lists);
  }

  private Stream<String> of(@Nullable Frame frame) {
    return Stream.ofNullable(frame)
        .flatMap(f -> f.concepts().stream())
        .filter(this::contains)
        .map(Concept::value);
  }

  private boolean isListed(@Nullable String type, String value) {
    return type != null && listedByType.computeIfAbsent(type, this::listed).contains(key(value));
  }

  private Set<String> listed(String type) {
    if (!(domain.types().get(type) instanceof Domain.Listed list)) {
      return Set.of();
    }
    return Stream.concat(
            Stream.of(list.values(), list.synonyms().keySet()), list.synonyms().values().stream())
        .flatMap(Collection::stream)
        .map(this::key)
        .collect(Collectors.toSet());
  }

  /** The same for all ways to write a value. */
  private String key(String value) {
    return keys.computeIfAbsent(value, text -> String.join(" ", Tokenizer.CURRENT.split(text)));
  }
}
