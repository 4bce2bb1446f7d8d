package dev.rehear;

import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Conversations;
import dev.rehear.features.turn.Input;

/**
 * Interprets logged {@link Turn}s in order, and gives the results that they gave live. It follows
 * up to {@value #MOST_CONVERSATIONS} interleaved conversations, and past that forgets the least
 * recently used. References are never read. Not thread-safe.
 */
public final class Replay {
  /** How many conversations are kept open. */
  public static final int MOST_CONVERSATIONS = Conversations.MOST;

  private final Interpreter interpreter;
  private final Conversations conversations = new Conversations();
  private final Input input = new Input();
  private final Interpretation result = new Interpretation();
  private final Interpretation redecided = new Interpretation();

  Replay(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  /** Interprets the next turn. The result is valid until the next call. */
  public Interpretation interpret(Turn turn) {
    return interpreter.interpret(
        Buffers.enter(conversations, turn), Buffers.fill(input, turn), result);
  }

  /** Interprets the next turn, and says why it gets its result. It is slow and allocates. */
  public Explanation explain(Turn turn) {
    Context context = Buffers.enter(conversations, turn);
    Explanation explanation = Explainer.explain(interpreter, context, Buffers.fill(input, turn));
    interpreter.interpret(context, input, result);
    return explanation;
  }

  /**
   * The action that the last turn would have got under another policy. That turn's own result stays
   * as it is. It allocates.
   *
   * @throws IllegalStateException if there has been no turn
   */
  public Action actionUnder(Policy policy) {
    if (result.model().isEmpty()) {
      throw new IllegalStateException("no turn has been interpreted yet");
    }
    redecided.set(interpreter.pipeline(), result.model());
    interpreter.model().actionsUnder(policy).decide(interpreter.pipeline(), redecided);
    return redecided.action();
  }
}
