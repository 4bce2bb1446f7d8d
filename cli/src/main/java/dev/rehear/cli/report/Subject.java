package dev.rehear.cli.report;

import dev.rehear.Model;
import dev.rehear.Policy;
import dev.rehear.training.Diagnosis;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Trial;
import dev.rehear.training.Unknowns;
import java.util.Comparator;
import java.util.List;

/**
 * A model under examination.
 *
 * @param trial the turns, and the model or the folds' models
 * @param entry how it did
 * @param unknowns what the turns hold that it has never met
 * @param diagnosis why its wrong turns are wrong
 */
public record Subject(Trial trial, Entry entry, Unknowns unknowns, Diagnosis diagnosis) {
  /** Takes a trial with the entry that holds its evaluation. */
  public static Subject of(Trial trial, Entry entry) {
    return new Subject(trial, entry, Unknowns.of(trial), Diagnosis.of(trial, entry.evaluation()));
  }

  public Evaluation evaluation() {
    return entry.evaluation();
  }

  public boolean hasReferences() {
    return evaluation().labelled() > 0;
  }

  /** The model's thresholds or, where each fold has its own, the middle ones. */
  public Policy policy() {
    List<Policy> policies =
        trial.models().stream()
            .map(Model::policy)
            .sorted(Comparator.comparingDouble(Policy::accept))
            .toList();
    return policies.get(policies.size() / 2);
  }

  /** The {@link #policy} in words. */
  public String thresholds() {
    boolean differ = trial.models().stream().map(Model::policy).distinct().count() > 1;
    return Figures.thresholds(policy()) + (differ ? " (the median of the folds' own)" : "");
  }
}
