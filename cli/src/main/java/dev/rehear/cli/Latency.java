package dev.rehear.cli;

import com.sun.management.ThreadMXBean;
import dev.rehear.Dialogue;
import dev.rehear.Interpreter;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Turn;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.HdrHistogram.Histogram;

/** Times a model on one thread, turn by turn, from the recognizer's text to the action. */
final class Latency {
  private static final long LONGEST_NANOS = Duration.ofHours(1).toNanos();
  private static final int DIGITS = 3;
  private static final Duration ROUND = Duration.ofMillis(40);
  private static final int ROUNDS = 10;
  private static final int MOST_COMPARED = 5000;

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final Histogram nanos = new Histogram(LONGEST_NANOS, DIGITS);
  private final Interpreter interpreter;
  private final NBest nbest = new NBest();
  private final Dialogue unnamed = new Dialogue();
  private final Dialogue[] dialogues;
  private final Turn[] turns;
  private long allocated;

  /**
   * Opens every conversation and compiles its run-time values beforehand, as a host does off its
   * hot path.
   */
  Latency(Model model, List<Turn> logged) {
    interpreter = model.newInterpreter();
    turns = new Turn[logged.size()];
    dialogues = new Dialogue[turns.length];
    Map<Object, Dialogue> named = new HashMap<>();
    for (int i = 0; i < turns.length; i++) {
      Turn turn = logged.get(i);
      if (turn.first()) {
        named.remove(turn.dialogue());
      }
      dialogues[i] =
          turn.dialogue() == null && turn.values().isEmpty()
              ? unnamed
              : named.computeIfAbsent(
                  turn.dialogue() == null ? i : turn.dialogue(), name -> new Dialogue());
      interpret(turn, dialogues[i]);
      turns[i] = turn.toBuilder().first(false).values(Map.of()).lists(Map.of()).build();
    }
  }

  /**
   * Each model's mean time in µs, in the fastest of some rounds in which the models take turns. A
   * cold compiler or a busy machine can only make a round slower.
   */
  static double[] compare(List<Model> models, List<Turn> turns, DoubleConsumer progress) {
    List<Turn> sample = turns.subList(0, Math.min(turns.size(), MOST_COMPARED));
    List<Latency> timers = models.stream().map(model -> new Latency(model, sample)).toList();
    double[] fastest = new double[timers.size()];
    Arrays.fill(fastest, Double.POSITIVE_INFINITY);
    for (int round = 0; round < ROUNDS; round++) {
      progress.accept((double) round / ROUNDS);
      for (int i = 0; i < timers.size(); i++) {
        fastest[i] = Math.min(fastest[i], timers.get(i).measure(ROUND).meanMicros());
      }
    }
    return fastest;
  }

  /** Forgets earlier times, then makes whole passes over the turns for at least this long. */
  Latency measure(Duration least) {
    nanos.reset();
    long end = System.nanoTime() + least.toNanos();
    long before = threads.getCurrentThreadAllocatedBytes();
    do {
      for (int i = 0; i < turns.length; i++) {
        time(turns[i], dialogues[i]);
      }
    } while (System.nanoTime() < end);
    allocated = threads.getCurrentThreadAllocatedBytes() - before;
    return this;
  }

  private void time(Turn turn, Dialogue dialogue) {
    long start = System.nanoTime();
    interpret(turn, dialogue);
    nanos.recordValue(Math.min(System.nanoTime() - start, LONGEST_NANOS));
  }

  private void interpret(Turn turn, Dialogue dialogue) {
    unnamed.reset();
    if (turn.partial()) {
      interpreter.peek(dialogue.set(turn), nbest.set(turn));
    } else {
      interpreter.interpret(dialogue.set(turn), nbest.set(turn));
    }
  }

  long lists() {
    return nanos.getTotalCount();
  }

  double meanMicros() {
    return nanos.getMean() / 1e3;
  }

  double microsAt(double percentile) {
    return nanos.getValueAtPercentile(percentile) / 1e3;
  }

  double bytesPerList() {
    return (double) allocated / lists();
  }
}
