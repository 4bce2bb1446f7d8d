package dev.rehear.cli.report;

import dev.rehear.training.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * The turns that a page holds, in its order: the wrong ones, surest first; those that differ from
 * the baseline's; and the rest, least sure first. What does not fit is cut from the end.
 */
final class TurnList {
  /** More would take a browser over three seconds to open on a slow machine. */
  static final int MOST = 100_000;

  private static final int LEFT_OUT = -1;

  private enum Group {
    WRONG,
    CHANGED,
    REST
  }

  private final BitSet changed = new BitSet();
  private final List<Outcome> all;
  private final int[] places;

  TurnList(Report report) {
    report.changes().forEach(pair -> changed.set(pair.after().index()));
    all =
        report.subject().evaluation().outcomes().stream()
            .sorted(
                Comparator.comparing(this::group)
                    .thenComparingDouble(o -> (o.isWrong() ? -1 : 1) * o.result().confidence()))
            .toList();
    places = new int[all.size()];
    Arrays.fill(places, LEFT_OUT);
    List<Outcome> held = held();
    for (int place = 0; place < held.size(); place++) {
      places[held.get(place).index()] = place;
    }
  }

  List<Outcome> held() {
    return all.subList(0, Math.min(MOST, all.size()));
  }

  boolean holds(int turn) {
    return places[turn] != LEFT_OUT;
  }

  /** Where the turn with this index is among those {@link #held}. */
  int placeOf(int turn) {
    return places[turn];
  }

  /** Says which turns are not held, such as "12 right turns with a confidence of 0.998 or more". */
  List<String> leftOut() {
    List<Outcome> cut = all.subList(held().size(), all.size());
    List<String> parts = new ArrayList<>();
    for (Group group : Group.values()) {
      List<Outcome> turns = cut.stream().filter(outcome -> group(outcome) == group).toList();
      if (!turns.isEmpty()) {
        String noun =
            switch (group) {
              case WRONG -> "wrong turn";
              case CHANGED -> "changed turn";
              case REST -> turns.stream().allMatch(Outcome::isRight) ? "right turn" : "other turn";
            };
        parts.add(
            Figures.count(turns.size(), noun)
                + " with a confidence of "
                + Figures.decimal(turns.get(0).result().confidence(), 3)
                + (group == Group.WRONG ? " or less" : " or more"));
      }
    }
    return parts;
  }

  private Group group(Outcome outcome) {
    return outcome.isWrong()
        ? Group.WRONG
        : changed.get(outcome.index()) ? Group.CHANGED : Group.REST;
  }
}
