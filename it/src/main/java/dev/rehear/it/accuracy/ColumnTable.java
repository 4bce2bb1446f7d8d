package dev.rehear.it.accuracy;

import dev.rehear.Action;
import dev.rehear.Domain;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.formats.Domains;
import dev.rehear.formats.TurnReader;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import dev.rehear.training.corpus.LatticeOptions;
import dev.rehear.training.corpus.Options;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.frames.FrameTrainer;
import dev.rehear.training.stages.Fitted.Guess;
import dev.rehear.training.stages.TrainingRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Prints what each group of the default method's columns adds, by cross-validation on the training
 * turns: the change when the scorers cannot see it, with several seeds pooled.
 */
public final class ColumnTable {
  private static final int SEEDS = 2;

  private ColumnTable() {}

  /**
   * Takes what to hide, as in {@code role,prompt+span} or {@code each}, and then folders that each
   * hold {@code domain.yaml} and {@code train.jsonl}. A cell has the accuracy and the ECE.
   */
  public static void main(String[] args) throws IOException {
    List<String> hidden =
        args[0].equals("each") ? FrameTrainer.GROUPS : List.of(args[0].split(",", -1));
    Map<String, StringBuilder> rows = new LinkedHashMap<>();
    for (String folder : List.of(args).subList(1, args.length)) {
      List<TrainingRun> runs = runs(Path.of(folder));
      Evaluation all = heldOut(runs, Map.of());
      cell(rows, "all columns", "%.1f", all.get(Measure.ACCURACY), all);
      for (String groups : hidden) {
        Evaluation without = heldOut(runs, Map.of(FrameTrainer.WITHOUT, groups));
        Evaluation.Estimate change = without.differenceFrom(all, Measure.ACCURACY);
        String format = change.excludesZero() ? "**%+.1f**" : "%+.1f";
        cell(rows, "without `" + groups + "`", format, change.value(), without);
      }
    }
    rows.forEach((name, cells) -> System.out.println("| " + name + " |" + cells));
  }

  private static List<TrainingRun> runs(Path folder) throws IOException {
    Domain domain = Domains.read(folder.resolve("domain.yaml"));
    List<Turn> turns = TurnReader.readAll(folder.resolve("train.jsonl"));
    LatticeOptions lattices =
        LatticeOptions.of(new Options(Map.of()), new FrameTrainer().latticeList());
    List<TrainingRun> runs = new ArrayList<>();
    for (int seed = 1; seed <= SEEDS; seed++) {
      TrainingCorpus corpus = TrainingCorpus.of(domain, turns, seed, advice -> {}).with(lattices);
      runs.add(new TrainingRun(corpus, seed, List.of()));
    }
    return runs;
  }

  private static Evaluation heldOut(List<TrainingRun> runs, Map<String, String> options) {
    List<Guess> guesses =
        runs.stream()
            .flatMap(run -> new FrameTrainer().fit(run, new Options(options)).heldOut().stream())
            .toList();
    return Evaluation.of(
        guesses.stream().map(guess -> guess.example().turn()).toList(),
        guesses.stream().map(ColumnTable::asResult).toList());
  }

  /** Only the frame and its confidence are measured. */
  private static Result asResult(Guess guess) {
    List<Result.Item> items =
        guess.frame().concepts().stream()
            .map(concept -> new Result.Item(concept, guess.confidence(), Action.CONFIRM))
            .toList();
    return new Result(
        Action.CONFIRM, null, guess.confidence(), guess.frame().goal(), items, "", List.of(), "");
  }

  private static void cell(
      Map<String, StringBuilder> rows, String row, String format, double value, Evaluation of) {
    rows.computeIfAbsent(row, name -> new StringBuilder())
        .append(String.format(Locale.ROOT, " " + format + ", %.3f |", value, of.get(Measure.ECE)));
  }
}
