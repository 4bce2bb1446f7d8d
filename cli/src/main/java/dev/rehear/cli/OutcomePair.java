package dev.rehear.cli;

import dev.rehear.cli.report.Entry;
import dev.rehear.training.Outcome;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** What a baseline and a model made of the same turn. */
record OutcomePair(Outcome before, Outcome after) {
  /** A pair for each turn, those of which the model is surest first. */
  static List<OutcomePair> surestFirst(Entry baseline, Entry model) {
    List<Outcome> before = baseline.evaluation().outcomes();
    List<Outcome> after = model.evaluation().outcomes();
    return IntStream.range(0, after.size())
        .mapToObj(i -> new OutcomePair(before.get(i), after.get(i)))
        .sorted(Comparator.comparingDouble(pair -> -pair.after().result().confidence()))
        .toList();
  }

  boolean differs() {
    return !before.result().frame().equals(after.result().frame());
  }

  boolean isFixed() {
    return after.isRight() && !before.isRight();
  }

  boolean isBroken() {
    return before.isRight() && !after.isRight();
  }
}
