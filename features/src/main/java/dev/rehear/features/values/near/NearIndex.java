package dev.rehear.features.values.near;

import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import it.unimi.dsi.fastutil.chars.CharArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of values, prepared for a {@link NearMatcher}. Thread-safe, and tied to no model. */
public final class NearIndex {
  private static final int FEW_PHRASES = 6;
  private static final int USUAL_WORDS = 384;

  private final List<String> values;
  private final boolean spelled;
  private final char[] symbols;
  private final int[] starts;
  private final int[] wordCounts;
  private final boolean hasSharedWords;
  private final SeedTrie seeds;

  private NearIndex(
      Tokenizer tokenizer,
      List<String> phrases,
      List<String> values,
      boolean spelled,
      @Nullable NearIndex kin) {
    this.values = List.copyOf(values);
    this.spelled = spelled;
    int[] bounds = new int[phrases.size() + 1];
    wordCounts = new int[phrases.size()];
    CharArrayList all = new CharArrayList(lengthOf(phrases));
    Hypotheses text = new Hypotheses();
    Words words = tokenizer.newWords();
    Long2IntOpenHashMap uses = new Long2IntOpenHashMap(Math.min(2 * phrases.size(), USUAL_WORDS));
    boolean keepsSigns = !spelled || tokenizer == Tokenizer.SPACES;
    boolean shared = false;
    int phrase = 0;
    for (String written : phrases) {
      text.clear().add(written, Double.NaN, Double.NaN);
      boolean fits = words.read(text).start(words.size()) <= SymbolLattice.LONGEST;
      for (int word = 0; word < words.size(); word++) {
        char[] chars = words.chars(word);
        for (int at = words.start(word); fits && at < words.end(word); at++) {
          if (keepsSigns || Symbols.isSpelled(chars[at])) {
            all.add(chars[at]);
          }
        }
        // One such word is enough, and a long list then needs no table of all its words.
        shared = shared || uses.addTo(words.hash(word), 1) >= FEW_PHRASES;
      }
      wordCounts[phrase] = words.size();
      bounds[++phrase] = all.size();
    }
    hasSharedWords = shared;
    char[] letters = all.toCharArray();
    if (kin != null && Arrays.equals(letters, kin.symbols) && Arrays.equals(bounds, kin.starts)) {
      symbols = kin.symbols;
      starts = kin.starts;
      seeds = kin.seeds;
    } else {
      symbols = letters;
      starts = bounds;
      seeds = SeedSorter.index(symbols, starts);
    }
  }

  private NearIndex(NearIndex spoken) {
    values = spoken.values;
    spelled = true;
    symbols = spoken.symbols;
    starts = spoken.starts;
    wordCounts = spoken.wordCounts;
    hasSharedWords = spoken.hasSharedWords;
    seeds = spoken.seeds;
  }

  /**
   * Indexes phrases, each of which stands for the value in the same place. A phrase of more than
   * {@link SymbolLattice#LONGEST} characters is never found.
   *
   * @param spelled whether callers may also spell a value out
   */
  public static NearIndex of(
      Tokenizer tokenizer, List<String> phrases, List<String> values, boolean spelled) {
    if (phrases.size() != values.size()) {
      throw new IllegalArgumentException(
          phrases.size() + " phrases cannot stand for " + values.size() + " values");
    }
    return new NearIndex(tokenizer, phrases, values, spelled, null);
  }

  /**
   * The same phrases, which must be given again, as another tokenizer splits them. That seldom
   * changes their symbols, and then the two indexes share nearly all their memory.
   */
  public NearIndex reread(Tokenizer tokenizer, List<String> phrases) {
    return new NearIndex(tokenizer, phrases, values, spelled, this);
  }

  /** The same for callers who may spell, given the tokenizer and phrases that made this index. */
  public NearIndex spelledOut(Tokenizer tokenizer, List<String> phrases) {
    for (char symbol : symbols) {
      if (!Symbols.isSpelled(symbol)) {
        return new NearIndex(tokenizer, phrases, values, true, this);
      }
    }
    return new NearIndex(this);
  }

  /** The number of phrases. */
  public int size() {
    return values.size();
  }

  /** Whether callers may also spell a value out. */
  public boolean spelled() {
    return spelled;
  }

  String value(int phrase) {
    return values.get(phrase);
  }

  /** The number of symbols in a phrase: its characters, without the spaces. */
  int length(int phrase) {
    return starts[phrase + 1] - starts[phrase];
  }

  void copySymbols(int phrase, char[] into, int at) {
    System.arraycopy(symbols, starts[phrase], into, at, length(phrase));
  }

  int words(int phrase) {
    return wordCounts[phrase];
  }

  /** Whether some word is in so many phrases that it does not tell them apart by itself. */
  boolean hasSharedWords() {
    return hasSharedWords;
  }

  SeedTrie seeds() {
    return seeds;
  }

  private static int lengthOf(List<String> phrases) {
    int length = 0;
    for (String phrase : phrases) {
      length += Math.min(phrase.length(), SymbolLattice.LONGEST);
    }
    return length;
  }
}
