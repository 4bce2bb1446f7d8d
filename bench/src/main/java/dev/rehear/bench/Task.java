package dev.rehear.bench;

import dev.rehear.Dialogue;
import dev.rehear.Interpretation;
import dev.rehear.Interpreter;
import dev.rehear.Lattice;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.bench.data.Call;

/**
 * Work on numbered items, for one thread. Benchmarks go through all the items in turn, so that no
 * cache or branch predictor learns one of them.
 *
 * @param items how many there are
 * @param step works on one
 */
public record Task(int items, Step step) {
  /** The work on one item. */
  @FunctionalInterface
  public interface Step {
    /** Returns something that depends on all the work, so that the compiler cannot drop any. */
    int run(int item) throws Exception;
  }

  /** Each turn from text to action, through the public API. */
  public static Task interpreting(Model model, Call[] calls) {
    Interpreter interpreter = model.newInterpreter();
    Dialogue dialogue = new Dialogue();
    NBest nbest = new NBest();
    Lattice lattice = new Lattice();
    return new Task(
        calls.length,
        i -> {
          Call call = calls[i];
          call.tell(dialogue);
          Interpretation result;
          if (call.hasLattice()) {
            result = interpreter.interpret(dialogue, call.fill(lattice));
          } else if (call.isPartial()) {
            result = interpreter.peek(dialogue, call.fill(nbest));
          } else {
            result = interpreter.interpret(dialogue, call.fill(nbest));
          }
          return result.action().hashCode();
        });
  }
}
