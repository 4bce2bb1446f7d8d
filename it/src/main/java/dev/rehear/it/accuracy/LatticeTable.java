package dev.rehear.it.accuracy;

import dev.rehear.Domain;
import dev.rehear.Model;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.formats.Domains;
import dev.rehear.formats.TurnReader;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** Measures what each use of a lattice adds, and prints a Markdown table. */
public final class LatticeTable {
  private static final int SEEDS = 3;

  /** Each row's model is trained on the same view of the turns that it is then given. */
  private record Row(String name, UnaryOperator<Turn> view, String list, int boost) {}

  private static final List<Row> ROWS =
      List.of(
          new Row("top hypothesis", LatticeTable::topOnly, "off", 0),
          new Row("the recognizer's own list", LatticeTable::noPhones, "off", 0),
          new Row("standard list from the lattice", LatticeTable::noPhones, "standard", 0),
          new Row("structured list from the lattice", LatticeTable::noPhones, "structured", 0),
          new Row("with boosting", LatticeTable::noPhones, "structured", 100),
          new Row("with boosting and Δloop", turn -> turn, "structured", 100),
          new Row("mixed list, boosting and Δloop", turn -> turn, "mixed", 100));

  private final Domain domain;
  private final List<Turn> train;
  private final List<Turn> test;

  private LatticeTable(Path folder) throws IOException {
    domain = Domains.read(folder.resolve("domain.yaml"));
    train = TurnReader.readAll(folder.resolve("train.jsonl"));
    test = TurnReader.readAll(folder.resolve("test.jsonl"));
  }

  /** Takes a folder that {@code rehear demo} wrote, and optionally the name of a method. */
  public static void main(String[] args) throws IOException {
    Settings settings = Settings.defaults();
    new LatticeTable(Path.of(args[0]))
        .print(args.length > 1 ? settings.withMethod(args[1]) : settings);
  }

  private void print(Settings settings) {
    System.out.println("| input | UER | change from the row above | accuracy |\n|---|---|---|---|");
    Evaluation above = null;
    for (Row row : ROWS) {
      Evaluation evaluation = measure(row, settings);
      System.out.printf(
          Locale.ROOT,
          "| %s | %.1f | %s | %.1f |%n",
          row.name(),
          evaluation.get(Measure.UER),
          above == null ? "" : describe(evaluation.differenceFrom(above, Measure.UER)),
          evaluation.get(Measure.ACCURACY));
      above = evaluation;
    }
  }

  /** The results of all seeds, pooled. A speaker's turns still count as one for the intervals. */
  private Evaluation measure(Row row, Settings method) {
    Settings settings =
        method
            .withOption("lattice", row.list())
            .withOption("lattice-boost", Integer.toString(row.boost()));
    List<Turn> turns = new ArrayList<>();
    List<Result> results = new ArrayList<>();
    for (int seed = 1; seed <= SEEDS; seed++) {
      Trainer trainer = new Trainer(domain, settings.withSeed(seed));
      Model model = trainer.train(train.stream().map(row.view()).toList());
      Evaluation.of(model, test.stream().map(row.view()).toList())
          .outcomes()
          .forEach(outcome -> results.add(outcome.result()));
      turns.addAll(test);
    }
    return Evaluation.of(turns, results);
  }

  static String describe(Evaluation.Estimate change) {
    return String.format(
        Locale.ROOT, "%+.2f (%+.2f to %+.2f)", change.value(), change.low(), change.high());
  }

  static Turn noPhones(Turn turn) {
    return turn.toBuilder().phones(List.of()).build();
  }

  private static Turn topOnly(Turn turn) {
    return noPhones(turn).toBuilder()
        .nbest(turn.nbest().stream().limit(1).toList())
        .lattice(null)
        .build();
  }
}
