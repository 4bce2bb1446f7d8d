package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.TurnRecord;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.NamedInput;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers consecutive stretches, channel by channel, into turns, and gives each turn its id. */
final class TurnAssembler {
  /** An id that a reply brings. The reply's further turns are numbered after it. */
  private static final class GivenId {
    private final String text;
    private int turns;

    GivenId(String text) {
      this.text = text;
    }

    String next() {
      return ++turns == 1 ? text : text + "/" + turns;
    }
  }

  /** A turn that later replies may still add to. */
  private static final class OpenTurn {
    private final Location location;
    private final List<List<Hypothesis>> stretches = new ArrayList<>();
    private @Nullable GivenId id;

    OpenTurn(Location location) {
      this.location = location;
    }
  }

  private final NamedInput input;
  private final String recognizer;
  private final Map<String, OpenTurn> open = new LinkedHashMap<>();
  private final Deque<TurnRecord> finished = new ArrayDeque<>();
  private boolean joinsPhrases;
  private boolean heardSilence;
  private @Nullable GivenId givenId;
  private long line;
  private long count;

  TurnAssembler(NamedInput input, String recognizer) {
    this.input = input;
    this.recognizer = recognizer;
  }

  /** Starts on a reply, whose turns are named after the input unless it brings an id. */
  void beginReply(long firstLine) {
    line = firstLine;
    givenId = null;
  }

  /** Names the turns that the reply adds to from now on. Those that have another id are over. */
  void name(String id) {
    givenId = new GivenId(id);
    for (Map.Entry<String, OpenTurn> channel : new LinkedHashMap<>(open).entrySet()) {
      GivenId earlier = channel.getValue().id;
      if (earlier != null && !earlier.text.equals(id)) {
        end(channel.getKey());
      }
    }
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
    OpenTurn turn =
        open.computeIfAbsent(channel, c -> new OpenTurn(new Location(input.name(), line)));
    turn.id = turn.id == null ? givenId : turn.id;
    if (Consecutive.hasWords(nbest)) {
      turn.stretches.add(nbest);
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
    OpenTurn ended = open.remove(channel);
    if (ended != null) {
      Turn turn =
          Turn.builder()
              .id(next(ended.id))
              .recognizer(recognizer)
              .nbest(Consecutive.join(ended.stretches))
              .build();
      finished.add(ended.location.record(turn));
    }
  }

  /** Ends what is open. A file without any turn is refused, as its utterance would go unnoticed. */
  void endInput() throws FormatException {
    endOpenTurns();
    if (count > 0 || !finished.isEmpty()) {
      return;
    }
    if (heardSilence) {
      endRecording();
    } else if (input.isFile()) {
      throw new FormatException(input.name(), "there is no final result in this file");
    }
  }

  /** Puts an error in place of the open turns, none of which can be whole now. */
  void fail(FormatException fault) {
    open.clear();
    finished.add(new TurnRecord.Bad(next(givenId), fault));
  }

  private static @Nullable String next(@Nullable GivenId id) {
    return id == null ? null : id.next();
  }

  /** Whether to {@link #take} now. A file's first turn waits to learn if it is the only one. */
  boolean isReady() {
    return finished.size() > (input.isFile() && count == 0 ? 1 : 0);
  }

  /** The oldest finished record, or null if there is none. */
  @Nullable TurnRecord take() {
    TurnRecord record = finished.poll();
    count++;
    if (record instanceof TurnRecord.Good good && good.turn().id() == null) {
      return new TurnRecord.Good(
          good.turn().toBuilder().id(madeUpId()).build(), good.file(), good.line());
    }
    if (record instanceof TurnRecord.Bad bad && bad.id() == null) {
      return new TurnRecord.Bad(madeUpId(), bad.error());
    }
    return record;
  }

  private String madeUpId() {
    if (!input.isFile()) {
      return Long.toString(count);
    }
    return count == 1 && finished.isEmpty() ? input.stem() : input.stem() + "/" + count;
  }
}
