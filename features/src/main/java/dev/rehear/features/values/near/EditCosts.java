package dev.rehear.features.values.near;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * What each edit costs on the way from a value to what was heard. Immutable. All arguments are
 * classes of {@link Symbols}.
 */
public final class EditCosts {
  /** The cost of an arbitrary substitution: a distance of 1. */
  public static final int UNIT = 50;

  /** How many nats of likelihood a distance of 1 stands for. */
  public static final float NATS = 5.5f;

  /** The size of each table, which is laid out by {@link Symbols#pair}. */
  public static final int TABLE = Symbols.CLASSES * Symbols.CLASSES;

  /** The room for one heard class in {@link #substitutionCells}. */
  static final int LINE = 2 * Symbols.CLASSES;

  /** In place of a shared class there, for the very character that was heard. */
  static final int SAME = Symbols.CLASSES;

  private final int[] substitutionCells = new int[Symbols.CLASSES * LINE];
  private final byte[] substitutions;
  private final byte[] insertions;
  private final byte[] deletions;
  private final int gain;

  /**
   * Copies the tables, whose entries are not negative.
   *
   * @param substitutions by the symbol heard and the one meant
   * @param insertions by the symbol heard before and the extra one
   * @param deletions by the symbol meant before and the missing one
   * @param gain how much one symbol heard rightly speaks for a value
   */
  public EditCosts(byte[] substitutions, byte[] insertions, byte[] deletions, int gain) {
    this.substitutions = substitutions.clone();
    this.insertions = insertions.clone();
    this.deletions = deletions.clone();
    this.gain = gain;
    for (int heard = 0; heard < Symbols.CLASSES; heard++) {
      for (int meant = 0; meant < Symbols.EDGE; meant++) {
        boolean same = heard == meant && !Symbols.isShared(heard);
        substitutionCells[heard * LINE + meant] =
            same ? 0 : substitution(heard, meant) << Aligner.GAP_BITS;
      }
      substitutionCells[heard * LINE + Symbols.EDGE] = Aligner.BARRIER;
    }
  }

  /** The cost of hearing one character for a different one. */
  public int substitution(int heard, int meant) {
    return substitutions[Symbols.pair(heard, meant)];
  }

  public int insertion(int before, int extra) {
    return insertions[Symbols.pair(before, extra)];
  }

  public int deletion(int before, int missing) {
    return deletions[Symbols.pair(before, missing)];
  }

  public int gain() {
    return gain;
  }

  /** The substitutions as an {@link Aligner} adds them to its cells, with matches at no cost. */
  int[] substitutionCells() {
    return substitutionCells;
  }

  void write(ModelOutput out) {
    out.writeBytes(substitutions);
    out.writeBytes(insertions);
    out.writeBytes(deletions);
    out.writeInt(gain);
  }

  static EditCosts read(ModelInput in) {
    return new EditCosts(readTable(in), readTable(in), readTable(in), in.readInt(0, UNIT));
  }

  private static byte[] readTable(ModelInput in) {
    byte[] table = in.readBytes();
    ModelInput.check(table.length == TABLE, "a table of edit costs has the wrong size");
    for (byte cost : table) {
      ModelInput.check(cost >= 0, "an edit cost is negative");
    }
    return table;
  }
}
