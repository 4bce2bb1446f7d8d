package dev.rehear.features.values.spoken;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.WordFilter;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a recognizer may write where a list has other words: "two" for {@code 2}, "doctor" for
 * {@code Dr.}, and the reverse. Immutable.
 */
public final class SpokenForms {
  public static final SpokenForms NONE = new SpokenForms(Tokenizer.CURRENT, List.of());

  private static final Form[] NO_FORMS = {};

  private final List<Pair> pairs;
  private final Long2ObjectOpenHashMap<Form[]> byFirstWord = new Long2ObjectOpenHashMap<>();

  /** Some words as they are heard, and as a list has them. */
  public record Pair(String heard, String listed) {}

  /** A pair as the hashes of its words. */
  static final class Form {
    final long[] heard;
    final long[] listed;

    /** The listed word if it is all figures, and else empty. */
    final String figures;

    /** Whether this may be a whole value. "Company" by itself is not {@code CO}. */
    final boolean standsAlone;

    Form(Tokenizer tokenizer, Pair pair) {
      heard = hashes(tokenizer.read(pair.heard()));
      listed = hashes(tokenizer.read(pair.listed()));
      figures = pair.listed().chars().allMatch(Character::isDigit) ? pair.listed() : "";
      standsAlone =
          heard.length > 1 || (pair.heard() + pair.listed()).chars().anyMatch(Character::isDigit);
    }

    /** False if no phrase has a use for it. */
    boolean maySay(Phrases phrases) {
      return figures.isEmpty() ? phrases.mayHold(listed[0]) : phrases.hasFigures();
    }

    boolean isAt(Words words, int from, int limit) {
      int matched = 0;
      while (matched < heard.length
          && from + matched < limit
          && heard[matched] == words.hash(from + matched)) {
        matched++;
      }
      return matched == heard.length;
    }

    private static long[] hashes(Words words) {
      return IntStream.range(0, words.size()).mapToLong(words::hash).toArray();
    }
  }

  /** A pair with no words on one side says nothing. */
  public SpokenForms(Tokenizer tokenizer, List<Pair> pairs) {
    this.pairs = List.copyOf(pairs);
    pairs.stream()
        .map(pair -> new Form(tokenizer, pair))
        .filter(form -> form.heard.length > 0 && form.listed.length > 0)
        .sorted(Comparator.comparingInt(form -> -form.heard.length))
        .forEach(
            form ->
                byFirstWord.put(
                    form.heard[0],
                    Stream.concat(Arrays.stream(startingWith(form.heard[0])), Stream.of(form))
                        .toArray(Form[]::new)));
  }

  public static SpokenForms read(ModelInput in, Tokenizer tokenizer) {
    return new SpokenForms(tokenizer, in.readList(i -> new Pair(i.readString(), i.readString())));
  }

  public void write(ModelOutput out) {
    out.writeList(
        pairs,
        (pair, to) -> {
          to.writeString(pair.heard());
          to.writeString(pair.listed());
        });
  }

  /** The first words of all the forms. */
  public WordFilter openers() {
    return openers(form -> true);
  }

  /** The first words of the forms that may be part of one of the phrases. */
  public WordFilter openers(Phrases phrases) {
    return openers(form -> form.maySay(phrases));
  }

  private WordFilter openers(Predicate<Form> wanted) {
    WordFilter filter = new WordFilter();
    byFirstWord.values().stream()
        .flatMap(Arrays::stream)
        .filter(wanted)
        .forEach(form -> filter.add(form.heard[0]));
    return filter;
  }

  /** The longest first. */
  Form[] startingWith(long word) {
    return byFirstWord.getOrDefault(word, NO_FORMS);
  }
}
