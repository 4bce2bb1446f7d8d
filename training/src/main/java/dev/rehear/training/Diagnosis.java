package dev.rehear.training;

import dev.rehear.Concept;
import dev.rehear.Model;
import dev.rehear.Turn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.collections.api.multimap.list.MutableListMultimap;
import org.eclipse.collections.api.multimap.set.MutableSetMultimap;
import org.eclipse.collections.impl.multimap.list.FastListMultimap;
import org.eclipse.collections.impl.multimap.set.UnifiedSetMultimap;

/**
 * Why a trial's wrong turns are wrong, and what to do about them. Immutable.
 *
 * <pre>{@code
 * Trial trial = Trial.of(model, turns);
 * List<Remedy> remedies = Diagnosis.of(trial, trial.evaluate()).remedies();
 * }</pre>
 */
public final class Diagnosis {
  private record ModelsConcept(Model model, String name) {}

  private record RunTimeList(Object conversation, String type) {}

  private final MutableListMultimap<Cause, Outcome> byCause = new FastListMultimap<>();
  private final Map<ModelsConcept, Optional<Set<String>>> closedKeys = new HashMap<>();
  private final MutableSetMultimap<RunTimeList, String> runTimeValues = new UnifiedSetMultimap<>();
  private final List<Remedy> remedies;

  private Diagnosis(Trial trial, Evaluation evaluation) {
    Remedies gathered = new Remedies(trial, evaluation);
    for (Outcome outcome : evaluation.outcomes()) {
      outcome
          .turn()
          .values()
          .forEach((type, all) -> runTimeValues.putAll(list(outcome, type), all));
      if (outcome.isWrong()) {
        byCause.put(blame(outcome, trial.modelOf(outcome.index()), gathered), outcome);
      }
    }
    remedies = gathered.rank(byCause.get(Cause.NOT_CHOSEN), byCause.get(Cause.NEVER_HEARD));
  }

  /** Takes a trial with its {@link Trial#evaluate evaluation}. */
  public static Diagnosis of(Trial trial, Evaluation evaluation) {
    return new Diagnosis(trial, evaluation);
  }

  /** The wrong turns that have one cause, in input order. */
  public List<Outcome> turnsWith(Cause cause) {
    return List.copyOf(byCause.get(cause));
  }

  /** What to do, starting with what concerns the most wrong turns. */
  public List<Remedy> remedies() {
    return remedies;
  }

  /** Finds a turn's cause, and notes whatever its reference has that the model lacks. */
  private Cause blame(Outcome outcome, Model model, Remedies gathered) {
    List<String> untaught = Unknowns.labelsOf(outcome.reference(), model).distinct().toList();
    untaught.forEach(label -> gathered.addUntaught(label, outcome));
    boolean lacksLabel = !untaught.isEmpty();
    boolean lacksValue = false;
    for (Concept missing : outcome.match().missing()) {
      if (!untaught.contains(missing.name()) && isOutsideClosedValues(missing, model)) {
        Optional<String> type = model.typeOf(missing.name()).filter(named -> missing.hasValue());
        if (type.isEmpty()) {
          gathered.addUntaught(missing.toString(), outcome);
          lacksLabel = true;
        } else if (!wasGivenAtRunTime(outcome, type.get(), missing.value())) {
          gathered.addUnlisted(type.get(), missing.value(), outcome);
          lacksValue = true;
        }
      }
    }
    if (lacksLabel || lacksValue) {
      return lacksLabel ? Cause.UNKNOWN_LABEL : Cause.UNLISTED_VALUE;
    }
    return outcome.wasHeard() ? Cause.NOT_CHOSEN : Cause.NEVER_HEARD;
  }

  private boolean isOutsideClosedValues(Concept concept, Model model) {
    return closedKeys
        .computeIfAbsent(
            new ModelsConcept(model, concept.name()),
            first -> model.closedValues(concept.name()).map(Diagnosis::keys))
        .filter(keys -> !keys.contains(ValueKey.of(concept.value())))
        .isPresent();
  }

  private boolean wasGivenAtRunTime(Outcome outcome, String type, String value) {
    return runTimeValues.get(list(outcome, type)).anySatisfy(given -> ValueKey.same(given, value));
  }

  private static RunTimeList list(Outcome outcome, String type) {
    Turn turn = outcome.turn();
    return new RunTimeList(turn.dialogue() == null ? outcome.index() : turn.dialogue(), type);
  }

  private static Set<String> keys(Set<String> values) {
    return values.stream().map(ValueKey::of).collect(Collectors.toSet());
  }
}
