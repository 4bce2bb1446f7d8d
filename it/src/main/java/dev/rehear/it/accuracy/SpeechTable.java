package dev.rehear.it.accuracy;

import static dev.rehear.training.Measure.ACCEPTED;
import static dev.rehear.training.Measure.ACCEPTED_ERRORS;
import static dev.rehear.training.Measure.ACCURACY;
import static dev.rehear.training.Measure.ECE;
import static dev.rehear.training.Measure.UER;
import static dev.rehear.training.Measure.UER_AT_8;
import static java.util.Objects.requireNonNull;

import dev.rehear.Domain;
import dev.rehear.Model;
import dev.rehear.Replay;
import dev.rehear.Turn;
import dev.rehear.formats.Domains;
import dev.rehear.formats.TurnReader;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sets methods against {@link PlainMatching} on calls with lattices, and prints a Markdown table.
 * Each method is trained on typed examples alone, or on those and the calls of other speakers.
 */
public final class SpeechTable {
  private static final int FOLDS = 5;

  private final int folds;

  private final Domain domain;
  private final List<Turn> examples;
  private final List<Turn> calls;
  private final Map<String, Integer> foldOfSpeaker = new HashMap<>();

  /** One method's results, and those of the same models on the calls without their phone loop. */
  public record Measured(Evaluation whole, Evaluation withoutPhones) {}

  public SpeechTable(Domain domain, List<Turn> examples, List<Turn> calls, int folds) {
    this.folds = folds;
    this.domain = domain;
    this.examples = examples;
    calls.stream()
        .map(Turn::speaker)
        .distinct()
        .sorted()
        .forEach(speaker -> foldOfSpeaker.put(speaker, foldOfSpeaker.size() % folds));
    this.calls = calls;
  }

  /**
   * Takes a folder with {@code domain.yaml}, {@code examples.jsonl} and {@code calls.jsonl}; then
   * {@code typed} or {@code calls}; then methods, each with any options, as in {@code
   * top,lattice=standard}.
   */
  public static void main(String[] args) throws IOException {
    SpeechTable table =
        new SpeechTable(
            Domains.read(Path.of(args[0], "domain.yaml")),
            TurnReader.readAll(Path.of(args[0], "examples.jsonl")),
            TurnReader.readAll(Path.of(args[0], "calls.jsonl")),
            FOLDS);
    List<Settings> methods = Stream.of(args).skip(2).map(SpeechTable::settings).toList();
    List<Measured> measured =
        args[1].equals("typed") ? table.typed(methods) : table.crossValidated(methods);
    System.out.println(
        "| method | frames right | UER | UER at 8% rejected | ECE | accepted | wrong of those |"
            + " UER at 8% against the row above |\n|---|--:|--:|--:|--:|--:|--:|--:|");
    Evaluation above = table.plainMatching();
    print("plain matching", above, above);
    for (int row = 0; row < methods.size(); row++) {
      Measured method = measured.get(row);
      print(methods.get(row).label(), method.whole, above);
      above = method.whole;
      if (methods.get(row).method().equals(Settings.defaults().method())) {
        print("the same, given no phones", method.withoutPhones, above);
      }
    }
  }

  public Evaluation plainMatching() {
    String goal = requireNonNull(examples.get(0).reference()).goal();
    return Evaluation.of(
        calls, calls.stream().map(new PlainMatching(domain, goal)::interpret).toList());
  }

  /** Each method on all calls, trained on the typed examples alone. */
  public List<Measured> typed(List<Settings> methods) {
    List<Model> models = train(examples, methods);
    return models.stream().map(model -> measure(fold -> model)).toList();
  }

  /** Each method on all calls, each of them heard by a model that never had its speaker. */
  public List<Measured> crossValidated(List<Settings> methods) {
    List<List<Model>> models = new ArrayList<>();
    for (int fold = 0; fold < folds; fold++) {
      int heldOut = fold;
      Stream<Turn> others = calls.stream().filter(call -> foldOf(call) != heldOut);
      models.add(train(Stream.concat(examples.stream(), others).toList(), methods));
    }
    return IntStream.range(0, methods.size())
        .mapToObj(method -> measure(fold -> models.get(fold).get(method)))
        .toList();
  }

  private Measured measure(IntFunction<Model> modelOfFold) {
    return new Measured(
        measure(modelOfFold, call -> call), measure(modelOfFold, LatticeTable::noPhones));
  }

  private Evaluation measure(IntFunction<Model> modelOfFold, UnaryOperator<Turn> view) {
    List<Replay> replays =
        IntStream.range(0, folds).mapToObj(modelOfFold).map(Model::newReplay).toList();
    return Evaluation.of(
        calls,
        calls.stream()
            .map(call -> replays.get(foldOf(call)).interpret(view.apply(call)).toResult())
            .toList());
  }

  private int foldOf(Turn call) {
    return requireNonNull(foldOfSpeaker.get(call.speaker()));
  }

  private List<Model> train(List<Turn> turns, List<Settings> methods) {
    return new Trainer(domain, Settings.defaults()).train(turns, methods);
  }

  private static Settings settings(String argument) {
    List<String> parts = List.of(argument.split(","));
    Settings settings = Settings.defaults().withMethod(parts.get(0));
    for (String option : parts.subList(1, parts.size())) {
      int sign = option.indexOf('=');
      settings = settings.withOption(option.substring(0, sign), option.substring(sign + 1));
    }
    return settings;
  }

  private static void print(String name, Evaluation row, Evaluation above) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %.1f | %.2f | %.2f | %.3f | %.1f | %.1f | %s |%n",
        name,
        row.get(ACCURACY),
        row.get(UER),
        row.get(UER_AT_8),
        row.get(ECE),
        row.get(ACCEPTED),
        row.get(ACCEPTED_ERRORS),
        LatticeTable.describe(row.differenceFrom(above, UER_AT_8)));
  }
}
