package dev.rehear.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.rehear.cli.report.Entry;
import dev.rehear.cli.report.Figures;
import dev.rehear.cli.report.OutcomePair;
import dev.rehear.cli.report.OutcomePair.Kind;
import dev.rehear.cli.report.Report;
import dev.rehear.training.Evaluation.Estimate;
import dev.rehear.training.Measure;
import java.io.IOException;
import java.util.List;

/** What changed from a baseline to a model, on the same turns. */
final class Change {
  /** The terminal lists this many turns of each kind; JSON lists all. */
  private static final int MOST_LISTED = 20;

  private final Entry baseline;
  private final Entry model;
  private final List<OutcomePair> turns;

  Change(Entry baseline, Entry model) {
    this.baseline = baseline;
    this.model = model;
    this.turns = OutcomePair.changed(baseline, model);
  }

  void print(Terminal terminal) throws IOException {
    if (model.evaluation().labelled() > 0) {
      terminal.println("");
      measures().print(terminal);
      terminal.println("");
      terminal.println(
          "The model is "
              + Figures.comparison(Measure.ACCURACY, difference(Measure.ACCURACY))
              + " the baseline, "
              + baseline.name()
              + ", in accuracy, by a paired bootstrap.");
    }
    for (Kind kind : Kind.values()) {
      list(terminal, kind);
    }
  }

  ObjectNode toJson() {
    ObjectNode json = JsonFigures.measures(baseline).put("verdict", verdict());
    ObjectNode differences = json.putObject("differences");
    for (Measure measure : Measure.values()) {
      differences.set(measure.key(), JsonFigures.estimate(difference(measure)));
    }
    ArrayNode changed = json.putArray("changed");
    for (OutcomePair turn : turns) {
      changed
          .addObject()
          .put("id", turn.after().turn().id())
          .put("kind", turn.change().key())
          .put("before", turn.before().result().frame().toString())
          .put("after", turn.after().result().frame().toString());
    }
    return json;
  }

  private TextTable measures() {
    TextTable table = new TextTable("lrrrrl");
    table.row("", "baseline", model.name(), "change", "95% interval");
    for (Measure measure : Report.COLUMNS) {
      Estimate difference = difference(measure);
      if (!Double.isNaN(difference.value())) {
        table.row(
            measure.label(),
            baseline.text(measure),
            model.text(measure),
            Figures.signed(measure, difference.value()),
            Figures.interval(measure, difference),
            Figures.verdict(measure, difference));
      }
    }
    return table;
  }

  private void list(Terminal terminal, Kind kind) throws IOException {
    List<OutcomePair> ofKind = turns.stream().filter(turn -> turn.change() == kind).toList();
    terminal.println("");
    terminal.println(
        Figures.count(ofKind.size(), "turn")
            + " "
            + kind.label()
            + (ofKind.size() > MOST_LISTED ? "; the surest follow, and --json lists all" : ""));
    TextTable table = new TextTable("l");
    for (OutcomePair turn : ofKind.stream().limit(MOST_LISTED).toList()) {
      table.row(
          String.valueOf(turn.after().turn().id()),
          turn.before().result().frame() + " -> " + turn.after().result().frame());
    }
    table.print(terminal, "  ");
  }

  private String verdict() {
    return Figures.verdict(Measure.ACCURACY, difference(Measure.ACCURACY));
  }

  private Estimate difference(Measure measure) {
    return model.evaluation().differenceFrom(baseline.evaluation(), measure);
  }
}
