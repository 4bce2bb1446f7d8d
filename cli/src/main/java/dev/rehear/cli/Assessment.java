package dev.rehear.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.rehear.Policy;
import dev.rehear.cli.report.Entry;
import dev.rehear.cli.report.Figures;
import dev.rehear.cli.report.Report;
import dev.rehear.cli.report.Subject;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import dev.rehear.training.Remedy;
import dev.rehear.training.Trial;
import dev.rehear.training.Unknowns;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A model's measures between their floor and their ceiling.
 *
 * @param subject the model, given all that the recognizer said
 * @param top the same model, given only the first hypothesis
 * @param best the best possible choice among the model's candidates
 */
record Assessment(Subject subject, Entry top, Entry best) {
  private static final int MOST_UNKNOWNS_SHOWN = 10;
  private static final int MOST_REMEDIES_SHOWN = 5;

  static Assessment of(Trial trial) {
    return of(trial, Entry.of("rehear", trial.evaluate()));
  }

  /** For a trial that has been evaluated already. */
  static Assessment of(Trial trial, Entry evaluated) {
    return new Assessment(
        Subject.of(trial, evaluated),
        Entry.ofTopHypotheses(trial.evaluateTopHypotheses()),
        Entry.ceilingOf(evaluated.evaluation()));
  }

  /** The same, with another model's results as those of the top hypothesis. */
  Assessment withTop(Evaluation evaluation) {
    return new Assessment(subject, Entry.ofTopHypotheses(evaluation), best);
  }

  Entry model() {
    return subject.entry();
  }

  /** Prints a row for each measure that the turns define. */
  void print(Terminal terminal) throws IOException {
    Entry model = model();
    Unknowns unknowns = subject.unknowns();
    boolean hasCeiling = subject.hasReferences();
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
            + subject.thresholds());
    if (!unknowns.words().isEmpty()) {
      String share = Figures.decimal(unknowns.wordShare(), 1);
      terminal.println("Unknown words, " + share + "% of all: " + commonest(unknowns.words()));
    }
    if (!unknowns.prompts().isEmpty()) {
      terminal.println("Unknown prompts: " + commonest(unknowns.prompts()));
    }
    printRemedies(terminal);
  }

  /** Points out references that no result could match, which may be slips. */
  void noteUnknownLabels(Terminal terminal) {
    Map<String, Integer> labels = subject.unknowns().labels();
    if (!labels.isEmpty()) {
      terminal.note(
          "advice: the model lacks these goals or concepts of the references, so their turns"
              + " count as wrong: "
              + commonest(labels));
    }
  }

  ObjectNode toJson() {
    Evaluation evaluation = subject.evaluation();
    Unknowns unknowns = subject.unknowns();
    Policy policy = subject.policy();
    ObjectNode json = JsonFigures.measures(model());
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
    addRemedies(json.putArray("remedies"));
    return json;
  }

  /** The page about this model, which sets it against the baseline if there is one. */
  Report report(String title, String source, @Nullable Entry baseline) {
    return baseline == null
        ? new Report(title, source, subject, top, List.of(model(), top, best))
        : new Report(title, source, subject, baseline, List.of(model(), baseline, top, best));
  }

  private void printRemedies(Terminal terminal) throws IOException {
    List<Remedy> remedies = subject.diagnosis().remedies();
    if (!remedies.isEmpty()) {
      terminal.println("");
      terminal.println("What to do, by the wrong turns that it concerns (--report shows them):");
      TextTable table = new TextTable("rl");
      remedies.stream()
          .limit(MOST_REMEDIES_SHOWN)
          .forEach(remedy -> table.row(Figures.count(remedy.outcomes().size()), remedy.advice()));
      table.print(terminal, "  ");
    }
  }

  private void addRemedies(ArrayNode json) {
    for (Remedy remedy : subject.diagnosis().remedies()) {
      ObjectNode object = json.addObject();
      object.put("kind", remedy.kind().name().toLowerCase(Locale.ROOT));
      ArrayNode ids = object.put("advice", remedy.advice()).putArray("ids");
      remedy.outcomes().forEach(outcome -> ids.add(outcome.turn().id()));
    }
  }

  private static String commonest(Map<String, Integer> counts) {
    return counts.entrySet().stream()
        .limit(MOST_UNKNOWNS_SHOWN)
        .map(count -> count.getKey() + " (" + count.getValue() + ")")
        .collect(Collectors.joining(", ", "", counts.size() > MOST_UNKNOWNS_SHOWN ? ", ..." : ""));
  }
}
