package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnOrFault;
import dev.rehear.formats.turns.Overlay;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers consecutive stretches, channel by channel, into turns. */
final class TurnAssembler {
  /**
   * The most stretches of a turn that its partial turns repeat. More would serve a monologue, and
   * make each of its interim results cost as much as the whole.
   */
  private static final int MOST_STRETCHES_IN_PARTIAL = 100;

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
    private Turn context = Overlay.NOTHING;
    private boolean unmatched;

    OpenTurn(Location location) {
      this.location = location;
    }
  }

  private final NamedInput input;
  private final String recognizer;
  private final boolean passesInterim;
  private final Map<String, OpenTurn> open = new LinkedHashMap<>();
  private final TurnQueue finished;
  private boolean joinsPhrases;
  private boolean heardSilence;
  private boolean hasUnsettledWords;
  private List<Hypothesis> lastInterim = List.of();
  private @Nullable GivenId givenId;
  private long line;

  /** The turn's own fields in this reply, and in those before it that added to no turn. */
  private Turn context = Overlay.NOTHING;

  private boolean isContextUsed;

  TurnAssembler(NamedInput input, String recognizer, boolean passesInterim) {
    this.input = input;
    this.recognizer = recognizer;
    this.passesInterim = passesInterim;
    this.finished = new TurnQueue(input);
  }

  /** The name of the format that is being read. */
  String recognizer() {
    return recognizer;
  }

  /** Starts on a reply, whose turns are named after the input unless it brings an id. */
  void beginReply(long firstLine) {
    line = firstLine;
    givenId = null;
    if (isContextUsed) {
      forgetContext();
    }
  }

  /** Takes the fields of a turn that the reply carries. */
  void context(Turn known) {
    context = Overlay.of(context, known);
  }

  void forgetContext() {
    context = Overlay.NOTHING;
    isContextUsed = false;
  }

  /** Names the turns that the reply adds to from now on. Those that have another id are over. */
  void name(String id) {
    givenId = new GivenId(id);
    for (Map.Entry<String, OpenTurn> channel : new LinkedHashMap<>(open).entrySet()) {
      GivenId earlier = channel.getValue().id;
      if (earlier != null && !earlier.text.equals(id)) {
        finish(channel.getKey());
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
    OpenTurn turn = enter(channel);
    if (Consecutive.hasWords(nbest)) {
      turn.stretches.add(nbest);
    }
  }

  /** Adds a final stretch of a stream. There a pause is no turn, unless it was given an id. */
  void addFromStream(String channel, List<Hypothesis> nbest) {
    if (Consecutive.hasWords(nbest) || givenId != null) {
      add(channel, nbest);
    } else {
      hasUnsettledWords = false;
      silence();
    }
  }

  /** Notes speech that the recognizer heard, but could not match to any words. */
  void noMatch(String channel) {
    enter(channel).unmatched = true;
  }

  private OpenTurn enter(String channel) {
    OpenTurn turn = open.computeIfAbsent(channel, c -> new OpenTurn(here()));
    turn.id = turn.id == null ? givenId : turn.id;
    turn.context = Overlay.of(turn.context, context);
    isContextUsed = true;
    return turn;
  }

  /** Takes words that may still change. They are in no final turn. */
  void interim(String channel, List<Hypothesis> nbest) {
    if (!Consecutive.hasWords(nbest)) {
      return;
    }
    hasUnsettledWords = true;
    if (passesInterim) {
      passOn(open.getOrDefault(channel, new OpenTurn(here())), nbest);
    }
  }

  private void passOn(OpenTurn soFar, List<Hypothesis> nbest) {
    if (soFar.stretches.size() > MOST_STRETCHES_IN_PARTIAL) {
      return;
    }
    List<List<Hypothesis>> stretches = new ArrayList<>(soFar.stretches);
    stretches.add(nbest);
    List<Hypothesis> whole = Consecutive.join(stretches);
    if (!whole.equals(lastInterim)) {
      lastInterim = whole;
      GivenId id = soFar.id == null ? givenId : soFar.id;
      Turn turn = turn(id == null ? null : id.text, whole, Overlay.of(soFar.context, context));
      finished.addInterim(here().record(turn.toBuilder().partial(true).last(false).build()));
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
    List.copyOf(open.keySet()).forEach(this::finish);
  }

  /** Ends one channel's turn with this reply, if it has begun. */
  void end(String channel) {
    if (open.containsKey(channel)) {
      enter(channel);
      finish(channel);
    }
  }

  private void finish(String channel) {
    OpenTurn ended = open.remove(channel);
    if (ended != null) {
      List<Hypothesis> nbest =
          ended.unmatched && ended.stretches.isEmpty()
              ? List.of(new Hypothesis(Hypothesis.UNKNOWN_SPEECH))
              : Consecutive.join(ended.stretches);
      finished.add(ended.location.record(turn(next(ended.id), nbest, ended.context)));
      lastInterim = List.of();
    }
  }

  private Turn turn(@Nullable String id, List<Hypothesis> nbest, Turn known) {
    return Overlay.of(Turn.builder().id(id).recognizer(recognizer).nbest(nbest).build(), known);
  }

  /**
   * Ends what is open. Replies that give no turn are refused, as their speech would go unnoticed.
   */
  void endInput() throws InputException {
    endOpenTurns();
    if (finished.hasHadAny()) {
      return;
    }
    if (heardSilence && !hasUnsettledWords) {
      endRecording();
    } else if (input.isFile() || line > 0) {
      throw new InputException(
          input.name(), "there is no final result in this " + (input.isFile() ? "file" : "stream"));
    }
  }

  /** Puts an error in place of the open turns, none of which can be whole now. */
  void fail(InputException fault) {
    open.clear();
    forgetContext();
    finished.add(new TurnOrFault.Bad(next(givenId), fault));
  }

  private Location here() {
    return new Location(input.name(), line);
  }

  private static @Nullable String next(@Nullable GivenId id) {
    return id == null ? null : id.next();
  }

  /** The records that are ready to go out. */
  TurnQueue finished() {
    return finished;
  }
}
