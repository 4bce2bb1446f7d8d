package dev.rehear.formats;

import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.formats.results.Emma;
import dev.rehear.formats.results.JsonResults;
import dev.rehear.formats.results.Nlsml;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes one line for each turn: a JSON object or a whole XML document. Output is buffered, and
 * closing the writer closes its stream. Not safe for several threads.
 */
public interface ResultWriter extends Closeable, Flushable {
  /** Writes JSON Lines. */
  static ResultWriter jsonl(OutputStream stream) {
    return new SinkWriter(new JsonResults(stream));
  }

  /** Writes W3C EMMA 1.0 documents, of type {@code application/emma+xml}. */
  static ResultWriter emma(OutputStream stream) {
    return new SinkWriter(new Emma(stream));
  }

  /** Writes the NLSML documents of MRCPv2, of type {@code application/nlsml+xml}. */
  static ResultWriter nlsml(OutputStream stream) {
    return new SinkWriter(new Nlsml(stream));
  }

  /** Writes what a turn meant, under the turn's id. */
  void write(Turn turn, Result result) throws IOException;

  /** The same, with the conversation's state for a client to carry. Only JSON has room for it. */
  default void write(Turn turn, Result result, @Nullable String state) throws IOException {
    write(turn, result);
  }

  /** Writes an error in place of a turn that could not be read. */
  void write(TurnRecord.Bad record) throws IOException;
}
