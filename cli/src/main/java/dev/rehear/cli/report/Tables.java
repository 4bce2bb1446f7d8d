package dev.rehear.cli.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.rehear.Frame;
import dev.rehear.cli.report.OutcomePair.Kind;
import dev.rehear.cli.report.Selections.Link;
import dev.rehear.cli.report.Table.Cell;
import dev.rehear.training.Cause;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Evaluation.Confusion;
import dev.rehear.training.Measure;
import dev.rehear.training.Outcome;
import dev.rehear.training.Remedy;
import dev.rehear.training.Unknowns;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** A page's tables. Every row is linked to the very turns that it counts. */
final class Tables {
  private static final String NOTHING = "(nothing)";

  private record FrameChange(Frame before, Frame after, Kind change) {}

  private final Subject subject;
  private final Selections selections;

  /** The wrong turns of each of the report's entries. */
  final List<Link> errorsOfEntries;

  final Table remedies;
  final Table causes;
  final List<Table> changes;
  final Table bins;
  final List<Table> groups = new ArrayList<>();
  final List<Table> unknowns;

  Tables(Report report, Selections selections) {
    this.subject = report.subject();
    this.selections = selections;
    errorsOfEntries =
        report.entries().stream()
            .map(e -> selections.add("wrong by " + e.name(), e.evaluation().errors(), e))
            .toList();
    remedies = remedies();
    causes = causes();
    changes = changes(report.changes());
    bins = bins();
    addGroups(subject.evaluation());
    Unknowns unknown = subject.unknowns();
    unknowns =
        List.of(
            unknowns("Word", unknown.words().keySet(), unknown::turnsWithWord),
            unknowns("Prompt", unknown.prompts().keySet(), unknown::turnsWithPrompt));
  }

  private Table remedies() {
    return Table.of(
        "remedies",
        "Most wrong turns first",
        List.of("Do this", "Wrong turns"),
        subject.diagnosis().remedies(),
        (Remedy remedy) -> {
          Link turns = selections.add(remedy.advice(), remedy.outcomes());
          return List.of(Cell.name(remedy.advice(), turns), Cell.count(turns));
        });
  }

  private Table causes() {
    return Table.of(
        "causes",
        "Why turns are wrong",
        List.of("Cause", "Turns", "What helps"),
        List.of(Cause.values()),
        cause -> {
          Link turns = selections.add(cause.label(), subject.diagnosis().turnsWith(cause));
          return List.of(
              Cell.name(cause.label(), turns), Cell.count(turns), Cell.words(cause.advice()));
        });
  }

  private List<Table> changes(List<OutcomePair> pairs) {
    Map<Kind, List<Outcome>> byKind = turnsBy(OutcomePair::change, pairs);
    Table kinds =
        Table.of(
            "change-kinds",
            "Turns whose frame changed",
            List.of("Change", "Turns"),
            subject.hasReferences() ? List.of(Kind.values()) : List.of(Kind.OTHER),
            kind -> {
              String name = subject.hasReferences() ? kind.label() : "changed";
              Link turns = selections.add(name, byKind.getOrDefault(kind, List.of()));
              return List.of(Cell.name(name, turns), Cell.count(turns));
            });
    Map<FrameChange, List<Outcome>> byFrames =
        turnsBy(
            p ->
                new FrameChange(
                    p.before().result().frame(), p.after().result().frame(), p.change()),
            pairs);
    Table frames =
        Table.of(
            "change-frames",
            "Before and after, the broken first",
            List.of("Before", "After", "Change", "Turns"),
            byFrames.entrySet().stream()
                .sorted(
                    Comparator.comparing(
                            (Map.Entry<FrameChange, List<Outcome>> each) -> each.getKey().change())
                        .thenComparingInt(each -> -each.getValue().size()))
                .toList(),
            each -> {
              FrameChange frame = each.getKey();
              Link turns = selections.add(frame.before() + " → " + frame.after(), each.getValue());
              return List.of(
                  Cell.name(frame.before().toString(), turns),
                  Cell.words(frame.after().toString()),
                  Cell.words(subject.hasReferences() ? frame.change().label() : "changed"),
                  Cell.count(turns));
            });
    return List.of(kinds, frames);
  }

  private static <K> Map<K, List<Outcome>> turnsBy(
      Function<OutcomePair, K> key, List<OutcomePair> pairs) {
    return pairs.stream()
        .collect(groupingBy(key, LinkedHashMap::new, mapping(OutcomePair::after, toList())));
  }

  private Table bins() {
    List<Evaluation> ranges = subject.evaluation().byConfidence();
    List<Map.Entry<String, Evaluation>> named = new ArrayList<>();
    for (Evaluation range : ranges) {
      double low = (double) named.size() / ranges.size();
      String name =
          Figures.decimal(low, 1) + " to " + Figures.decimal(low + 1.0 / ranges.size(), 1);
      named.add(Map.entry(name, range));
    }
    return groups(
        "Confidence",
        named,
        subject.hasReferences()
            ? List.of(Measure.ACCURACY, Measure.ECE)
            : List.of(Measure.IMPLIED_ERRORS));
  }

  private void addGroups(Evaluation all) {
    if (!subject.hasReferences()) {
      List<Measure> measures = List.of(Measure.ACCEPTED, Measure.REJECTED);
      groups.add(groups("Goal", worstFirst(all.byGoal()), measures));
      groups.add(groups("Prompt", worstFirst(all.byPrompt()), measures));
      return;
    }
    groups.add(
        groups("Goal", worstFirst(all.byGoal()), List.of(Measure.GOAL_ACCURACY, Measure.ACCEPTED)));
    groups.add(confusions("goals", "Most confused goals", all.goalConfusions()));
    groups.add(
        groups(
            "Concept",
            worstFirst(all.byConcept()),
            List.of(Measure.PRECISION, Measure.RECALL, Measure.F1)));
    groups.add(
        confusions("concepts", "Most confused values and concepts", all.conceptConfusions()));
    groups.add(
        groups("Prompt", worstFirst(all.byPrompt()), List.of(Measure.ACCURACY, Measure.ACCEPTED)));
  }

  private Table groups(
      String kind, List<Map.Entry<String, Evaluation>> named, List<Measure> measures) {
    String lower = kind.toLowerCase(Locale.ROOT);
    List<String> headings = new ArrayList<>(List.of(kind, "Turns"));
    if (subject.hasReferences()) {
      headings.add("Wrong");
    }
    measures.forEach(measure -> headings.add(measure.label()));
    return Table.of(
        "by-" + lower,
        "By " + lower,
        headings,
        named,
        group -> {
          String name = orNothing(group.getKey());
          Evaluation part = group.getValue();
          Link turns = selections.add(lower + " " + name, part.outcomes());
          List<Cell> row = new ArrayList<>(List.of(Cell.name(name, turns), Cell.count(turns)));
          if (subject.hasReferences()) {
            row.add(Cell.count(selections.add(turns.title() + ", wrong", part.errors())));
          }
          measures.forEach(measure -> row.add(Cell.figure(Figures.of(measure, part.get(measure)))));
          return row;
        });
  }

  /** The groups with the most wrong turns first, and among equals the largest. */
  private static List<Map.Entry<String, Evaluation>> worstFirst(Map<String, Evaluation> groups) {
    Map<String, Integer> errors = new HashMap<>();
    groups.forEach((name, group) -> errors.put(name, group.errors().size()));
    return groups.entrySet().stream()
        .sorted(
            Comparator.comparingInt(
                    (Map.Entry<String, Evaluation> group) ->
                        -errors.getOrDefault(group.getKey(), 0))
                .thenComparingInt(group -> -group.getValue().outcomes().size()))
        .toList();
  }

  private Table confusions(String kind, String title, List<Confusion> confusions) {
    return Table.of(
        "confused-" + kind,
        title,
        List.of("Meant", "Taken for", "Turns"),
        confusions,
        confusion -> {
          String meant = orNothing(confusion.expected());
          String found = orNothing(confusion.found());
          Link turns = selections.add(meant + " taken for " + found, confusion.outcomes());
          return List.of(Cell.name(meant, turns), Cell.words(found), Cell.count(turns));
        });
  }

  private Table unknowns(
      String kind, Collection<String> names, Function<String, List<Integer>> turnsWith) {
    String what = "unknown " + kind.toLowerCase(Locale.ROOT);
    return Table.of(
        what.replace(' ', '-') + "s",
        kind + "s that the model has never met",
        List.of(kind, "Turns"),
        List.copyOf(names),
        name -> {
          List<Outcome> all = subject.evaluation().outcomes();
          Link turns =
              selections.add(
                  what + " " + name, turnsWith.apply(name).stream().map(all::get).toList());
          return List.of(Cell.name(name, turns), Cell.count(turns));
        });
  }

  private static String orNothing(String name) {
    return name.isEmpty() ? NOTHING : name;
  }
}
