package dev.rehear.features.turn;

import dev.rehear.features.text.TextCell;

/** What a conversation holds for just one of its turns. */
public final class TurnNotes {
  private final TextCell previous = new TextCell();
  private final Refusals refused = new Refusals();
  private boolean settled;
  private boolean retry;
  private boolean first = true;
  private boolean overflowed;

  /** Starts afresh for the turn after one with this goal. */
  void follow(CharSequence goal) {
    previous.set(goal);
    refused.clear();
    settled = false;
    retry = false;
    first = false;
    overflowed = false;
  }

  /** The goal of the turn before, or {@code ""}. */
  public CharSequence previous() {
    return previous.get();
  }

  /** Overrides the goal of the turn before. */
  public void settle(CharSequence goal) {
    previous.set(goal);
    settled = true;
  }

  public boolean isSettled() {
    return settled;
  }

  public Refusals refused() {
    return refused;
  }

  public void retry(boolean again) {
    retry = again;
  }

  /** Whether the turn answers a question that was asked before. */
  public boolean isRetry() {
    return retry;
  }

  void markFirst() {
    first = true;
  }

  /** Whether the turn takes nothing from earlier ones, but for what a log repeats. */
  public boolean isFirst() {
    return first;
  }

  public void overflow(boolean past) {
    overflowed = past;
  }

  /** Whether the turn brought more values than its conversation may hold. */
  public boolean overflowed() {
    return overflowed;
  }
}
