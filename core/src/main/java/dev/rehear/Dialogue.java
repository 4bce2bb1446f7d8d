package dev.rehear;

import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One conversation: what the system said last, and what came before. It belongs to no model, so the
 * model can be replaced in the middle of a call. It copies what it is given and allocates only to
 * grow. Not thread-safe.
 */
public final class Dialogue {
  private final Context context = new Context();
  private @Nullable String id;

  /** Starts a conversation. */
  public Dialogue() {}

  /** Forgets everything, for the next call. */
  public Dialogue reset() {
    context.reset();
    id = null;
    return this;
  }

  /** Names the conversation in logged turns. Without a name, it gets a random one. */
  public Dialogue id(String name) {
    id = name;
    return this;
  }

  /** Replaces the last prompt and its mentions; {@code ""} is no prompt. */
  public Dialogue prompt(CharSequence goal) {
    context.prompt().set(goal);
    return this;
  }

  /** Adds a concept to the prompt; {@code ""} as the value means none. */
  public Dialogue mention(CharSequence name, CharSequence value) {
    context.prompt().mention(name, value);
    return this;
  }

  /** Overrides the goal of the last turn, when the dialogue manager knows better. */
  public Dialogue settle(CharSequence goal) {
    context.notes().settle(goal);
    return this;
  }

  /**
   * Says that the next turn answers a question again, so that all its tries are weighed together.
   */
  public Dialogue retry() {
    context.notes().retry(true);
    return this;
  }

  /** Keeps a value that the caller has turned down out of the next turn's results. */
  public Dialogue refuse(CharSequence name, CharSequence value) {
    context.notes().refused().add(name, value);
    return this;
  }

  /** Sets the date that "next Friday" is counted from. Without one, such dates give no value. */
  public Dialogue today(@Nullable LocalDate date) {
    context.today(date);
    return this;
  }

  /** Adds values to a type for the rest of the conversation. A model without it ignores them. */
  public Dialogue addValues(ValueList values) {
    context.lists().add(values.compiled());
    return this;
  }

  /** Takes what a logged turn says of its conversation, but for {@code state} and {@code last}. */
  public Dialogue set(Turn turn) {
    Buffers.fill(context, turn);
    return this;
  }

  Context context() {
    return context;
  }

  Turn.Builder toTurn(Input input) {
    if (id == null) {
      id = UUID.randomUUID().toString();
    }
    return Snapshots.turn(context, input).dialogue(id);
  }
}
