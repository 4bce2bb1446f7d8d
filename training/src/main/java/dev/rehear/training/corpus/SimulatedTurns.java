package dev.rehear.training.corpus;

import dev.rehear.Concept;
import dev.rehear.Turn;
import dev.rehear.training.corpus.Sample.Origin;
import dev.rehear.training.simulation.ListSimulator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides how often each typed example is heard, and in which folds.
 *
 * <p>Callers use both the examples' wording and wording of their own, and the scorers must meet
 * both. So some examples keep all their hearings in one fold, where they are new to the detectors,
 * and the others spread theirs over the folds. An example of something rare is always spread: held
 * out, it would only teach that the detectors know nothing.
 */
final class SimulatedTurns {
  /** The id of every list that is made up for a recognized turn's transcript. */
  static final String ECHO = "(an echo)";

  /** Typed examples are heard again until there are this many turns, but only so often. */
  private static final int ENOUGH_TURNS = 2000;

  private static final int MOST_HEARINGS = 40;

  /**
   * Concepts are found by their words alone, so their detectors need to meet each example misheard
   * in several ways, up to so many turns: steadier models against time.
   */
  private static final int HEARINGS_WITH_CONCEPTS = 3;

  private static final int ENOUGH_WITH_CONCEPTS = 24_000;

  /** How many made-up turns one recognized turn replaces. */
  private static final int WORTH_OF_A_CALL = 4;

  /** How many made-up turns there may still be for each recognized one, without swamping them. */
  private static final double BESIDE_CALLS = 0.1;

  /**
   * With fewer calls than this, lists are also made up for their transcripts, up to so many each.
   * Those bring the values and the errors that few calls lack.
   */
  private static final int ENOUGH_CALLS = 1000;

  private static final int MOST_ECHOES = 2;

  private static final double SPREAD = 0.3;

  /** A goal or a concept with fewer turns than this is rare. */
  private static final int COMMON = 3;

  private SimulatedTurns() {}

  /** The given samples with a list made up for each typed example, then more hearings of those. */
  static List<Sample> of(List<Sample> given, ListSimulator simulator, long seed) {
    List<Sample> samples = new ArrayList<>();
    for (Sample sample : given) {
      samples.add(sample.isMadeUp() ? sample.with(simulator.hear(sample.turn())) : sample);
    }
    List<Sample> typed = given.stream().filter(Sample::isMadeUp).toList();
    boolean[] spread = chooseSpread(typed, given, new Random(seed));
    int calls = given.size() - typed.size();
    double wanted = Math.max(enoughTurns(typed) - WORTH_OF_A_CALL * calls, BESIDE_CALLS * calls);
    for (int copy = 1; copy < MOST_HEARINGS && copy * typed.size() < wanted; copy++) {
      for (int i = 0; i < typed.size(); i++) {
        // Groups are numbered below the number of turns, so these numbers are new.
        int group = typed.get(i).group() + (spread[i] ? copy * given.size() : 0);
        samples.add(hearAgain(typed.get(i).turn(), copy, group, simulator));
      }
    }
    long echoes = Math.min(MOST_ECHOES, Math.round((ENOUGH_CALLS - calls) / (0.5 * calls + 1)));
    for (int copy = 1; copy <= echoes; copy++) {
      for (Sample call : given) {
        String transcript = call.turn().transcript();
        if (!call.isMadeUp() && transcript != null && !transcript.isBlank()) {
          samples.add(hearAgain(asTyped(call.turn()), copy, call.group(), simulator));
        }
      }
    }
    return samples;
  }

  private static int enoughTurns(List<Sample> typed) {
    int withConcepts =
        (int) typed.stream().filter(s -> !s.reference().concepts().isEmpty()).count();
    return Math.max(
        ENOUGH_TURNS, Math.min(ENOUGH_WITH_CONCEPTS, HEARINGS_WITH_CONCEPTS * withConcepts));
  }

  private static Sample hearAgain(Turn turn, int copy, int group, ListSimulator simulator) {
    String dialogue = turn.dialogue() == null ? null : "copy " + copy + " " + turn.dialogue();
    Turn heard = simulator.hearVaried(turn.toBuilder().dialogue(dialogue).build());
    return new Sample(heard, group, Origin.SIMULATED);
  }

  private static Turn asTyped(Turn call) {
    return call.toBuilder()
        .id(ECHO)
        .recognizer(null)
        .nbest(List.of())
        .confusion(List.of())
        .lattice(null)
        .phones(List.of())
        .build();
  }

  private static boolean[] chooseSpread(List<Sample> typed, List<Sample> given, Random random) {
    Map<String, Long> counts =
        given.stream()
            .flatMap(SimulatedTurns::parts)
            .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    boolean[] spread = new boolean[typed.size()];
    for (int i = 0; i < spread.length; i++) {
      spread[i] =
          random.nextDouble() < SPREAD
              || parts(typed.get(i)).anyMatch(part -> counts.getOrDefault(part, 0L) < COMMON);
    }
    return spread;
  }

  private static Stream<String> parts(Sample sample) {
    return Stream.concat(
        Stream.of(sample.reference().goal() + "()"),
        sample.reference().concepts().stream().map(Concept::name));
  }
}
