package dev.rehear;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.ConversationStore;
import dev.rehear.features.turn.Conversations;
import dev.rehear.features.turn.Input;

/**
 * Interprets logged {@link Turn}s in order, and gives the results that they gave live. It follows
 * up to {@value #MOST_CONVERSATIONS} interleaved conversations in a bounded number of bytes, and
 * past that forgets the least recently used. References are never read. Not thread-safe.
 */
public final class Replay {
  /** How many conversations are kept open. */
  public static final int MOST_CONVERSATIONS = ConversationStore.MOST;

  private final Interpreter interpreter;
  private final Conversations conversations;
  private final Input input = new Input();
  private final Interpretation result = new Interpretation();
  private final Interpretation redecided = new Interpretation();

  Replay(Interpreter interpreter, ConversationStore store) {
    conversations = new Conversations(store);
    this.interpreter = interpreter;
  }

  /**
   * Interprets the next turn. The result is valid until the next call.
   *
   * @throws IllegalArgumentException if the turn's {@link Turn#state} is damaged
   */
  public Interpretation interpret(Turn turn) {
    Buffers.fill(input, turn);
    return serve(Buffers.enter(conversations, turn), turn);
  }

  /** As {@link #interpret}, with all that a service needs beside the result. It allocates. */
  public Answer answer(Turn turn) {
    Result copy = interpret(turn).toResult();
    Evidence evidence = interpreter.pipeline().evidence();
    return new Answer(
        copy,
        turn.state() == null ? null : ends(turn) ? "" : conversations.state(),
        conversations.isNew(),
        isRemembered(turn),
        evidence.words().limit(0),
        evidence.sentences().unknownTokens(0));
  }

  /** Interprets the next turn, and says why it gets its result. It is slow and allocates. */
  public Explanation explain(Turn turn) {
    Context context = Buffers.enter(conversations, turn);
    Explanation explanation =
        interpreter.explain(context, Buffers.fill(input, turn), turn.partial());
    serve(context, turn);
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
    return interpreter.decide(interpreter.model().actionsUnder(policy), redecided).action();
  }

  /** Answers a turn, and gives its conversation back to the store that other threads share. */
  Answer answerAndLeave(Turn turn) {
    try {
      Answer answer = answer(turn);
      if (answer.remembered()) {
        conversations.leave();
      }
      return answer;
    } finally {
      conversations.abandon();
    }
  }

  private Interpretation serve(Context context, Turn turn) {
    interpreter.serve(context, input, turn.partial(), result);
    if (ends(turn)) {
      conversations.end();
    }
    return result;
  }

  private static boolean ends(Turn turn) {
    return turn.last() && !turn.partial();
  }

  /** Of a partial turn, only what it says about the rest of its conversation is kept. */
  private static boolean isRemembered(Turn turn) {
    return !turn.partial()
        || turn.first()
        || turn.today() != null
        || turn.previous() != null
        || !turn.values().isEmpty();
  }
}
