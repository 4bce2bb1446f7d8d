package dev.rehear;

import dev.rehear.features.turn.ConversationStore;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;

/**
 * A few interpreters that any number of threads share, with a model that can be replaced while they
 * work. Thread-safe. Each caller brings its own dialogue, list and result, and nothing is allocated
 * for those once the pool is warm.
 *
 * <pre>{@code
 * InterpreterPool pool = new InterpreterPool(model);
 * pool.interpret(dialogue, nbest, result); // on any thread
 * pool.swap(Model.load(file));             // from the next turn on
 * }</pre>
 */
public final class InterpreterPool {
  private final ConversationStore store = new ConversationStore();
  private final int size;
  private volatile Generation current;

  /**
   * Makes two interpreters for each core, since a thread can lose its core in the middle of a turn.
   */
  public InterpreterPool(Model model) {
    this(model, 2 * Runtime.getRuntime().availableProcessors());
  }

  /** Makes so many interpreters. When all are busy, a caller waits for one. */
  public InterpreterPool(Model model, int size) {
    if (size < 1) {
      throw new IllegalArgumentException("a pool needs at least one interpreter, not " + size);
    }
    this.size = size;
    current = new Generation(model, size, store);
  }

  /** The model that the next turn will get. */
  public Model model() {
    return current.model;
  }

  /** Serves another model. Turns under way finish with the old one, and conversations carry on. */
  public void swap(Model model) {
    current = new Generation(model, size, store);
  }

  /** Interprets a turn into a result that the caller owns, and returns that. */
  public Interpretation interpret(Dialogue dialogue, NBest nbest, Interpretation into) {
    try (Seat seat = current.take()) {
      return seat.interpreter.interpret(dialogue, nbest, into);
    }
  }

  /** The same for a turn that came as a lattice. */
  public Interpretation interpret(Dialogue dialogue, Lattice lattice, Interpretation into) {
    try (Seat seat = current.take()) {
      return seat.interpreter.interpret(dialogue, lattice, into);
    }
  }

  /** Interprets a partial result, as {@link Interpreter#peek(Dialogue, NBest)} does. */
  public Interpretation peek(Dialogue dialogue, NBest nbest, Interpretation into) {
    try (Seat seat = current.take()) {
      return seat.interpreter.peek(dialogue, nbest, into);
    }
  }

  /** The same for a partial lattice. */
  public Interpretation peek(Dialogue dialogue, Lattice lattice, Interpretation into) {
    try (Seat seat = current.take()) {
      return seat.interpreter.peek(dialogue, lattice, into);
    }
  }

  /**
   * Answers a turn as {@link Replay#answer} does, and remembers its conversation for all threads.
   * One conversation's turns must come one after another. It allocates.
   */
  public Answer answer(Turn turn) {
    try (Seat seat = current.take()) {
      return seat.replay.answerAndLeave(turn);
    }
  }

  /** One interpreter, which closing gives back. */
  private record Seat(Interpreter interpreter, Replay replay, AtomicIntegerArray taken, int flag)
      implements AutoCloseable {
    boolean tryTake() {
      return taken.getOpaque(flag) == 0 && taken.compareAndSet(flag, 0, 1);
    }

    @Override
    public void close() {
      taken.setRelease(flag, 0);
    }
  }

  /** The interpreters of one model. */
  private static final class Generation {
    /** Flags this many ints apart never share a cache line. */
    private static final int SPACING = 32;

    /** A turn is over within a few rounds, unless its thread has lost its core or it is huge. */
    private static final int ROUNDS_BEFORE_SLEEP = 100;

    private static final long SLEEP_NANOS = 50_000;

    final Model model;
    private final Seat[] seats;

    Generation(Model model, int size, ConversationStore store) {
      this.model = model;
      seats = new Seat[size];
      AtomicIntegerArray taken = new AtomicIntegerArray((size + 1) * SPACING);
      Arrays.setAll(
          seats,
          i -> {
            Interpreter interpreter = model.newInterpreter();
            return new Seat(interpreter, new Replay(interpreter, store), taken, (i + 1) * SPACING);
          });
    }

    /** The first that is free, so that a core mostly gets back the one that is in its cache. */
    Seat take() {
      for (int round = 0; ; round = Math.min(round + 1, ROUNDS_BEFORE_SLEEP)) {
        for (Seat seat : seats) {
          if (seat.tryTake()) {
            return seat;
          }
        }
        if (round < ROUNDS_BEFORE_SLEEP) {
          Thread.onSpinWait();
        } else {
          LockSupport.parkNanos(SLEEP_NANOS);
        }
      }
    }
  }
}
