package dev.rehear.cli;

import dev.rehear.Action;
import dev.rehear.Model;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.cli.report.Figures;
import dev.rehear.cli.report.OutcomePair;
import dev.rehear.formats.Domains;
import dev.rehear.formats.TurnReader;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import dev.rehear.training.Outcome;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import dev.rehear.training.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    customSynopsis = "rehear demo [--out DIR]",
    description = {
      "Train on bundled calls, and show what rehear makes of misheard turns.",
      "The calls are synthetic: scripted restaurant and hotel bookings, spoken by flite in noise"
          + " and decoded by PocketSphinx."
    })
final class DemoCommand extends Subcommand {
  private static final int TURNS_SHOWN = 4;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where to write the model, the data and a report (default: ${DEFAULT-VALUE}).")
  Path out = Path.of("rehear-demo");

  @Override
  void run(Terminal terminal) throws IOException {
    DemoFolder folder = new DemoFolder(out);
    folder.unpack();
    List<Turn> train = TurnReader.readAll(folder.train());
    List<Turn> names = TurnReader.readAll(folder.names());
    terminal.note("Training on " + Figures.count(train.size(), "turn") + " of synthetic calls...");
    Trainer trainer =
        new Trainer(
            Domains.read(folder.domain()), Settings.defaults(), TrainingFlags.progressOn(terminal));
    Model model = trainer.train(Stream.concat(train.stream(), names.stream()).toList());
    model.save(folder.model());

    // The fairest rival has learned from top hypotheses, since those are all that it will get.
    Model rival =
        trainer.train(
            Stream.concat(train.stream().map(DemoCommand::topOnly), names.stream()).toList());
    List<Turn> test = TurnReader.readAll(folder.test());
    Assessment assessment =
        Assessment.of(Trial.of(model, test)).withTop(Evaluation.ofTopHypotheses(rival, test));
    assessment.report("rehear demo", "held-out synthetic calls", null).write(folder.report());
    List<OutcomePair> pairs = OutcomePair.changed(assessment.top(), assessment.model());

    terminal.println("Restaurant and hotel bookings, spoken by a synthesizer in noise and decoded");
    terminal.println("by PocketSphinx. Some turns that it misheard, and what rehear made of them:");
    for (OutcomePair pair : examples(pairs)) {
      show(pair, terminal);
    }
    summarise(assessment, pairs, terminal);
    terminal.println("");
    new TextTable("l")
        .row("Model", folder.model().toString())
        .row("Report", folder.report().toString())
        .row(
            "Data",
            folder.domain() + ", " + folder.train() + ", " + folder.names() + ", " + folder.test())
        .print(terminal);
  }

  private static Turn topOnly(Turn turn) {
    return turn.toBuilder().nbest(turn.nbest().subList(0, 1)).lattice(null).build();
  }

  /** The first repairs, each of another first concept. */
  private static List<OutcomePair> examples(List<OutcomePair> pairs) {
    Set<String> shown = new HashSet<>();
    return pairs.stream()
        .filter(DemoCommand::showsARepair)
        .filter(pair -> shown.add(pair.after().reference().concepts().get(0).name()))
        .limit(TURNS_SHOWN)
        .toList();
  }

  private static boolean showsARepair(OutcomePair pair) {
    Outcome after = pair.after();
    return pair.isFixed()
        && !heard(after.turn()).equals(after.turn().transcript())
        && after.result().action() != Action.REJECT
        && !after.reference().concepts().isEmpty();
  }

  private static String heard(Turn turn) {
    return turn.nbest().get(0).text();
  }

  private static void show(OutcomePair pair, Terminal terminal) throws IOException {
    Turn turn = pair.after().turn();
    Result result = pair.after().result();
    String action = result.action().word();
    terminal.println("");
    new TextTable("l")
        .row("prompt", String.valueOf(turn.prompt()))
        .row("said", "\"" + turn.transcript() + "\"")
        .row("heard", "\"" + heard(turn) + "\", which gives " + pair.before().result().frame())
        .row(
            "rehear",
            result.frame() + ", " + action + " at " + Figures.decimal(result.confidence(), 2))
        .print(terminal, "  ");
  }

  private static void summarise(Assessment assessment, List<OutcomePair> pairs, Terminal terminal)
      throws IOException {
    terminal.println("");
    terminal.println(
        "On "
            + Figures.count(assessment.subject().trial().turns().size(), "turn")
            + " with held-out voices and sentences:");
    terminal.println("");
    TextTable table =
        new TextTable("lr").row("", assessment.top().name(), assessment.model().name());
    for (Measure measure : List.of(Measure.UER, Measure.ACCURACY)) {
      table.row(
          measure.label() + " %", assessment.top().text(measure), assessment.model().text(measure));
    }
    table.print(terminal, "  ");
    terminal.println("");
    terminal.println(
        "rehear repaired "
            + Figures.count(pairs.stream().filter(OutcomePair::isFixed).count(), "turn")
            + " and spoiled "
            + Figures.count(pairs.stream().filter(OutcomePair::isBroken).count())
            + ". UER is the understanding error rate:");
    terminal.println("wrong, missing and extra concepts as a share of those that were meant.");
  }
}
