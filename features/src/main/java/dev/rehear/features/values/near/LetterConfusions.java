package dev.rehear.features.values.near;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How values come out of a recognizer, when they are said and when they are spelled. Immutable. */
public final class LetterConfusions {
  private static final SpellingWord[] NONE = {};
  private static final int MOST_CHOICES = 16;

  /** The longest name of a letter or a number, where each character is a word. */
  private static final int MOST_WORDS = 10;

  private final EditCosts said;
  private final EditCosts spelled;
  private final List<SpellingWord> spellingWords;
  private final List<Respelling> respellings;
  private final Respelling[][] respellingsByStart = new Respelling[EditCosts.TABLE][];
  private final Long2ObjectOpenHashMap<SpellingWord[]> meanings = new Long2ObjectOpenHashMap<>();

  private final int longestPhrase;

  /** Keeps the cheapest meanings of each spelling word. */
  public LetterConfusions(
      Tokenizer tokenizer,
      EditCosts said,
      EditCosts spelled,
      List<SpellingWord> spellingWords,
      List<Respelling> respellings) {
    this.said = said;
    this.spelled = spelled;
    this.spellingWords =
        spellingWords.stream().sorted(Comparator.comparingInt(SpellingWord::cost)).toList();
    this.respellings = List.copyOf(respellings);
    Arrays.fill(respellingsByStart, new Respelling[0]);
    for (Respelling rule : respellings) {
      int start = pair(rule.heard().charAt(0), rule.heard().charAt(1));
      respellingsByStart[start] = with(respellingsByStart[start], rule);
    }
    meanings.defaultReturnValue(NONE);
    int longest = 2;
    for (SpellingWord word : this.spellingWords) {
      Words heard = tokenizer.read(word.heard());
      if (heard.size() >= 1 && heard.size() <= MOST_WORDS) {
        longest = Math.max(longest, heard.size());
        long key = key(heard, 0, heard.size());
        meanings.put(key, with(meanings.get(key), word));
      }
    }
    longestPhrase = longest;
  }

  /** The costs for a value that is spelled out, or else said as words. */
  public EditCosts costs(boolean spelledOut) {
    return spelledOut ? spelled : said;
  }

  /** Writes what {@link #read} reads. */
  public void write(ModelOutput out) {
    said.write(out);
    spelled.write(out);
    out.writeList(spellingWords, SpellingWord::write);
    out.writeList(respellings, Respelling::write);
  }

  /** Reads and checks what {@link #write} wrote. */
  public static LetterConfusions read(ModelInput in, Tokenizer tokenizer) {
    return new LetterConfusions(
        tokenizer,
        EditCosts.read(in),
        EditCosts.read(in),
        in.readList(SpellingWord::read),
        in.readList(Respelling::read));
  }

  /** The most words that have a meaning together. */
  int longestPhrase() {
    return longestPhrase;
  }

  /** What some words can mean in a spelling, cheapest first. */
  SpellingWord[] meanings(Words words, int from, int count) {
    return meanings.get(key(words, from, count));
  }

  /** What a word means in a spelling if it was heard rightly, or null for its own letters. */
  public @Nullable SpellingWord plainMeaning(Words words, int word) {
    SpellingWord[] choices = meanings(words, word, 1);
    return choices.length > 0 && choices[0].cost() == 0 ? choices[0] : null;
  }

  /** The respellings that may apply where a word has these two characters. */
  Respelling[] respellings(char first, char second) {
    return respellingsByStart[pair(first, second)];
  }

  /** Adds a choice, unless there are so many that they would slow a search. */
  private static <T> T[] with(T[] choices, T choice) {
    if (choices.length == MOST_CHOICES) {
      return choices;
    }
    T[] more = Arrays.copyOf(choices, choices.length + 1);
    more[choices.length] = choice;
    return more;
  }

  private static int pair(char first, char second) {
    return Symbols.pair(Symbols.classOf(first), Symbols.classOf(second));
  }

  private static long key(Words words, int from, int count) {
    long key = words.hash(from);
    for (int word = from + 1; word < from + count; word++) {
      key = Hashes.pair(key, words.hash(word));
    }
    return key;
  }
}
