package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.TurnRecord;
import dev.rehear.formats.io.NamedInput;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers consecutive stretches, channel by channel, into turns, and gives each turn its id. */
final class TurnAssembler {
  private final NamedInput input;
  private final String recognizer;
  private final boolean isFile;
  private final Map<String, List<List<Hypothesis>>> open = new LinkedHashMap<>();
  private final Deque<TurnRecord> finished = new ArrayDeque<>();
  private boolean joinsPhrases;
  private boolean heardSilence;
  private @Nullable String givenId;
  private int turnsWithGivenId;
  private long line;
  private long count;

  TurnAssembler(NamedInput input, String recognizer) {
    this.input = input;
    this.recognizer = recognizer;
    this.isFile = input.path() != null && Files.isRegularFile(input.path());
  }

  /** Starts on a reply, which may bring its own id. */
  void beginReply(long firstLine, @Nullable String id) {
    if (open.isEmpty()) {
      line = firstLine;
    }
    name(id);
  }

  /** Gives the turns that end from now on this id, or with null one made from the input's name. */
  void name(@Nullable String id) {
    givenId = id;
    turnsWithGivenId = 0;
  }

  /** Sets whether {@link #endPhrase} leaves the turn open. */
  void joinPhrases(boolean join) {
    joinsPhrases = join;
  }

  /** Adds the next stretch of a recording that has one channel. */
  void add(List<Hypothesis> nbest) {
    add("", nbest);
  }

  /** Adds the next stretch of a channel. Silence is remembered, but takes no room. */
  void add(String channel, List<Hypothesis> nbest) {
    List<List<Hypothesis>> stretches = open.computeIfAbsent(channel, c -> new ArrayList<>());
    if (Consecutive.hasWords(nbest)) {
      stretches.add(nbest);
    }
  }

  /** Notes that a stream has nothing to report, which is a turn only if it never has. */
  void silence() {
    heardSilence = true;
  }

  /** Ends a phrase, after which the speaker paused. */
  void endPhrase() {
    if (!joinsPhrases) {
      endOpenTurns();
    }
  }

  /** Ends a whole recording, which is a turn even if nothing was heard. */
  void endRecording() {
    if (open.isEmpty()) {
      add(List.of());
    }
    endOpenTurns();
  }

  void endOpenTurns() {
    List.copyOf(open.keySet()).forEach(this::end);
  }

  /** Ends one channel's turn, if it has begun. */
  void end(String channel) {
    List<List<Hypothesis>> stretches = open.remove(channel);
    if (stretches != null) {
      Turn.Builder turn = Turn.builder().recognizer(recognizer).nbest(Consecutive.join(stretches));
      finished.add(new TurnRecord.Good(turn.id(nextGivenId()).build(), input.name(), line));
    }
  }

  void endInput() {
    endOpenTurns();
    if (heardSilence && count == 0 && finished.isEmpty()) {
      endRecording();
    }
  }

  /** Puts an error in place of the open turns, none of which can be whole now. */
  void fail(FormatException fault) {
    open.clear();
    finished.add(new TurnRecord.Bad(nextGivenId(), fault));
  }

  private @Nullable String nextGivenId() {
    return givenId == null || ++turnsWithGivenId == 1 ? givenId : givenId + "/" + turnsWithGivenId;
  }

  /** Whether to {@link #take} now. A file's first turn waits to learn if it is the only one. */
  boolean isReady() {
    return finished.size() > (isFile && count == 0 ? 1 : 0);
  }

  /** The oldest finished record, or null if there is none. */
  @Nullable TurnRecord take() {
    TurnRecord record = finished.poll();
    count++;
    if (record instanceof TurnRecord.Good good && good.turn().id() == null) {
      return new TurnRecord.Good(
          good.turn().toBuilder().id(id()).build(), good.file(), good.line());
    }
    if (record instanceof TurnRecord.Bad bad && bad.id() == null) {
      return new TurnRecord.Bad(id(), bad.error());
    }
    return record;
  }

  private String id() {
    if (!isFile) {
      return Long.toString(count);
    }
    return count == 1 && finished.isEmpty() ? input.stem() : input.stem() + "/" + count;
  }
}
