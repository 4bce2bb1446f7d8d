package dev.rehear;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One user turn, immutable: what a line of a turns file holds. Null means absent.
 *
 * @param id names the turn in results and messages
 * @param dialogue turns with the same value are one conversation
 * @param speaker keeps one person's turns in one fold when training
 * @param recognizer names the source, and so the scale, of the scores
 * @param previous the goal that the dialogue manager settled on for the turn before
 * @param prompt what the system said just before
 * @param nbest the recognizer's list, best first
 * @param confusion the recognizer's confusion network
 * @param lattice the recognizer's lattice
 * @param phones a phone-loop decoding of the same speech
 * @param today the date against which relative dates are resolved
 * @param values values added to each named type for the rest of the conversation
 * @param reference the right frame
 * @param transcript what was really said
 * @param meta any JSON text, which is copied to the result
 * @param partial whether the caller may still be speaking; such a turn is not remembered
 * @param retry whether it answers the same question as the conversation's last turn
 * @param refused what the caller has turned down, which is in no result of this turn
 * @param first whether it starts a conversation, whatever came before under the same name
 * @param last whether it ends its conversation, all of which is then forgotten
 * @param lists for a type whose {@code values} were added as several lists, the size of each
 * @param state the conversation as its last result gave it, if the client carries it; {@code ""} at
 *     the start
 */
public record Turn(
    @Nullable String id,
    @Nullable String dialogue,
    @Nullable String speaker,
    @Nullable String recognizer,
    @Nullable String previous,
    @Nullable Frame prompt,
    List<Hypothesis> nbest,
    List<Slot> confusion,
    @Nullable WordGraph lattice,
    List<Phone> phones,
    @Nullable LocalDate today,
    Map<String, List<String>> values,
    @Nullable Frame reference,
    @Nullable String transcript,
    @Nullable String meta,
    boolean partial,
    boolean retry,
    List<Concept> refused,
    boolean first,
    boolean last,
    Map<String, List<Integer>> lists,
    @Nullable String state) {

  /** Copies the collections. */
  public Turn {
    refused = List.copyOf(refused);
    nbest = List.copyOf(nbest);
    confusion = List.copyOf(confusion);
    phones = List.copyOf(phones);
    values = sortedCopy(values);
    lists = sortedCopy(lists);
  }

  /** A finished first try that refuses nothing, and neither starts nor ends a conversation. */
  public Turn(
      @Nullable String id,
      @Nullable String dialogue,
      @Nullable String speaker,
      @Nullable String recognizer,
      @Nullable String previous,
      @Nullable Frame prompt,
      List<Hypothesis> nbest,
      List<Slot> confusion,
      @Nullable WordGraph lattice,
      List<Phone> phones,
      @Nullable LocalDate today,
      Map<String, List<String>> values,
      @Nullable Frame reference,
      @Nullable String transcript,
      @Nullable String meta) {
    this(
        id,
        dialogue,
        speaker,
        recognizer,
        previous,
        prompt,
        nbest,
        confusion,
        lattice,
        phones,
        today,
        values,
        reference,
        transcript,
        meta,
        false,
        false,
        List.of(),
        false,
        false,
        Map.of(),
        null);
  }

  /** Starts a turn with nothing in it. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * A copy of a live turn, for a log that replays to the same results. Take it just before or just
   * after interpreting, and before the dialogue's next prompt.
   */
  public static Turn of(Dialogue dialogue, NBest nbest) {
    return dialogue.toTurn(nbest.input()).build();
  }

  /** The same for a turn that came as a lattice. */
  public static Turn of(Dialogue dialogue, Lattice lattice) {
    return dialogue.toTurn(lattice.input()).build();
  }

  /** A copy of a partial result, which replays to what {@link Interpreter#peek} gives it. */
  public static Turn ofPartial(Dialogue dialogue, NBest nbest) {
    return dialogue.toTurn(nbest.input()).partial(true).build();
  }

  /** The same for a partial lattice. */
  public static Turn ofPartial(Dialogue dialogue, Lattice lattice) {
    return dialogue.toTurn(lattice.input()).partial(true).build();
  }

  /** Starts a turn from this one. */
  public Builder toBuilder() {
    return builder()
        .id(id)
        .dialogue(dialogue)
        .speaker(speaker)
        .recognizer(recognizer)
        .previous(previous)
        .prompt(prompt)
        .nbest(nbest)
        .confusion(confusion)
        .lattice(lattice)
        .phones(phones)
        .today(today)
        .values(values)
        .reference(reference)
        .transcript(transcript)
        .meta(meta)
        .partial(partial)
        .retry(retry)
        .refused(refused)
        .first(first)
        .last(last)
        .lists(lists)
        .state(state);
  }

  /** Whether this is a typed example: a transcript without any recognizer output. */
  public boolean isTyped() {
    return transcript != null && nbest.isEmpty() && confusion.isEmpty() && lattice == null;
  }

  private static <T> Map<String, List<T>> sortedCopy(Map<String, List<T>> byType) {
    if (byType.isEmpty()) {
      return Map.of();
    }
    Map<String, List<T>> sorted = new TreeMap<>(byType);
    sorted.replaceAll((type, list) -> List.copyOf(list));
    return Collections.unmodifiableMap(sorted);
  }

  /**
   * One position of a confusion network.
   *
   * @param start in seconds, or NaN
   * @param end in seconds, or NaN
   * @param words the words that compete for it
   */
  public record Slot(double start, double end, List<Arc> words) {
    /** Copies the words. */
    public Slot {
      words = List.copyOf(words);
    }
  }

  /**
   * One word of a confusion network.
   *
   * @param word the word, or {@code ""} for none
   * @param score its log posterior
   */
  public record Arc(String word, double score) {}

  /**
   * One phone of a phone-loop decoding.
   *
   * @param start in seconds
   * @param end in seconds
   * @param acoustic its log-likelihood in nats
   */
  public record Phone(double start, double end, double acoustic) {}

  /** Gathers a turn's fields; each method sets the component of the same name. */
  public static final class Builder {
    private @Nullable String id;
    private @Nullable String dialogue;
    private @Nullable String speaker;
    private @Nullable String recognizer;
    private @Nullable String previous;
    private @Nullable Frame prompt;
    private List<Hypothesis> nbest = List.of();
    private List<Slot> confusion = List.of();
    private @Nullable WordGraph lattice;
    private List<Phone> phones = List.of();
    private @Nullable LocalDate today;
    private Map<String, List<String>> values = Map.of();
    private @Nullable Frame reference;
    private @Nullable String transcript;
    private @Nullable String meta;
    private boolean partial;
    private boolean retry;
    private List<Concept> refused = List.of();
    private boolean first;
    private boolean last;
    private Map<String, List<Integer>> lists = Map.of();
    private @Nullable String state;

    private Builder() {}

    public Builder id(@Nullable String id) {
      this.id = id;
      return this;
    }

    public Builder dialogue(@Nullable String dialogue) {
      this.dialogue = dialogue;
      return this;
    }

    public Builder speaker(@Nullable String speaker) {
      this.speaker = speaker;
      return this;
    }

    public Builder recognizer(@Nullable String recognizer) {
      this.recognizer = recognizer;
      return this;
    }

    public Builder previous(@Nullable String previous) {
      this.previous = previous;
      return this;
    }

    public Builder prompt(@Nullable Frame prompt) {
      this.prompt = prompt;
      return this;
    }

    public Builder nbest(List<Hypothesis> nbest) {
      this.nbest = nbest;
      return this;
    }

    public Builder confusion(List<Slot> confusion) {
      this.confusion = confusion;
      return this;
    }

    public Builder lattice(@Nullable WordGraph lattice) {
      this.lattice = lattice;
      return this;
    }

    public Builder phones(List<Phone> phones) {
      this.phones = phones;
      return this;
    }

    public Builder today(@Nullable LocalDate today) {
      this.today = today;
      return this;
    }

    public Builder values(Map<String, List<String>> values) {
      this.values = values;
      return this;
    }

    public Builder reference(@Nullable Frame reference) {
      this.reference = reference;
      return this;
    }

    public Builder transcript(@Nullable String transcript) {
      this.transcript = transcript;
      return this;
    }

    public Builder meta(@Nullable String meta) {
      this.meta = meta;
      return this;
    }

    public Builder partial(boolean partial) {
      this.partial = partial;
      return this;
    }

    public Builder retry(boolean retry) {
      this.retry = retry;
      return this;
    }

    public Builder refused(List<Concept> refused) {
      this.refused = refused;
      return this;
    }

    public Builder first(boolean first) {
      this.first = first;
      return this;
    }

    public Builder last(boolean last) {
      this.last = last;
      return this;
    }

    public Builder lists(Map<String, List<Integer>> lists) {
      this.lists = lists;
      return this;
    }

    public Builder state(@Nullable String state) {
      this.state = state;
      return this;
    }

    public Turn build() {
      return new Turn(
          id,
          dialogue,
          speaker,
          recognizer,
          previous,
          prompt,
          nbest,
          confusion,
          lattice,
          phones,
          today,
          values,
          reference,
          transcript,
          meta,
          partial,
          retry,
          refused,
          first,
          last,
          lists,
          state);
    }
  }
}
