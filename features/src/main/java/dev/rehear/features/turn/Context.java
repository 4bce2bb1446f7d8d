package dev.rehear.features.turn;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.values.grammar.GrammarMatcher;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of one conversation. It holds only text and hashes, so it belongs to no model. */
public final class Context {
  private final Prompt prompt = new Prompt();
  private final ValueLists lists = new ValueLists();
  private final Questions questions = new Questions();

  /** The coming turn's notes and the last one's, which change places after each turn. */
  private final TurnNotes[] notes = {new TurnNotes(), new TurnNotes()};

  private int coming;
  private @Nullable Input lastInput;
  private long lastVersion;
  private int today = GrammarMatcher.NO_DATE;

  public void reset() {
    prompt.set("");
    lists.clear();
    questions.clear();
    notes().follow("");
    notes().markFirst();
    lastInput = null;
    today = GrammarMatcher.NO_DATE;
  }

  public Prompt prompt() {
    return prompt;
  }

  /** What holds for the coming turn alone. */
  public TurnNotes notes() {
    return notes[coming];
  }

  /** The notes that go with this input, whether or not it has been interpreted yet. */
  @SuppressWarnings("ReferenceEquality")
  public TurnNotes notesFor(Input input) {
    return input == lastInput && input.version() == lastVersion ? notes[1 - coming] : notes();
  }

  /** The goal of the turn before, or {@code ""}. */
  public CharSequence previous() {
    return notes().previous();
  }

  /** An epoch day, or {@link GrammarMatcher#NO_DATE}. */
  public int today() {
    return today;
  }

  /** Taking the date away also forgets the tries, whose values may have been counted from it. */
  public void today(@Nullable LocalDate date) {
    long day = date == null ? Long.MAX_VALUE : date.toEpochDay();
    if (date == null && today != GrammarMatcher.NO_DATE) {
      // A log can take a date away only by starting the conversation again.
      questions.clear();
      notes().settle(previous());
      notes().markFirst();
    }
    today = day == (int) day ? (int) day : GrammarMatcher.NO_DATE;
  }

  public ValueLists lists() {
    return lists;
  }

  public List<ExtraValues> extras() {
    return lists.all();
  }

  /** The tries at the question that a retry goes back to. */
  public Tries earlierTries() {
    return questions.askedAgain(prompt.goal(), notes().refused());
  }

  /** Where this turn's meanings are to be kept; a retry's take the place of the earlier tries. */
  public Tries newTries() {
    return notes().isRetry()
        ? questions.resume(prompt.goal(), notes().refused())
        : questions.ask(prompt.goal());
  }

  /** Ends a turn, keeping its goal. */
  @SuppressWarnings("ReferenceEquality")
  public void remember(Input input, String goal) {
    coming = 1 - coming;
    notes().follow(goal);
    if (lastInput != input) { // spares the collector's write barrier
      lastInput = input;
    }
    lastVersion = input.version();
  }

  /** Writes what a later turn needs and does not bring along, apart from the lists. */
  void write(ModelOutput out) {
    out.writeString(previous().toString());
    out.writeInt(today);
    questions.write(out);
  }

  void read(ModelInput in) {
    reset();
    notes().follow(in.readString());
    today = in.readInt();
    questions.read(in);
  }
}
