package dev.rehear.it.accuracy;

import dev.rehear.Domain;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.formats.Domains;
import dev.rehear.formats.TurnReader;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import dev.rehear.training.Settings;
import dev.rehear.training.Suggestions;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Prints how accuracy grows with labelled turns that are picked at random, and by {@link
 * Suggestions}. The corpus's own labels stand in for the corrections.
 */
public final class LearningCurve {
  private static final int FIRST_TURNS = 100;
  private static final int ROUNDS = 5;
  private static final int DRAWS = 3;

  private final Trainer trainer;
  private final List<Turn> train;
  private final List<Turn> dev;

  private LearningCurve(Path folder) throws IOException {
    Domain domain = Domains.read(folder.resolve("domain.yaml"));
    trainer = new Trainer(domain, Settings.defaults());
    train = TurnReader.readAll(folder.resolve("train.jsonl"));
    dev = TurnReader.readAll(folder.resolve("dev.jsonl"));
  }

  /** Takes a folder with {@code domain.yaml}, and train and dev turns that all have ids. */
  public static void main(String[] folder) throws IOException {
    LearningCurve curve = new LearningCurve(Path.of(folder[0]));
    List<List<Evaluation>> random = curve.draws(false);
    List<List<Evaluation>> suggested = curve.draws(true);
    for (int round = 0; round < ROUNDS; round++) {
      System.out.printf(
          Locale.ROOT,
          "| %,d | %.1f | %.1f | %.1f | %.1f |%n",
          FIRST_TURNS << round,
          mean(random, round, Measure.F1),
          mean(suggested, round, Measure.F1),
          mean(random, round, Measure.ACCURACY),
          mean(suggested, round, Measure.ACCURACY));
    }
  }

  private List<List<Evaluation>> draws(boolean suggesting) {
    return IntStream.rangeClosed(1, DRAWS).mapToObj(seed -> rounds(seed, suggesting)).toList();
  }

  /** Each round doubles the labelled turns. */
  private List<Evaluation> rounds(int seed, boolean suggesting) {
    List<Turn> shuffled = new ArrayList<>(train);
    Collections.shuffle(shuffled, new Random(seed));
    Set<String> labelled = new HashSet<>();
    List<Turn> picks = shuffled.subList(0, FIRST_TURNS);
    List<Evaluation> rounds = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      picks.forEach(turn -> labelled.add(turn.id()));
      Model model = trainer.train(train.stream().filter(t -> labelled.contains(t.id())).toList());
      rounds.add(Evaluation.of(model, dev));
      int size = labelled.size();
      picks = suggesting ? suggest(model, labelled) : shuffled.subList(size, 2 * size);
    }
    return rounds;
  }

  private List<Turn> suggest(Model model, Set<String> labelled) {
    List<Turn> pool =
        train.stream()
            .filter(turn -> !labelled.contains(turn.id()))
            .map(turn -> turn.toBuilder().reference(null).transcript(null).build())
            .toList();
    return Suggestions.pick(Evaluation.of(model, pool), labelled.size());
  }

  private static double mean(List<List<Evaluation>> draws, int round, Measure measure) {
    return draws.stream().mapToDouble(draw -> draw.get(round).get(measure)).sum() / draws.size();
  }
}
