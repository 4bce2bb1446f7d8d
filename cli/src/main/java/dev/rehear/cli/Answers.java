package dev.rehear.cli;

import dev.rehear.Answer;
import dev.rehear.Replay;
import dev.rehear.formats.ResultWriter;
import dev.rehear.formats.TurnRecord;
import java.io.Flushable;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Writes an answer for each record, in order. While more input is waiting, a second thread
 * interprets one batch as the caller's reads the next and writes the last.
 */
final class Answers implements Flushable, AutoCloseable {
  // A batch is measured by the time that it took to read, which bounds its size in any format.
  private static final long BATCH_NANOS = Duration.ofMillis(2).toNanos();

  /** A batch that took this long may hold a huge record, so no other is read beside it. */
  private static final long HUGE_NANOS = Duration.ofMillis(10).toNanos();

  /** What came of one record, for the caller's thread to write. */
  private interface Outcome {
    void write() throws IOException;
  }

  private static final CompletableFuture<List<Outcome>> NOTHING =
      CompletableFuture.completedFuture(List.of());

  private final ExecutorService worker = Executors.newSingleThreadExecutor();
  private final Replay replay;
  private final ResultWriter writer;
  private final Terminal terminal;
  private List<TurnRecord> gathered = new ArrayList<>();
  private CompletableFuture<List<Outcome>> underWay = NOTHING;
  private long since = System.nanoTime();

  Answers(Replay replay, ResultWriter writer, Terminal terminal) {
    this.terminal = terminal;
    this.replay = replay;
    this.writer = writer;
  }

  void add(TurnRecord record) throws IOException {
    gathered.add(record);
    long reading = System.nanoTime() - since;
    if (reading >= HUGE_NANOS) {
      flush();
    } else if (reading >= BATCH_NANOS) {
      List<Outcome> done = underWay.join();
      List<TurnRecord> next = takeGathered();
      underWay = CompletableFuture.supplyAsync(() -> interpret(next), worker);
      write(done);
      since = System.nanoTime();
    }
  }

  /** Answers every record so far. */
  @Override
  public void flush() throws IOException {
    List<Outcome> done = underWay.join();
    underWay = NOTHING;
    write(done);
    write(interpret(takeGathered()));
    writer.flush();
    since = System.nanoTime();
  }

  @Override
  public void close() {
    worker.shutdown();
  }

  private List<TurnRecord> takeGathered() {
    List<TurnRecord> records = gathered;
    gathered = new ArrayList<>();
    return records;
  }

  private List<Outcome> interpret(List<TurnRecord> records) {
    List<Outcome> outcomes = new ArrayList<>(records.size());
    for (TurnRecord record : records) {
      if (record instanceof TurnRecord.Good good) {
        outcomes.add(answer(good));
      } else if (record instanceof TurnRecord.Bad bad) {
        outcomes.add(() -> writer.write(bad));
      }
    }
    return outcomes;
  }

  private Outcome answer(TurnRecord.Good good) {
    try {
      Answer answer = replay.answer(good.turn());
      return () -> writer.write(good.turn(), answer.result(), answer.state());
    } catch (IllegalArgumentException damagedState) {
      String error = good.place() + ": " + damagedState.getMessage();
      return () -> {
        terminal.problem(error);
        writer.write(new TurnRecord.Bad(good.turn().id(), error));
      };
    }
  }

  private static void write(List<Outcome> outcomes) throws IOException {
    for (Outcome outcome : outcomes) {
      outcome.write();
    }
  }
}
