package dev.rehear.training.corpus;

import dev.rehear.Concept;
import dev.rehear.Turn;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Says which words, and runs of up to three, a model may keep. Anyone who has the file can test a
 * hash, so a hash gives away as much as the text.
 *
 * <p>A run is hidden if it has a word of one of the {@link PrivateValues}. It is also hidden if all
 * the turns that have it mean the same private value, since it may be that value misheard or read
 * out. Either is kept all the same if it is in the author's own examples, or if a crowd of callers
 * says it apart from their own values. Immutable.
 */
public final class Privacy {
  private static final int LONGEST_RUN = 3;

  /** Where one run of words was said. */
  private static final class Uses {
    final Set<String> callers = new HashSet<>();
    @Nullable Set<String> sharedValues;
    boolean hasPrivateWord;
    boolean byAuthor;

    void add(String caller, List<String> meant) {
      if (callers.size() < PrivateValues.CROWD) {
        callers.add(caller);
      }
      if (sharedValues == null) {
        sharedValues = new HashSet<>(meant);
      }
      sharedValues.retainAll(meant);
    }

    boolean isHidden() {
      boolean telling = hasPrivateWord || sharedValues == null || !sharedValues.isEmpty();
      return telling && !byAuthor && callers.size() < PrivateValues.CROWD;
    }
  }

  private final PrivateValues values;
  private final LongSet privateWords = new LongOpenHashSet();
  private final LongSet hidden = new LongOpenHashSet();

  Privacy(PrivateValues values, List<Turn> turns) {
    this.values = values;
    Map<String, LongSet> ownWords = new HashMap<>();
    Map<String, long[]> wordsOfValue = new HashMap<>();
    for (int i = 0; i < turns.size(); i++) {
      LongSet own =
          ownWords.computeIfAbsent(
              PrivateValues.caller(turns.get(i), i), c -> new LongOpenHashSet());
      values
          .knownTo(turns.get(i))
          .flatMapToLong(
              value -> LongStream.of(wordsOfValue.computeIfAbsent(value, Privacy::hashes)))
          .forEach(own::add);
    }
    ownWords.values().forEach(privateWords::addAll);
    if (privateWords.isEmpty()) {
      return;
    }
    Long2ObjectMap<Uses> runs = new Long2ObjectOpenHashMap<>();
    for (int i = 0; i < turns.size(); i++) {
      String caller = PrivateValues.caller(turns.get(i), i);
      note(
          turns.get(i),
          caller,
          values.meantBy(turns.get(i)),
          Objects.requireNonNull(ownWords.get(caller)),
          runs);
    }
    hidden.addAll(privateWords);
    for (Long2ObjectMap.Entry<Uses> run : runs.long2ObjectEntrySet()) {
      if (run.getValue().isHidden()) {
        hidden.add(run.getLongKey());
      } else {
        hidden.remove(run.getLongKey());
      }
    }
  }

  /** Whether a model may keep the hash of a word. */
  public boolean allows(long word) {
    return !hidden.contains(word);
  }

  /** Whether it may keep that two words, given by their hashes, were said in a row. */
  public boolean allows(long first, long second) {
    return allows(Hashes.pair(first, second));
  }

  /** The same for a run of up to three words. */
  public boolean allows(Words words, int from, int to) {
    long run = 0;
    for (int w = from; w < to; w++) {
      run = extend(run, words, from, w);
      if (!allows(words.hash(w))) {
        return false;
      }
    }
    return allows(run);
  }

  /** Whether it may keep that some caller meant this value. */
  public boolean allows(Concept concept) {
    return !values.contains(concept);
  }

  /** Whether a model may hold such a run in plain text, which no word of a private value may be. */
  boolean allowsText(String phrase) {
    Words words = Tokenizer.CURRENT.read(phrase);
    return allows(words, 0, words.size())
        && LongStream.of(hashes(phrase)).noneMatch(privateWords::contains);
  }

  private void note(
      Turn turn, String caller, List<String> meant, LongSet own, Long2ObjectMap<Uses> runs) {
    Words words = Tokenizer.CURRENT.read(PrivateValues.texts(turn).toArray(String[]::new));
    for (int from = 0; from < words.size(); from++) {
      int limit = Math.min(from + LONGEST_RUN, words.limit(words.hypothesis(from)));
      long run = 0;
      boolean hasOwn = false;
      boolean hasPrivate = false;
      for (int w = from; w < limit; w++) {
        run = extend(run, words, from, w);
        hasOwn |= own.contains(words.hash(w));
        hasPrivate |= privateWords.contains(words.hash(w));
        Uses uses = runs.computeIfAbsent(run, unseen -> new Uses());
        uses.hasPrivateWord = hasPrivate;
        uses.byAuthor |= PrivateValues.isAuthors(turn);
        if (!hasOwn) {
          uses.add(caller, meant);
        }
      }
    }
  }

  private static long extend(long run, Words words, int from, int word) {
    return word == from ? words.hash(word) : Hashes.pair(run, words.hash(word));
  }

  private static long[] hashes(String text) {
    Words words = Tokenizer.CURRENT.read(text);
    return IntStream.range(0, words.size()).mapToLong(words::hash).toArray();
  }
}
