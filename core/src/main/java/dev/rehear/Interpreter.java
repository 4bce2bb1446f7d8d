package dev.rehear;

import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;

/**
 * A workspace for interpreting with one {@link Model}. It serves one caller at a time, on any
 * thread, so hosts with virtual threads or an event loop pool a few. It keeps nothing of one turn
 * for the next, never throws on what a recognizer can produce, and allocates only to grow.
 */
public final class Interpreter {
  private final Model model;
  private final Pipeline pipeline;
  private final Interpretation result = new Interpretation();

  Interpreter(Model model, Pipeline pipeline) {
    this.model = model;
    this.pipeline = pipeline;
  }

  /** The model that this interpreter serves. */
  public Model model() {
    return model;
  }

  /** Interprets a turn, which the dialogue remembers. The result is valid until the next call. */
  public Interpretation interpret(Dialogue dialogue, NBest nbest) {
    return interpret(dialogue, nbest, result);
  }

  /** Interprets a turn into a result that the caller owns, and returns that. */
  public Interpretation interpret(Dialogue dialogue, NBest nbest, Interpretation into) {
    return interpret(dialogue.context(), nbest.input(), into);
  }

  /** Interprets a turn from its lattice. The result is valid until the next call. */
  public Interpretation interpret(Dialogue dialogue, Lattice lattice) {
    return interpret(dialogue, lattice, result);
  }

  /** Interprets a turn from its lattice into a result that the caller owns, and returns that. */
  public Interpretation interpret(Dialogue dialogue, Lattice lattice, Interpretation into) {
    return interpret(dialogue.context(), lattice.input(), into);
  }

  /** Interprets a partial result, leaving the dialogue as it is. Valid until the next call. */
  public Interpretation peek(Dialogue dialogue, NBest nbest) {
    return peek(dialogue.context(), nbest.input(), result);
  }

  /** Interprets a partial lattice, leaving the dialogue as it is. Valid until the next call. */
  public Interpretation peek(Dialogue dialogue, Lattice lattice) {
    return peek(dialogue.context(), lattice.input(), result);
  }

  /**
   * Interprets made-up turns until the JIT compiler has done its work, so that the first real one
   * is as fast as the rest. This takes about a second, and is needed once in a JVM.
   */
  public Interpreter warmUp() {
    WarmUp.run(this, pipeline.evidence().lexicon());
    return this;
  }

  /**
   * Says why a turn gets its result. Like {@link #peek} it leaves the dialogue as it is, so call it
   * before {@code interpret}. It is slow and allocates.
   */
  public Explanation explain(Dialogue dialogue, NBest nbest) {
    return Explainer.explain(this, dialogue.context(), nbest.input());
  }

  /** The same for a turn that came as a lattice. */
  public Explanation explain(Dialogue dialogue, Lattice lattice) {
    return Explainer.explain(this, dialogue.context(), lattice.input());
  }

  Interpretation interpret(Context context, Input input, Interpretation into) {
    peek(context, input, into);
    context.remember(input, into.goal());
    return into;
  }

  Interpretation peek(Context context, Input input, Interpretation into) {
    pipeline.run(context, input);
    into.set(pipeline, model.fingerprint());
    model.actions().decide(pipeline, into);
    return into;
  }

  Pipeline pipeline() {
    return pipeline;
  }
}
