package dev.rehear.cli.report;

import dev.rehear.Action;
import dev.rehear.training.Cause;
import dev.rehear.training.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The sets of turns that a page's links open. */
final class Selections {
  /**
   * One set.
   *
   * @param title says which turns they are
   * @param size how many there are
   * @param places those of them that the page holds, in order
   * @param beside whose frames to show beside the subject's, if anyone's
   */
  @SuppressWarnings("ArrayRecordComponent") // a page has a million places, and compares none
  record Selection(String title, int size, int[] places, @Nullable Entry beside) {}

  /** Stands for a set on the page. */
  record Link(int id, String title, int size) {}

  private final TurnList turns;
  private final List<Selection> all = new ArrayList<>();

  Selections(TurnList turns) {
    this.turns = turns;
  }

  List<Selection> all() {
    return all;
  }

  Link add(String title, List<Outcome> outcomes) {
    return add(title, outcomes, null);
  }

  Link add(String title, List<Outcome> outcomes, @Nullable Entry beside) {
    int[] indexes = outcomes.stream().mapToInt(Outcome::index).distinct().toArray();
    int[] places =
        Arrays.stream(indexes).filter(turns::holds).map(turns::placeOf).sorted().toArray();
    all.add(new Selection(title, indexes.length, places, beside));
    return new Link(all.size() - 1, title, indexes.length);
  }

  /** Adds the sets that the list of turns offers by itself. */
  List<Link> addFilters(Report report) {
    Subject subject = report.subject();
    List<Link> filters = new ArrayList<>();
    if (subject.hasReferences()) {
      filters.add(add("wrong", those(subject, Outcome::isWrong)));
      filters.add(add("right", those(subject, Outcome::isRight)));
      for (Cause cause : Cause.values()) {
        filters.add(add(cause.label(), subject.diagnosis().turnsWith(cause)));
      }
    }
    for (Action action : Action.values()) {
      filters.add(add(action.word(), those(subject, each -> each.result().action() == action)));
    }
    return filters.stream().filter(filter -> filter.size() > 0).toList();
  }

  private static List<Outcome> those(Subject subject, Predicate<Outcome> wanted) {
    return subject.evaluation().outcomes().stream().filter(wanted).toList();
  }
}
