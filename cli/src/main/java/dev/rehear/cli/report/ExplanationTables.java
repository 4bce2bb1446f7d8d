package dev.rehear.cli.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.rehear.Explanation;
import dev.rehear.Explanation.Candidate;
import dev.rehear.Explanation.Considered;
import dev.rehear.Explanation.Heard;
import dev.rehear.Explanation.Influence;
import dev.rehear.Explanation.Question;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An explanation as tables of text, for the terminal and the page alike. */
public final class ExplanationTables {
  private static final int MOST_ROWS = 6;
  private static final int MOST_REASONS = 3;

  /** A concept with this much confidence is shown however many there are. */
  private static final double LIKELY = 0.1;

  /** The papers' names for the groups of columns that are shown by default. */
  private static final Map<String, String> MEASURES =
      Map.of(
          "acoustic", "AC", "linguistic", "LC", "semantic", "SC", "rank", "R", "belief", "belief");

  /**
   * One table.
   *
   * @param title says what it shows
   * @param alignment an {@code l} or {@code r} for each column; the last one repeats
   * @param rows the headings, and then the rest
   */
  public record Part(String title, String alignment, List<List<String>> rows) {
    private Part(String title, String alignment, String... headings) {
      this(title, alignment, new ArrayList<>(List.of(List.of(headings))));
    }

    private void add(String... cells) {
      rows.add(List.of(cells));
    }

    private boolean hasBody() {
      return rows.size() > 1;
    }
  }

  private final Explanation explanation;
  private final boolean all;
  private final List<Candidate> candidates;

  /** With {@code all}, no table stops at its first few rows. */
  public ExplanationTables(Explanation explanation, boolean all) {
    this.explanation = explanation;
    this.all = all;
    candidates = first(explanation.candidates(), MOST_ROWS);
  }

  /** Every table that has something to say. */
  public List<Part> parts() {
    return filled(list(), concepts(), candidates(), measures(), decision());
  }

  /** The same but for the candidates' measures, which would double a page's size. */
  List<Part> withoutMeasures() {
    return filled(list(), concepts(), candidates(), decision());
  }

  private static List<Part> filled(Part... parts) {
    return Stream.of(parts).filter(Part::hasBody).toList();
  }

  private Part list() {
    String title = "The list, by what each hypothesis would mean alone";
    Part table = new Part(title, "lrrl", "meaning", "rank", "weight", "words");
    explanation.list().stream()
        .collect(groupingBy(Heard::alone, LinkedHashMap::new, toList()))
        .forEach(
            (frame, group) -> {
              for (Heard heard : group) {
                String meaning = heard.equals(group.get(0)) ? frame.toString() : "";
                table.add(meaning, "" + heard.rank(), probability(heard.weight()), heard.text());
              }
            });
    return table;
  }

  private Part concepts() {
    String title = "Concepts, and the words behind them";
    Part table = new Part(title, "lrl", "concept", "confidence", "words", "moved by");
    List<Considered> concepts = explanation.concepts();
    long likely = concepts.stream().filter(concept -> concept.confidence() >= LIKELY).count();
    for (Considered concept : first(concepts, Math.max(MOST_ROWS, likely))) {
      table.add(
          concept.concept().toString(),
          probability(concept.confidence()),
          concept.rank() == 0 ? "" : "\"" + concept.words() + "\" at rank " + concept.rank(),
          first(concept.influences(), MOST_REASONS).stream()
              .map(influence -> influence.column() + " " + effect(influence))
              .collect(joining(", ")));
    }
    return table;
  }

  private Part candidates() {
    Part table = new Part("Candidates", "lrl", "", "confidence", "frame");
    for (int i = 0; i < candidates.size(); i++) {
      Candidate candidate = candidates.get(i);
      table.add(letter(i), probability(candidate.confidence()), candidate.frame().toString());
    }
    return table;
  }

  private Part measures() {
    String title = "Their measures (" + Figures.UNDEFINED + " is unknown)";
    Part table = new Part(title, "llr", across("", "", ExplanationTables::letter));
    table.add(across("R", "rank in the list", i -> "" + candidates.get(i).rank()));
    List<String> columns = new ArrayList<>(candidates.get(0).columns().keySet());
    columns.sort(Comparator.comparing(column -> !measureOf(column).equals("R")));
    for (String column : columns) {
      String measure = measureOf(column);
      if (all || !measure.isEmpty()) {
        table.add(
            across(
                measure,
                column,
                i -> number(candidates.get(i).columns().getOrDefault(column, Double.NaN))));
      }
    }
    return table;
  }

  private static String measureOf(String column) {
    return MEASURES.getOrDefault(column.replaceFirst("\\..*", ""), "");
  }

  private String[] across(String measure, String column, IntFunction<String> ofCandidate) {
    return Stream.concat(
            Stream.of(measure, column), IntStream.range(0, candidates.size()).mapToObj(ofCandidate))
        .toArray(String[]::new);
  }

  private Part decision() {
    return explanation.path().isEmpty() ? influences() : path();
  }

  private Part path() {
    Part table =
        new Part("A's path through the tree", "lrlrr", "column", "value", "", "", "share right");
    for (Question question : explanation.path()) {
      table.add(
          question.column(),
          number(question.value()),
          question.isAbove() ? "above" : "not above",
          number(question.threshold()),
          probability(question.score()));
    }
    return table;
  }

  private Part influences() {
    Part table = new Part("What moved A's confidence most", "lr", "column", "value", "log-odds");
    for (Influence influence : first(explanation.influences(), MOST_ROWS)) {
      table.add(influence.column(), number(influence.value()), effect(influence));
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
