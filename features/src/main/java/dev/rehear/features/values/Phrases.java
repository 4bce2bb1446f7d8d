package dev.rehear.features.values;

import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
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

  private static final Ending[] NONE = {};

  private final KeyIndex nodes;
  private final Ending[][] endings;
  private final long[] followers;
  private final boolean hasRivals;
  private final WordFilter allWords = new WordFilter();

  /** The names by their first word, where no other value's phrase starts with it. */
  private final Long2ObjectMap<Value> names = new Long2ObjectOpenHashMap<>();

  private final WordFilter firstNames = new WordFilter();
  private boolean hasFigures;

  /** A value whose phrase ends at a node, and the accents that the phrase has. */
  private record Ending(Value value, int accents, long flags) {}

  private static final class Node {
    Ending[] endings = NONE;
    long followers;

    /** At a first word: the value of the last phrase from it, and whether all say one name. */
    @Nullable Value value;

    boolean isOneName;
  }

  /** Takes each phrase with the value that it says. A phrase without words says nothing. */
  public Phrases(Tokenizer tokenizer, List<String> phrases, List<Value> values) {
    hasRivals = tokenizer != Tokenizer.SPACES;
    Long2ObjectMap<Node> trie = new Long2ObjectLinkedOpenHashMap<>(2 * phrases.size());
    Hypotheses text = new Hypotheses();
    Words words = tokenizer.newWords();
    for (int i = 0; i < phrases.size(); i++) {
      text.clear().add(phrases.get(i), Double.NaN, Double.NaN);
      if (words.read(text).size() > 0) {
        noteWords(insert(trie, words, values.get(i)), words, values.get(i));
      }
    }
    nodes = new KeyIndex(trie.keySet().toLongArray());
    endings = new Ending[nodes.size()][];
    followers = new long[nodes.size()];
    int index = 0;
    for (Node node : trie.values()) {
      endings[index] = node.endings;
      if (node.isOneName && node.value != null) {
        names.put(nodes.key(index), node.value);
        firstNames.add(nodes.key(index));
      }
      followers[index++] = node.followers;
    }
  }

  /**
   * The words that can follow this one at the start of a phrase, each as the bit {@code 1L <<
   * hash}. All can if the word is a phrase by itself, and none if it starts no phrase.
   */
  public long followers(long word) {
    int node = nodes.indexOf(word);
    return node < 0 ? 0 : endings[node].length > 0 ? -1 : followers[node];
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
      if (endings[node].length > 0) {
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
    return endings[node].length > 0;
  }

  /** Gives the sink each value whose phrase ends at a node, whatever its accents. */
  public void report(int node, int from, int to, Sink sink) {
    for (Ending ending : endings[node]) {
      sink.found(from, to, ending.value);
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
    return firstNames.mayHold(word) ? names.get(word) : null;
  }

  /**
   * Of values that differ only in accents, the exact one is said. Failing that, so is any whose
   * accents are only left off on one side. The rest are rivals: in Vietnamese they are other words.
   */
  private void report(Ending[] alike, Words words, int from, int to, Sink sink) {
    if (alike.length == 1 && alike[0].flags == 0) {
      sink.found(from, to, alike[0].value);
      return;
    }
    int accents = accents(words, from, to);
    long flags = flags(words, from, to);
    boolean exact = false;
    for (Ending ending : alike) {
      exact |= ending.accents == accents;
    }
    for (Ending ending : alike) {
      long both = ending.flags | flags;
      boolean fits = !hasRivals || both == flags || both == ending.flags;
      if (exact ? ending.accents == accents : fits) {
        sink.found(from, to, ending.value);
      } else if (hasRivals) {
        sink.foundRival(from, to, ending.value);
      }
    }
  }

  /** Adds a phrase, and gives the node of its first word. */
  private static Node insert(Long2ObjectMap<Node> trie, Words words, Value value) {
    long key = words.hash(0);
    Node first = trie.computeIfAbsent(key, absent -> new Node());
    Node node = first;
    for (int w = 1; w < words.size(); w++) {
      node.followers |= 1L << words.hash(w);
      key = Hashes.pair(key, words.hash(w));
      node = trie.computeIfAbsent(key, absent -> new Node());
    }
    Ending ending =
        new Ending(value, accents(words, 0, words.size()), flags(words, 0, words.size()));
    if (!Arrays.asList(node.endings).contains(ending)) {
      node.endings = Arrays.copyOf(node.endings, node.endings.length + 1);
      node.endings[node.endings.length - 1] = ending;
    }
    return first;
  }

  /** A name is written with capitals, but for a caller's own lists, which are typed carelessly. */
  private void noteWords(Node first, Words words, Value value) {
    boolean isName = words.size() > 1 && words.size() <= LONGEST_NAME && words.length(0) > 2;
    for (int w = 0; w < words.size(); w++) {
      allWords.add(words.hash(w));
      boolean figures = !words.isPlain(w) && words.text(w).chars().anyMatch(Character::isDigit);
      hasFigures |= figures;
      isName &= !figures && (value.type() < 0 || words.startsWithCapital(w));
    }
    first.isOneName = first.value == null ? isName : first.isOneName && first.value.equals(value);
    first.value = value;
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
