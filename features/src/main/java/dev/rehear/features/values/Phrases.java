package dev.rehear.features.values;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.SeenKeys;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The phrases that say listed values, as a trie of words. Its nodes are the hashes of phrases'
 * beginnings, so a step costs one look-up however long the lists are.
 */
public final class Phrases {
  /** The node of the trie before any word. */
  public static final int ROOT = -2;

  /** In place of a node, where no phrase starts with the words. */
  public static final int NO_NODE = -1;

  /** A name has two words or up to so many. */
  private static final int LONGEST_NAME = 4;

  /** In place of a phrase. */
  private static final int NONE = -1;

  /** In place of a phrase, at a first word that does not start just one name. */
  private static final int NO_NAME = -2;

  private final SeenKeys nodes;
  private final boolean hasRivals;
  private final WordFilter allWords = new WordFilter();
  private final WordFilter firstNames = new WordFilter();
  private boolean hasFigures;

  // For each node: the words that can follow, the first phrase that ends there, and the only name
  // that starts there. They grow only in the constructor.
  private long[] followers;
  private int[] endings;
  private int[] names;

  // For each phrase: its value, its accents, and the next that ends at the same node.
  private final Value[] values;
  private final int[] accents;
  private final long[] flags;
  private final int[] nextEndings;

  /** Takes each phrase with the value that it says. A phrase without words says nothing. */
  public Phrases(Tokenizer tokenizer, List<String> phrases, List<Value> values) {
    hasRivals = tokenizer != Tokenizer.SPACES;
    this.values = values.toArray(new Value[0]);
    accents = new int[phrases.size()];
    flags = new long[phrases.size()];
    nextEndings = new int[phrases.size()];
    int expected = 2 * phrases.size();
    nodes = new SeenKeys(expected);
    followers = new long[expected];
    endings = new int[expected];
    names = new int[expected];
    Hypotheses text = new Hypotheses();
    Words words = tokenizer.newWords();
    for (int phrase = 0; phrase < phrases.size(); phrase++) {
      text.clear().add(phrases.get(phrase), Double.NaN, Double.NaN);
      if (words.read(text).size() > 0) {
        noteWords(insert(words, phrase), words, phrase);
      }
    }
    for (int node = 0; node < nodes.size(); node++) {
      if (names[node] >= 0) {
        firstNames.add(nodes.key(node));
      }
    }
  }

  /**
   * The words that can follow this one at the start of a phrase, each as the bit {@code 1L <<
   * hash}. All can if the word is a phrase by itself, and none if it starts no phrase.
   */
  public long followers(long word) {
    int node = nodes.indexOf(word);
    return node < 0 ? 0 : endsPhrase(node) ? -1 : followers[node];
  }

  /**
   * Finds the longest phrase that starts at a word and gives the sink each value that it says.
   *
   * @return the word after the phrase, or {@code from} if none starts there
   */
  public int match(Words words, int from, Sink sink) {
    int limit = words.limit(words.hypothesis(from));
    int longest = -1;
    int end = from;
    long key = words.hash(from);
    for (int next = from + 1, node = nodes.indexOf(key); node >= 0; next++) {
      if (endsPhrase(node)) {
        longest = node;
        end = next;
      }
      if (next == limit || (followers[node] >>> words.hash(next) & 1) == 0) {
        break;
      }
      key = Hashes.pair(key, words.hash(next));
      node = nodes.indexOf(key);
    }
    if (longest >= 0) {
      report(endings[longest], words, from, end, sink);
    }
    return end;
  }

  /** The node after one more word, or {@link #NO_NODE}. */
  public int step(int node, long word) {
    return nodes.indexOf(node == ROOT ? word : Hashes.pair(nodes.key(node), word));
  }

  public boolean endsPhrase(int node) {
    return endings[node] != NONE;
  }

  /** Gives the sink each value whose phrase ends at a node, whatever its accents. */
  public void report(int node, int from, int to, Sink sink) {
    for (int phrase = endings[node]; phrase != NONE; phrase = nextEndings[phrase]) {
      sink.found(from, to, values[phrase]);
    }
  }

  /** False if no phrase has the word. */
  public boolean mayHold(long word) {
    return allWords.mayHold(word);
  }

  public boolean hasFigures() {
    return hasFigures;
  }

  public boolean hasNames() {
    return !firstNames.isEmpty();
  }

  /** The only value that starts with a word, if it is a name of several words. */
  public @Nullable Value onlyNameFrom(long word) {
    int node = firstNames.mayHold(word) ? nodes.indexOf(word) : NO_NODE;
    return node != NO_NODE && names[node] >= 0 ? values[names[node]] : null;
  }

  /**
   * Of values that differ only in accents, the exact one is said. Failing that, so is any whose
   * accents are only left off on one side. The rest are rivals: in Vietnamese they are other words.
   */
  private void report(int first, Words words, int from, int to, Sink sink) {
    if (nextEndings[first] == NONE && flags[first] == 0) {
      sink.found(from, to, values[first]);
      return;
    }
    int heardAccents = accents(words, from, to);
    long heardFlags = flags(words, from, to);
    boolean exact = false;
    for (int phrase = first; phrase != NONE; phrase = nextEndings[phrase]) {
      exact |= accents[phrase] == heardAccents;
    }
    for (int phrase = first; phrase != NONE; phrase = nextEndings[phrase]) {
      long both = flags[phrase] | heardFlags;
      boolean fits = !hasRivals || both == heardFlags || both == flags[phrase];
      if (exact ? accents[phrase] == heardAccents : fits) {
        sink.found(from, to, values[phrase]);
      } else if (hasRivals) {
        sink.foundRival(from, to, values[phrase]);
      }
    }
  }

  /** Adds a phrase, and gives the node of its first word. */
  private int insert(Words words, int phrase) {
    int first = nodeOf(words.hash(0));
    int node = first;
    for (int w = 1; w < words.size(); w++) {
      followers[node] |= 1L << words.hash(w);
      node = nodeOf(Hashes.pair(nodes.key(node), words.hash(w)));
    }
    accents[phrase] = accents(words, 0, words.size());
    flags[phrase] = flags(words, 0, words.size());
    endAt(node, phrase);
    return first;
  }

  private int nodeOf(long key) {
    int known = nodes.size();
    int node = nodes.numberOf(key);
    if (node == known) {
      if (node == endings.length) {
        followers = Capacity.ensure(followers, node + 1);
        endings = Capacity.ensure(endings, node + 1);
        names = Capacity.ensure(names, node + 1);
      }
      endings[node] = NONE;
      names[node] = NONE;
    }
    return node;
  }

  /** Puts a phrase after those that end at a node, unless one of them is just the same. */
  private void endAt(int node, int phrase) {
    int last = NONE;
    for (int other = endings[node]; other != NONE; other = nextEndings[other]) {
      if (values[other].equals(values[phrase])
          && accents[other] == accents[phrase]
          && flags[other] == flags[phrase]) {
        return;
      }
      last = other;
    }
    nextEndings[phrase] = NONE;
    if (last == NONE) {
      endings[node] = phrase;
    } else {
      nextEndings[last] = phrase;
    }
  }

  /** A name is written with capitals, but for a caller's own lists, which are typed carelessly. */
  private void noteWords(int first, Words words, int phrase) {
    Value value = values[phrase];
    boolean isName = words.size() > 1 && words.size() <= LONGEST_NAME && words.length(0) > 2;
    for (int w = 0; w < words.size(); w++) {
      allWords.add(words.hash(w));
      boolean figures = !words.isPlain(w) && words.text(w).chars().anyMatch(Character::isDigit);
      hasFigures |= figures;
      isName &= !figures && (value.type() < 0 || words.startsWithCapital(w));
    }
    if (names[first] == NONE) {
      names[first] = isName ? phrase : NO_NAME;
    } else if (names[first] >= 0 && !values[names[first]].equals(value)) {
      names[first] = NO_NAME;
    }
  }

  private static int accents(Words words, int from, int to) {
    int accents = 0;
    for (int w = from; w < to; w++) {
      accents = 31 * accents + words.accents(w);
    }
    return accents;
  }

  private static long flags(Words words, int from, int to) {
    long flags = 0;
    for (int w = from; w < to; w++) {
      flags = Long.rotateLeft(flags, 29) | words.accents(w);
    }
    return flags;
  }

  /** Takes the values that a phrase says. */
  @FunctionalInterface
  public interface Sink {
    void found(int from, int to, Value value);

    /** Takes a value whose phrase has other accents than those that were heard. */
    default void foundRival(int from, int to, Value value) {}
  }
}
