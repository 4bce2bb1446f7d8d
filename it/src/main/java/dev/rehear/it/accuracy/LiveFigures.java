package dev.rehear.it.accuracy;

import static java.util.Objects.requireNonNull;

import dev.rehear.Action;
import dev.rehear.Hypothesis;
import dev.rehear.Interpretation;
import dev.rehear.Model;
import dev.rehear.Replay;
import dev.rehear.Turn;
import dev.rehear.formats.TurnReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Measures acting on partial results, and weighing EVI's three tries together. */
public final class LiveFigures {
  private static final int TRIES = 3;
  private static final int BINS = 10;

  private LiveFigures() {}

  /** Counts results against their references. */
  public static final class Tally {
    private final double[] gaps = new double[BINS];
    private int results;
    private int right;

    private void add(Interpretation result, Turn turn) {
      int hit = result.toFrame().equals(turn.reference()) ? 1 : 0;
      gaps[(int) (result.confidence() * BINS)] += result.confidence() - hit;
      results++;
      right += hit;
    }

    public int results() {
      return results;
    }

    public double percentRight() {
      return 100.0 * right / results;
    }

    /** The expected calibration error. */
    public double ece() {
      return Arrays.stream(gaps).map(Math::abs).sum() / results;
    }

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT, "%d results, %.1f%% right, ECE %.3f", results, percentRight(), ece());
    }
  }

  /**
   * What came of some turns' partial results.
   *
   * @param all every one of them
   * @param actedOn the first accept of each turn that has one
   */
  public record Partials(Tally all, Tally actedOn) {}

  /**
   * Gives each turn's hypotheses cut after each word as partial turns, and then the turn itself.
   */
  public static Partials partials(Model model, List<Turn> turns, int hypotheses) {
    Replay replay = model.newReplay();
    Partials partials = new Partials(new Tally(), new Tally());
    for (Turn turn : turns) {
      boolean acted = false;
      int words = turn.nbest().isEmpty() ? 0 : words(turn.nbest().get(0)).size();
      for (int count = 1; count <= words; count++) {
        Interpretation result = replay.interpret(cut(turn, count, hypotheses));
        partials.all.add(result, turn);
        if (!acted && result.action() == Action.ACCEPT) {
          partials.actedOn.add(result, turn);
          acted = true;
        }
      }
      replay.interpret(turn);
    }
    return partials;
  }

  /** The results at the first, second and third try, of turns with EVI's ids. */
  public static List<Tally> tries(Model model, List<Turn> turns, boolean together) {
    Replay replay = model.newReplay();
    List<Tally> tallies = List.of(new Tally(), new Tally(), new Tally());
    for (Turn turn : turns) {
      String[] id = requireNonNull(turn.id()).split("/", 2);
      int attempt = Integer.parseInt(id[1]) % TRIES;
      Turn asked = together ? turn.toBuilder().dialogue(id[0]).retry(attempt > 0).build() : turn;
      tallies.get(attempt).add(replay.interpret(asked), turn);
    }
    return tallies;
  }

  /** Takes {@code partials} or {@code tries}, a model and a turns file. */
  public static void main(String[] args) throws IOException {
    Model model = Model.load(Path.of(args[1]));
    List<Turn> turns = TurnReader.readAll(Path.of(args[2]));
    if (args[0].equals("tries")) {
      System.out.println("alone:    " + tries(model, turns, false));
      System.out.println("together: " + tries(model, turns, true));
      return;
    }
    for (int hypotheses : new int[] {Integer.MAX_VALUE, 1}) {
      Partials partials = partials(model, turns, hypotheses);
      System.out.printf(
          Locale.ROOT,
          "%s: acted on %.1f%% of turns, %.1f%% of those wrong; %s%n",
          hypotheses == 1 ? "top hypothesis" : "whole list",
          100.0 * partials.actedOn.results / turns.size(),
          100 - partials.actedOn.percentRight(),
          partials.all);
    }
  }

  private static Turn cut(Turn turn, int count, int hypotheses) {
    List<Hypothesis> list =
        turn.nbest().stream().limit(hypotheses).map(h -> cut(h, count)).toList();
    return turn.toBuilder()
        .partial(true)
        .nbest(list)
        .confusion(List.of())
        .lattice(null)
        .phones(List.of())
        .build();
  }

  private static Hypothesis cut(Hypothesis whole, int count) {
    String text = words(whole).stream().limit(count).collect(Collectors.joining(" "));
    return new Hypothesis(text, whole.score(), whole.confidence(), List.of());
  }

  private static List<String> words(Hypothesis hypothesis) {
    return hypothesis.text().isBlank() ? List.of() : List.of(hypothesis.text().strip().split(" +"));
  }
}
