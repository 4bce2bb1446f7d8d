package dev.rehear.formats;

import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.formats.results.ResultSink;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The API's view of one of the formats of results. */
record SinkWriter(ResultSink sink) implements ResultWriter {
  @Override
  public void write(Turn turn, Result result) throws IOException {
    sink.write(turn, result, null);
  }

  @Override
  public void write(Turn turn, Result result, @Nullable String state) throws IOException {
    sink.write(turn, result, state);
  }

  @Override
  public void write(TurnRecord.Bad record) throws IOException {
    sink.error(record.id(), record.error());
  }

  @Override
  public void flush() throws IOException {
    sink.flush();
  }

  @Override
  public void close() throws IOException {
    sink.close();
  }
}
