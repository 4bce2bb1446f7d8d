package dev.rehear.training;

import dev.rehear.Action;
import dev.rehear.Result;

/** The sums from which every {@link Measure} follows. Tallies add up, which resampling needs. */
final class Totals {
  final CalibrationBins frames = new CalibrationBins();
  final CalibrationBins concepts = new CalibrationBins();

  // Over all turns.
  int turns;
  int accepted;
  int confirmed;
  int clarified;
  int rejected;
  double doubt;
  double acceptedDoubt;
  int words;
  int wordErrors;

  // Over turns with a reference.
  int labelled;
  int right;
  int rightGoals;
  int labelledAccepted;
  int wrongAccepted;
  int expected;
  int found;
  int matched;
  int errors;
  int values;
  int matchedValues;
  int keptExpected;
  int keptErrors;

  /** Adds a turn; {@code kept} says whether it survives the rejection of the least sure 8%. */
  void add(Outcome outcome, boolean kept) {
    Result result = outcome.result();
    turns++;
    doubt += 1 - result.confidence();
    switch (result.action()) {
      case ACCEPT -> {
        accepted++;
        acceptedDoubt += 1 - result.confidence();
      }
      case CONFIRM -> confirmed++;
      case CLARIFY -> clarified++;
      case REJECT -> rejected++;
    }
    words += outcome.wordErrors().words();
    wordErrors += outcome.wordErrors().errors();
    if (outcome.isLabelled()) {
      add(outcome.match(), result, kept);
    }
  }

  private void add(FrameMatch match, Result result, boolean kept) {
    labelled++;
    right += match.isExact() ? 1 : 0;
    rightGoals += match.sameGoal() ? 1 : 0;
    if (result.action() == Action.ACCEPT) {
      labelledAccepted++;
      wrongAccepted += match.isExact() ? 0 : 1;
    }
    expected += match.expected();
    matched += match.matched();
    found += match.matched() + match.extra().size();
    errors += match.errors();
    values += match.values();
    matchedValues += match.matchedValues();
    if (kept) {
      keptExpected += match.expected();
      keptErrors += match.errors();
    }
    frames.add(result.confidence(), match.isExact());
    for (Result.Item item : result.concepts()) {
      concepts.add(item.confidence(), !match.extra().contains(item.concept()));
    }
  }

  void add(Totals other) {
    frames.add(other.frames);
    concepts.add(other.concepts);
    turns += other.turns;
    accepted += other.accepted;
    confirmed += other.confirmed;
    clarified += other.clarified;
    rejected += other.rejected;
    doubt += other.doubt;
    acceptedDoubt += other.acceptedDoubt;
    words += other.words;
    wordErrors += other.wordErrors;
    labelled += other.labelled;
    right += other.right;
    rightGoals += other.rightGoals;
    labelledAccepted += other.labelledAccepted;
    wrongAccepted += other.wrongAccepted;
    expected += other.expected;
    found += other.found;
    matched += other.matched;
    errors += other.errors;
    values += other.values;
    matchedValues += other.matchedValues;
    keptExpected += other.keptExpected;
    keptErrors += other.keptErrors;
  }
}
