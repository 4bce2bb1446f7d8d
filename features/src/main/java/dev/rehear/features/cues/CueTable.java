package dev.rehear.features.cues;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A model's cues, and which of them may take a value of each type out of a sentence. Immutable. */
public final class CueTable {
  /** Knows no cue, as in a language that lists none. */
  public static final CueTable NONE = new CueTable(Tokenizer.CURRENT, Map.of(), List.of());

  private static final int FILTER_BITS = 10;

  private final Tokenizer tokenizer;
  private final Map<Cue, List<String>> phrases = new EnumMap<>(Cue.class);
  private final List<List<Cue>> repairs;
  private final int[] repairMasks;
  private final Phrases signals;
  private final Phrases smallWords;
  private final KeyIndex roles;

  /** The {@link Phrases#followers} of the signals' first words, by the top bits of their hashes. */
  private final long[] filter = new long[1 << FILTER_BITS];

  /**
   * Compiles the phrases.
   *
   * @param repairs for each type, the cues that may take one of its values out of a sentence
   */
  public CueTable(Tokenizer tokenizer, Map<Cue, List<String>> phrases, List<List<Cue>> repairs) {
    this.tokenizer = tokenizer;
    this.phrases.putAll(phrases);
    this.repairs = repairs;
    repairMasks = repairs.stream().mapToInt(cues -> Cue.maskOf(cues.toArray(Cue[]::new))).toArray();
    signals = compile(~Cue.SMALL_WORDS);
    smallWords = compile(Cue.SMALL_WORDS);
    roles =
        new KeyIndex(
            phrases(Cue.ROLE).stream()
                .map(tokenizer::read)
                .filter(words -> words.size() == 1)
                .mapToLong(words -> words.hash(0))
                .distinct()
                .toArray());
    phrases.values().stream()
        .flatMap(List::stream)
        .map(tokenizer::read)
        .filter(words -> words.size() > 0)
        .forEach(words -> filter[slot(words.hash(0))] |= signals.followers(words.hash(0)));
  }

  public static CueTable read(ModelInput in, Tokenizer tokenizer) {
    Map<Cue, List<String>> phrases = new EnumMap<>(Cue.class);
    in.readList(i -> Map.entry(i.readEntry(Cue.class, "cue"), i.readStrings()))
        .forEach(entry -> phrases.put(entry.getKey(), entry.getValue()));
    return new CueTable(
        tokenizer, phrases, in.readList(i -> i.readList(j -> j.readEntry(Cue.class, "cue"))));
  }

  public void write(ModelOutput out) {
    out.writeList(
        List.copyOf(phrases.keySet()),
        (cue, o) -> {
          o.writeString(cue.toString());
          o.writeStrings(phrases(cue));
        });
    out.writeList(repairs, (cues, o) -> o.writeEntries(cues));
  }

  /** The same phrases with other repairs. */
  public CueTable withRepairs(List<List<Cue>> byType) {
    return new CueTable(tokenizer, phrases, byType);
  }

  public boolean isEmpty() {
    return phrases.isEmpty();
  }

  public List<String> phrases(Cue cue) {
    return phrases.getOrDefault(cue, List.of());
  }

  /** The cues that may take a value of this type out of a sentence. */
  public int repairs(int type) {
    return type < repairMasks.length ? repairMasks[type] : 0;
  }

  boolean isRole(long word) {
    return roles.indexOf(word) >= 0;
  }

  /** 1 if a signal may start with these two words, and else 0. */
  int mayStart(long word, long next) {
    return (int) (filter[slot(word)] >>> next) & 1;
  }

  /** The phrases that count wherever they stand. The type of each one's value is its cue's bit. */
  Phrases signals() {
    return signals;
  }

  /** The same for {@link Cue#SMALL_WORDS}. */
  Phrases smallWords() {
    return smallWords;
  }

  private Phrases compile(int kinds) {
    List<String> texts = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    for (Cue cue : phrases.keySet()) {
      if (cue.isIn(kinds)) {
        texts.addAll(phrases(cue));
        values.addAll(
            Collections.nCopies(phrases(cue).size(), new Value(cue.bit(), cue.toString())));
      }
    }
    return new Phrases(tokenizer, texts, values);
  }

  private static int slot(long word) {
    return (int) (word >>> (Long.SIZE - FILTER_BITS));
  }
}
