package dev.rehear.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.rehear.Model;
import dev.rehear.Policy;
import dev.rehear.Turn;
import dev.rehear.cli.report.Entry;
import dev.rehear.cli.report.Figures;
import dev.rehear.cli.report.Report;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import dev.rehear.training.Unknowns;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A model's measures between their floor and their ceiling.
 *
 * @param model the model, given all that the recognizer said
 * @param top the same model, given only the first hypothesis
 * @param best the best possible choice among the model's candidates
 * @param policy the thresholds that were used
 * @param unknowns what the turns hold that the model has never met
 */
record Assessment(Entry model, Entry top, Entry best, Policy policy, Unknowns unknowns) {
  private static final int MOST_UNKNOWNS_SHOWN = 10;

  static Assessment of(Model model, List<Turn> turns) {
    return of(model, turns, Entry.of("rehear", Evaluation.of(model, turns)));
  }

  /** For a model that has been evaluated on these turns already. */
  static Assessment of(Model model, List<Turn> turns, Entry evaluated) {
    return new Assessment(
        evaluated,
        Entry.of("top hypothesis", Evaluation.ofTopHypotheses(model, turns)),
        Entry.ceilingOf(evaluated.evaluation()),
        model.policy(),
        Unknowns.of(model, turns));
  }

  /** The same, with another model's results as those of the top hypothesis. */
  Assessment withTop(Evaluation evaluation) {
    return new Assessment(model, Entry.of(top.name(), evaluation), best, policy, unknowns);
  }

  /** Prints a row for each measure that the turns define. */
  void print(Terminal terminal) throws IOException {
    boolean hasCeiling = model.evaluation().labelled() > 0;
    TextTable table = new TextTable("lr");
    table.row("", model.name(), "95% interval", top.name(), hasCeiling ? best.name() : "");
    for (Measure measure : Measure.values()) {
      if (!Double.isNaN(model.get(measure))) {
        table.row(
            measure.label() + (measure.isPercentage() ? " %" : ""),
            model.text(measure),
            model.interval(measure),
            top.text(measure),
            Double.isNaN(best.get(measure)) ? "" : best.text(measure));
      }
    }
    table.print(terminal);
    terminal.println("");
    terminal.println(
        Figures.count(model.evaluation().outcomes().size(), "turn")
            + ", "
            + Figures.count(model.evaluation().labelled())
            + " with a reference; "
            + Figures.thresholds(policy));
    if (!unknowns.words().isEmpty()) {
      String share = Figures.decimal(unknowns.wordShare(), 1);
      terminal.println("Unknown words, " + share + "% of all: " + commonest(unknowns.words()));
    }
    if (!unknowns.prompts().isEmpty()) {
      terminal.println("Unknown prompts: " + commonest(unknowns.prompts()));
    }
  }

  /** Points out references that no result could match, which may be slips. */
  void noteUnknownLabels(Terminal terminal) {
    if (!unknowns.labels().isEmpty()) {
      terminal.note(
          "advice: the model lacks these goals or concepts of the references, so their turns"
              + " count as wrong: "
              + commonest(unknowns.labels()));
    }
  }

  ObjectNode toJson() {
    Evaluation evaluation = model.evaluation();
    ObjectNode json = JsonFigures.measures(model);
    json.put("turns", evaluation.outcomes().size()).put("labelled", evaluation.labelled());
    json.put("accept", policy.accept()).put("confirm", policy.confirm());
    ObjectNode intervals = json.putObject("intervals");
    for (Measure measure : Measure.values()) {
      intervals.set(measure.key(), JsonFigures.estimate(evaluation.estimate(measure)));
    }
    json.set("top", JsonFigures.measures(top));
    json.set("best", JsonFigures.measures(best));
    json.set("unknownWordShare", JsonFigures.number(unknowns.wordShare()));
    unknowns.words().forEach(json.putObject("unknownWords")::put);
    unknowns.prompts().forEach(json.putObject("unknownPrompts")::put);
    unknowns.labels().forEach(json.putObject("unknownLabels")::put);
    return json;
  }

  /** The page about this model; any {@code others} get a row and a curve too. */
  Report report(String title, String source, List<Entry> others) {
    List<Entry> entries = new ArrayList<>(List.of(model, top));
    entries.addAll(others);
    entries.add(best);
    return new Report(title, source, model, top, entries, policy);
  }

  private static String commonest(Map<String, Integer> counts) {
    return counts.entrySet().stream()
        .limit(MOST_UNKNOWNS_SHOWN)
        .map(count -> count.getKey() + " (" + count.getValue() + ")")
        .collect(Collectors.joining(", ", "", counts.size() > MOST_UNKNOWNS_SHOWN ? ", ..." : ""));
  }
}
