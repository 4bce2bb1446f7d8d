package dev.rehear.features.values.grammar;

import static dev.rehear.features.store.ModelInput.check;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.List;

/** What a grammar's arcs do: for each program, a cost and some instructions. Immutable. */
public final class Programs {
  /** The most instructions in one program. */
  public static final int MAX_LENGTH = 256;

  private final float[] costs;
  private final int[] instructions;
  private final int[] firsts;
  private final List<String> texts;

  /** Keeps the arrays; {@code firsts} has each program's first instruction, and then the end. */
  public Programs(float[] costs, int[] instructions, int[] firsts, List<String> texts) {
    this.costs = costs;
    this.instructions = instructions;
    this.firsts = firsts;
    this.texts = List.copyOf(texts);
  }

  static Programs read(ModelInput in) {
    float[] costs = in.readFloats();
    int[] instructions = in.readInts(Integer.MIN_VALUE, Integer.MAX_VALUE);
    int[] firsts = in.readOffsets(costs.length, instructions.length);
    List<String> texts = in.readStrings();
    for (int program = 0; program < costs.length; program++) {
      check(costs[program] >= 0 && costs[program] < 1e9f, "a grammar has an impossible cost");
      check(firsts[program + 1] - firsts[program] <= MAX_LENGTH, "a grammar's tag is too long");
    }
    for (int instruction : instructions) {
      check(isSound(instruction, texts.size()), "a grammar has an unknown instruction");
    }
    return new Programs(costs, instructions, firsts, texts);
  }

  void write(ModelOutput out) {
    out.writeFloats(costs);
    out.writeInts(instructions);
    out.writeInts(firsts);
    out.writeStrings(texts);
  }

  int size() {
    return costs.length;
  }

  float cost(int program) {
    return costs[program];
  }

  int first(int program) {
    return firsts[program];
  }

  int limit(int program) {
    return firsts[program + 1];
  }

  int instruction(int index) {
    return instructions[index];
  }

  String text(int index) {
    return texts.get(index);
  }

  private static boolean isSound(int instruction, int texts) {
    int operand = Op.operand(instruction);
    return Op.exists(instruction)
        && switch (Op.of(instruction)) {
          case LOAD, STORE -> operand >= 0 && operand < Op.VARIABLES;
          case TEXT, SAID -> operand >= 0 && operand < texts;
          default -> true;
        };
  }
}
