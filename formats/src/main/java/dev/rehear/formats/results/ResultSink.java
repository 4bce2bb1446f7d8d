package dev.rehear.formats.results;

import dev.rehear.Result;
import dev.rehear.Turn;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One format of results, written a line for each turn. */
public interface ResultSink extends Closeable, Flushable {
  void write(Turn turn, Result result, @Nullable String state) throws IOException;

  /** Writes an error in place of a turn that could not be read. */
  void error(@Nullable String id, String error) throws IOException;
}
