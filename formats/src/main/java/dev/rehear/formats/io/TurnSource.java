package dev.rehear.formats.io;

import dev.rehear.Turn;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One format's reader of one input. Whoever opened the input closes it. */
@FunctionalInterface
public interface TurnSource extends Closeable {
  /**
   * The next record, or null at the end.
   *
   * @throws InputException if the rest of the input is unusable
   */
  @Nullable TurnOrFault next() throws IOException;

  /** The remaining turns. A bad record throws. */
  default List<Turn> all() throws IOException {
    List<Turn> turns = new ArrayList<>();
    for (TurnOrFault record = next(); record != null; record = next()) {
      if (record instanceof TurnOrFault.Bad bad) {
        throw bad.fault();
      }
      turns.add(((TurnOrFault.Good) record).turn());
    }
    return turns;
  }

  /** Closes any further files that the source itself opened. */
  @Override
  default void close() throws IOException {}
}
