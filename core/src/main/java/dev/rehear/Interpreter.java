package dev.rehear;

import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.pipeline.live.LiveStages;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;
import org.jspecify.annotations.Nullable;

/**
 * A workspace for interpreting with one {@link Model}. It serves one caller at a time, on any
 * thread, so hosts with virtual threads or an event loop pool a few. It keeps nothing of one turn
 * for the next, never throws on what a recognizer can produce, and allocates only to grow.
 *
 * <p>A thread that calls it while another is in it gets a {@link
 * java.util.ConcurrentModificationException}. Threads share an {@link InterpreterPool}.
 */
public final class Interpreter {
  private static final boolean PARTIAL = true;
  private static final boolean FINISHED = false;

  private final Model model;
  private final LiveStages stages;
  private final ThreadGuard guard = new ThreadGuard();

  Interpreter(Model model, LiveStages stages) {
    this.model = model;
    this.stages = stages;
  }

  /** The model that this interpreter serves. */
  public Model model() {
    return model;
  }

  /** Interprets a turn, which the dialogue remembers. The result is valid until the next call. */
  public Interpretation interpret(Dialogue dialogue, NBest nbest) {
    return serve(dialogue.context(), nbest.input(), FINISHED, null);
  }

  /** Interprets a turn into a result that the caller owns, and returns that. */
  public Interpretation interpret(Dialogue dialogue, NBest nbest, Interpretation into) {
    return serve(dialogue.context(), nbest.input(), FINISHED, into);
  }

  /** Interprets a turn from its lattice. The result is valid until the next call. */
  public Interpretation interpret(Dialogue dialogue, Lattice lattice) {
    return serve(dialogue.context(), lattice.input(), FINISHED, null);
  }

  /** Interprets a turn from its lattice into a result that the caller owns, and returns that. */
  public Interpretation interpret(Dialogue dialogue, Lattice lattice, Interpretation into) {
    return serve(dialogue.context(), lattice.input(), FINISHED, into);
  }

  /**
   * Interprets a partial result, leaving the dialogue as it is. Its confidence is the probability
   * that the finished turn will mean the frame. Valid until the next call.
   */
  public Interpretation peek(Dialogue dialogue, NBest nbest) {
    return serve(dialogue.context(), nbest.input(), PARTIAL, null);
  }

  /** Interprets a partial result into a result that the caller owns, and returns that. */
  public Interpretation peek(Dialogue dialogue, NBest nbest, Interpretation into) {
    return serve(dialogue.context(), nbest.input(), PARTIAL, into);
  }

  /** Interprets a partial lattice, leaving the dialogue as it is. Valid until the next call. */
  public Interpretation peek(Dialogue dialogue, Lattice lattice) {
    return serve(dialogue.context(), lattice.input(), PARTIAL, null);
  }

  /** Interprets a partial lattice into a result that the caller owns, and returns that. */
  public Interpretation peek(Dialogue dialogue, Lattice lattice, Interpretation into) {
    return serve(dialogue.context(), lattice.input(), PARTIAL, into);
  }

  /**
   * Interprets made-up turns until the JIT compiler has done its work, so that the first real one
   * is as fast as the rest. This takes about a second, and is needed once in a JVM.
   */
  public Interpreter warmUp() {
    WarmUp.run(this, pipeline().evidence().lexicon());
    return this;
  }

  /**
   * Says why a finished turn gets its result. Like {@link #peek} it leaves the dialogue as it is,
   * so call it before {@code interpret}. It is slow and allocates.
   */
  public Explanation explain(Dialogue dialogue, NBest nbest) {
    return explain(dialogue.context(), nbest.input(), FINISHED);
  }

  /** The same for a turn that came as a lattice. */
  public Explanation explain(Dialogue dialogue, Lattice lattice) {
    return explain(dialogue.context(), lattice.input(), FINISHED);
  }

  Explanation explain(Context context, Input input, boolean partial) {
    guard.enter();
    try {
      return Explainer.explain(this, context, input, partial);
    } finally {
      guard.leave();
    }
  }

  /** Fills the given result or else the interpreter's own, and remembers a finished turn. */
  Interpretation serve(
      Context context, Input input, boolean partial, @Nullable Interpretation into) {
    guard.enter();
    try {
      Interpretation result = judge(context, input, partial, into == null ? guard.result() : into);
      if (!partial) {
        stages.keepForRetry();
        context.remember(input, result.goal());
      }
      return result;
    } finally {
      guard.leave();
    }
  }

  /** Leaves the context as it is. The caller is inside the guard. */
  Interpretation judge(Context context, Input input, boolean partial, Interpretation into) {
    stages.run(context, input, partial);
    return decide(model.actions(), into);
  }

  /** Fills a result with the last turn's frames, and the actions that these thresholds give. */
  Interpretation decide(ActionChooser actions, Interpretation into) {
    into.set(stages.candidates(), stages.winner(), model.fingerprint());
    actions.decide(stages, into);
    return into;
  }

  Pipeline pipeline() {
    return stages.pipeline();
  }
}
