package dev.rehear.features.turn;

import dev.rehear.features.text.TextCell;
import dev.rehear.features.values.grammar.GrammarMatcher;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The state of one conversation. It holds only text and hashes, so it belongs to no model. */
public final class Context {
  private final Prompt prompt = new Prompt();
  private final List<ExtraValues> extras = new ArrayList<>(4);
  private TextCell previous = new TextCell();
  private TextCell previousBefore = new TextCell();
  private boolean settled;
  private boolean settledBefore;
  private @Nullable Input lastInput;
  private long lastVersion;
  private int today = GrammarMatcher.NO_DATE;

  public void reset() {
    prompt.set("");
    extras.clear();
    previous.set("");
    settled = false;
    lastInput = null;
    today = GrammarMatcher.NO_DATE;
  }

  public Prompt prompt() {
    return prompt;
  }

  /** The goal of the turn before, or {@code ""}. */
  public CharSequence previous() {
    return previous.get();
  }

  public void settle(CharSequence goal) {
    previous.set(goal);
    settled = true;
  }

  /** An epoch day, or {@link GrammarMatcher#NO_DATE}. */
  public int today() {
    return today;
  }

  public void today(@Nullable LocalDate date) {
    long day = date == null ? Long.MAX_VALUE : date.toEpochDay();
    today = day == (int) day ? (int) day : GrammarMatcher.NO_DATE;
  }

  public List<ExtraValues> extras() {
    return extras;
  }

  /** Adds values for the rest of the conversation, unless it has these already. */
  @SuppressWarnings("ReferenceEquality")
  public void add(ExtraValues values) {
    // They are kept in order of type, as a log has them.
    int at = 0;
    for (; at < extras.size() && extras.get(at).type().compareTo(values.type()) <= 0; at++) {
      if (extras.get(at) == values) {
        return;
      }
    }
    extras.add(at, values);
  }

  /** The goal that was settled before this input, whether or not it has been interpreted yet. */
  @SuppressWarnings("ReferenceEquality")
  public @Nullable String settledGoal(Input input) {
    boolean done = input == lastInput && input.version() == lastVersion;
    TextCell goal = done ? previousBefore : previous;
    return (done ? settledBefore : settled) ? goal.get().toString() : null;
  }

  /** Ends a turn, keeping its goal. */
  public void remember(Input input, String goal) {
    TextCell spare = previousBefore;
    previousBefore = previous;
    previous = spare;
    previous.set(goal);
    settledBefore = settled;
    settled = false;
    lastInput = input;
    lastVersion = input.version();
  }

  /** A log repeats a conversation's values on every turn, and they are compiled only once. */
  public void addNew(String type, List<String> values) {
    List<String> known = valuesByType().getOrDefault(type, List.of());
    Set<String> fresh = new LinkedHashSet<>();
    if (values.size() >= known.size() && values.subList(0, known.size()).equals(known)) {
      fresh.addAll(values.subList(known.size(), values.size()));
    } else {
      fresh.addAll(values);
      known.forEach(fresh::remove);
    }
    if (!fresh.isEmpty()) {
      add(ExtraValues.of(type, List.copyOf(fresh)));
    }
  }

  public Map<String, List<String>> valuesByType() {
    Map<String, List<String>> values = new TreeMap<>();
    for (ExtraValues extra : extras) {
      values.computeIfAbsent(extra.type(), type -> new ArrayList<>()).addAll(extra.values());
    }
    return values;
  }
}
