package dev.rehear.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.rehear.Explanation;
import dev.rehear.Explanation.Candidate;
import dev.rehear.Explanation.Considered;
import dev.rehear.Explanation.Heard;
import dev.rehear.Explanation.Influence;
import dev.rehear.Explanation.Question;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.cli.report.Figures;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Lays an explanation out for a terminal. */
final class ExplanationPrinter {
  private static final int MOST_ROWS = 6;
  private static final int MOST_REASONS = 3;

  /** A concept with this much confidence is shown however many there are. */
  private static final double LIKELY = 0.1;

  /** The papers' names for the groups of columns that are shown by default. */
  private static final Map<String, String> MEASURES =
      Map.of(
          "acoustic", "AC", "linguistic", "LC", "semantic", "SC", "rank", "R", "belief", "belief");

  private final Terminal terminal;
  private final boolean all;

  ExplanationPrinter(Terminal terminal, boolean all) {
    this.terminal = terminal;
    this.all = all;
  }

  void print(Turn turn, Explanation explanation) throws IOException {
    List<Candidate> candidates = first(explanation.candidates(), MOST_ROWS);
    section("Turn " + turn.id(), summary(turn, explanation.result()));
    section("The list, by what each hypothesis would mean alone", list(explanation.list()));
    if (!explanation.concepts().isEmpty()) {
      section("Concepts, and the words behind them", concepts(explanation.concepts()));
    }
    section("Candidates", candidates(candidates));
    section("Their measures (" + Figures.UNDEFINED + " is unknown)", measures(candidates));
    if (!explanation.path().isEmpty()) {
      section("A's path through the tree", path(explanation.path()));
    } else if (!explanation.influences().isEmpty()) {
      section("What moved A's confidence most", influences(explanation.influences()));
    }
  }

  private void section(String title, TextTable table) throws IOException {
    terminal.println(title);
    table.print(terminal, "  ");
    terminal.println("");
  }

  private static TextTable summary(Turn turn, Result result) {
    TextTable table = new TextTable("l");
    if (turn.prompt() != null) {
      table.row("prompt", turn.prompt().toString());
    }
    if (turn.transcript() != null) {
      table.row("said", turn.transcript());
    }
    if (turn.reference() != null) {
      table.row("meant", turn.reference().toString());
    }
    String why = result.reason() == null ? "" : " (" + Figures.word(result.reason()) + ")";
    return table
        .row("result", result.frame().toString())
        .row(
            "action",
            Figures.word(result.action())
                + why
                + " at confidence "
                + probability(result.confidence()));
  }

  private static TextTable list(List<Heard> list) {
    TextTable table = new TextTable("lrrl").row("meaning", "rank", "weight", "words");
    list.stream()
        .collect(groupingBy(Heard::alone, LinkedHashMap::new, toList()))
        .forEach(
            (frame, group) -> {
              for (Heard heard : group) {
                String meaning = heard.equals(group.get(0)) ? frame.toString() : "";
                table.row(meaning, "" + heard.rank(), probability(heard.weight()), heard.text());
              }
            });
    return table;
  }

  private TextTable concepts(List<Considered> concepts) {
    TextTable table = new TextTable("lrl");
    long likely = concepts.stream().filter(concept -> concept.confidence() >= LIKELY).count();
    for (Considered concept : first(concepts, Math.max(MOST_ROWS, likely))) {
      table.row(
          concept.concept().toString(),
          probability(concept.confidence()),
          concept.rank() == 0 ? "" : "\"" + concept.words() + "\" at rank " + concept.rank(),
          first(concept.influences(), MOST_REASONS).stream()
              .map(influence -> influence.column() + " " + effect(influence))
              .collect(joining(", ")));
    }
    return table;
  }

  private static TextTable candidates(List<Candidate> candidates) {
    TextTable table = new TextTable("lrl");
    for (int i = 0; i < candidates.size(); i++) {
      Candidate candidate = candidates.get(i);
      table.row(letter(i), probability(candidate.confidence()), candidate.frame().toString());
    }
    return table;
  }

  private TextTable measures(List<Candidate> candidates) {
    TextTable table = new TextTable("llr");
    table.row(across("", "", candidates, candidate -> letter(candidates.indexOf(candidate))));
    table.row(across("R", "rank in the list", candidates, candidate -> "" + candidate.rank()));
    List<String> columns = new ArrayList<>(candidates.get(0).columns().keySet());
    columns.sort(Comparator.comparing(column -> !measureOf(column).equals("R")));
    for (String column : columns) {
      String measure = measureOf(column);
      if (all || !measure.isEmpty()) {
        table.row(
            across(
                measure,
                column,
                candidates,
                each -> number(each.columns().getOrDefault(column, Double.NaN))));
      }
    }
    return table;
  }

  private static String measureOf(String column) {
    return MEASURES.getOrDefault(column.replaceFirst("\\..*", ""), "");
  }

  private static List<String> across(
      String measure, String column, List<Candidate> candidates, Function<Candidate, String> cell) {
    List<String> row = new ArrayList<>(List.of(measure, column));
    candidates.stream().map(cell).forEach(row::add);
    return row;
  }

  private static TextTable path(List<Question> path) {
    TextTable table = new TextTable("lrlrr").row("column", "value", "", "", "share right");
    for (Question question : path) {
      table.row(
          question.column(),
          number(question.value()),
          question.isAbove() ? "above" : "not above",
          number(question.threshold()),
          probability(question.score()));
    }
    return table;
  }

  private TextTable influences(List<Influence> influences) {
    TextTable table = new TextTable("lr").row("column", "value", "log-odds");
    for (Influence influence : first(influences, MOST_ROWS)) {
      table.row(influence.column(), number(influence.value()), effect(influence));
    }
    return table;
  }

  private <T> List<T> first(List<T> items, long most) {
    return all ? items : items.stream().limit(most).toList();
  }

  private static String letter(int candidate) {
    return candidate < 26 ? Character.toString('A' + candidate) : "#" + (candidate + 1);
  }

  private static String effect(Influence influence) {
    return (influence.effect() > 0 ? "+" : "") + number(influence.effect());
  }

  private static String probability(double value) {
    return Figures.decimal(value, 3);
  }

  private static String number(double value) {
    return Figures.decimal(value, 2);
  }
}
