package dev.rehear.bench.data;

import static java.util.stream.Collectors.joining;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Real turns made smaller or larger, for seeing how time grows with the input. */
public final class Resized {
  /** Every so many turns are taken, so that the largest lists fit in memory. */
  private static final int STEP = 10;

  private Resized() {}

  /**
   * Lists of exactly this length. Past its real end, a list goes on with its own hypotheses, each
   * with one word swapped for a word from anywhere in the corpus.
   */
  public static List<Turn> lists(List<Turn> turns, int length) {
    Random random = new Random(1);
    List<String> words =
        turns.stream()
            .flatMap(turn -> turn.nbest().stream())
            .flatMap(hypothesis -> words(hypothesis).stream())
            .toList();
    List<Turn> resized = new ArrayList<>();
    for (Turn turn : sample(turns.stream().filter(turn -> !turn.nbest().isEmpty()).toList())) {
      List<Hypothesis> nbest = new ArrayList<>(turn.nbest());
      while (nbest.size() < length) {
        List<String> text = new ArrayList<>(words(nbest.get(random.nextInt(turn.nbest().size()))));
        text.set(random.nextInt(text.size()), words.get(random.nextInt(words.size())));
        nbest.add(
            new Hypothesis(String.join(" ", text), nbest.get(nbest.size() - 1).score() - 0.01));
      }
      resized.add(turn.toBuilder().nbest(nbest.subList(0, length)).build());
    }
    return resized;
  }

  /** The same lists, with each confusion network so many times over; 0 takes it away. */
  public static List<Turn> networks(List<Turn> turns, int copies) {
    return sample(turns).stream()
        .map(
            turn ->
                turn.toBuilder()
                    .confusion(
                        Collections.nCopies(copies, turn.confusion()).stream()
                            .flatMap(List::stream)
                            .toList())
                    .build())
        .toList();
  }

  /** The same turns with their lists alone. */
  public static List<Turn> withoutLattices(List<Turn> turns) {
    return turns.stream().map(turn -> turn.toBuilder().lattice(null).build()).toList();
  }

  /** The same turns as partial results, each cut after one of its best hypothesis's words. */
  public static List<Turn> beginnings(List<Turn> turns) {
    Random random = new Random(1);
    List<Turn> partial = new ArrayList<>();
    for (Turn turn : turns.stream().filter(turn -> !turn.nbest().isEmpty()).toList()) {
      int count = 1 + random.nextInt(words(turn.nbest().get(0)).size());
      List<Hypothesis> nbest =
          turn.nbest().stream()
              .map(
                  h ->
                      new Hypothesis(
                          words(h).stream().limit(count).collect(joining(" ")), h.score()))
              .toList();
      partial.add(turn.toBuilder().nbest(nbest).partial(true).build());
    }
    return partial;
  }

  private static List<Turn> sample(List<Turn> turns) {
    return IntStream.range(0, turns.size() / STEP).mapToObj(i -> turns.get(i * STEP)).toList();
  }

  private static List<String> words(Hypothesis hypothesis) {
    return List.of(hypothesis.text().split(" ", -1));
  }
}
