package dev.rehear.features.turn;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * The tries at a conversation's last two questions. It takes two because a confirmation often lies
 * between a first try and a second.
 */
final class Questions {
  private final Tries[] tries = {new Tries(), new Tries()};
  private int last;

  void clear() {
    tries[0].ask("");
    tries[1].ask("");
  }

  /** Starts a new question in place of the older one. */
  Tries ask(CharSequence prompt) {
    last = 1 - last;
    tries[last].ask(prompt);
    return tries[last];
  }

  /** The last question, unless the prompt or a refusal points to the one before. */
  Tries askedAgain(CharSequence prompt, Refusals refused) {
    return tries[indexOf(prompt, refused)];
  }

  /** Makes that question the last one. */
  Tries resume(CharSequence prompt, Refusals refused) {
    last = indexOf(prompt, refused);
    return tries[last];
  }

  void write(ModelOutput out) {
    tries[last].write(out);
    tries[1 - last].write(out);
  }

  void read(ModelInput in) {
    tries[last].read(in);
    tries[1 - last].read(in);
  }

  private int indexOf(CharSequence prompt, Refusals refused) {
    Tries older = tries[1 - last];
    boolean goesBack =
        !tries[last].answer(prompt)
            && ((!prompt.isEmpty() && older.answer(prompt)) || older.hasAnyOf(refused));
    return goesBack ? 1 - last : last;
  }
}
