package dev.rehear.cli.report;

import dev.rehear.training.Outcome;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** What a baseline and a model made of the same turn. */
public record OutcomePair(Outcome before, Outcome after) {
  /** What became of a turn whose frame changed. */
  public enum Kind {
    BROKEN("broken", "broken"),
    FIXED("fixed", "fixed"),
    OTHER("other", "changed otherwise");

    private final String key;
    private final String label;

    Kind(String key, String label) {
      this.key = key;
      this.label = label;
    }

    /** Its name in JSON. */
    public String key() {
      return key;
    }

    /** Its name for people. */
    public String label() {
      return label;
    }
  }

  /** A pair for each turn whose frame changed, those of which the model is surest first. */
  public static List<OutcomePair> changed(Entry baseline, Entry model) {
    List<Outcome> before = baseline.evaluation().outcomes();
    List<Outcome> after = model.evaluation().outcomes();
    return IntStream.range(0, after.size())
        .mapToObj(i -> new OutcomePair(before.get(i), after.get(i)))
        .filter(pair -> !pair.before.result().frame().equals(pair.after.result().frame()))
        .sorted(Comparator.comparingDouble(pair -> -pair.after.result().confidence()))
        .toList();
  }

  public Kind change() {
    return isFixed() ? Kind.FIXED : isBroken() ? Kind.BROKEN : Kind.OTHER;
  }

  public boolean isFixed() {
    return after.isRight() && !before.isRight();
  }

  public boolean isBroken() {
    return before.isRight() && !after.isRight();
  }
}
