package dev.rehear.cli;

import dev.rehear.Explanation.Candidate;
import dev.rehear.Frame;
import dev.rehear.Model;
import dev.rehear.Replay;
import dev.rehear.Turn;
import dev.rehear.cli.report.Figures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "goals",
    customSynopsis = "rehear goals --model MODEL [TURNS...]",
    description = {
      "Examine how a belief method rescores its N best goals.",
      "It prints the best possible choice among them, histograms of the scores of right and wrong"
          + " goals, and how the belief in a goal after its prompt goes with goal accuracy."
    })
final class GoalsCommand extends Subcommand {
  @Mixin ModelOption modelOption;

  @Parameters(paramLabel = "TURNS", description = "Labelled turns (default: standard input).")
  List<Path> files = new ArrayList<>();

  @Override
  void run(Terminal terminal) throws IOException {
    Model model = modelOption.load();
    Replay replay = model.newReplay();
    GoalStudy study = new GoalStudy();
    for (Turn turn : TurnFiles.readLabelled(terminal, files)) {
      List<Candidate> candidates = replay.explain(turn).candidates();
      if (!candidates.get(0).columns().containsKey(GoalStudy.NETWORK)) {
        throw new IllegalArgumentException(
            "the method "
                + model.method()
                + " has no N best goals; train goal-ann or a belief method");
      }
      Frame prompt = turn.prompt();
      String goal = Objects.requireNonNull(turn.reference()).goal();
      study.add(prompt == null ? "" : prompt.goal(), goal, candidates);
    }
    choices(study).print(terminal);
    terminal.println("");
    histograms(study).print(terminal);
    if (study.points() > 0) {
      terminal.println("");
      terminal.println(
          "P_B1 and goal accuracy correlate at "
              + Figures.decimal(study.correlation(), 2)
              + " over "
              + Figures.count(study.points(), "pair")
              + " of prompt and goal.");
    }
  }

  private static TextTable choices(GoalStudy study) {
    TextTable table = new TextTable("lr").row("choice", "goal accuracy");
    table.row("network alone", Figures.decimal(study.bestChoice(1), 1));
    table.row("rescored", Figures.decimal(study.rescored(), 1));
    for (int among = 2; among <= study.mostGoals(); among++) {
      table.row("best of " + among, Figures.decimal(study.bestChoice(among), 1));
    }
    return table;
  }

  private static TextTable histograms(GoalStudy study) {
    TextTable table = new TextTable("lr").row("score", "right goals", "wrong goals");
    for (int bin = 0; bin < GoalStudy.BINS; bin++) {
      table.row(
          edge(bin) + " to " + edge(bin + 1),
          Figures.count(study.scores(bin, true)),
          Figures.count(study.scores(bin, false)));
    }
    return table;
  }

  private static String edge(int bin) {
    return Figures.decimal((double) bin / GoalStudy.BINS, 1);
  }
}
