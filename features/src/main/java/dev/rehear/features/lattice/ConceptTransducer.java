package dev.rehear.features.lattice;

import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Turns a string of words into the string of phrases in it, from left to right and longest match
 * first, and gives each phrase a concept's label. Immutable, and safe to share.
 *
 * <p>It is deterministic and never reads a word twice, which is what lets it be composed with a
 * lattice. A state is a node of the phrases' trie, and stands for the words that are not yet
 * settled. When the next word does not continue them, the state emits the phrases that they hold
 * and falls back to the state of the words left over.
 */
public final class ConceptTransducer {
  /** Finds nothing. */
  public static final ConceptTransducer EMPTY = builder(Tokenizer.CURRENT).build();

  /** The state in which no word is waiting. */
  static final int ROOT = 0;

  private static final int FILTER_BITS = 16;

  /** A filter of the phrases' words, which spares the others their look-ups. */
  private final BitSet vocabulary = new BitSet();

  private final Long2IntOpenHashMap children;
  private final int[] labels;
  private final int[] fallbacks;
  private final int[][] settled;
  private final boolean[] continues;

  private ConceptTransducer(Builder trie) {
    int states = trie.parents.size();
    children = trie.children.clone();
    labels = trie.labels.toIntArray();
    fallbacks = new int[states];
    settled = new int[states][];
    continues = new boolean[states];
    settled[ROOT] = IntArrays.EMPTY_ARRAY;
    for (int state : trie.shallowestFirst()) {
      if (state != ROOT) {
        link(state, trie.parents.getInt(state), trie.words.getLong(state));
      }
    }
  }

  public static Builder builder(Tokenizer tokenizer) {
    return new Builder(tokenizer);
  }

  /** The labels of the phrases in one hypothesis, as a new array. */
  public int[] labels(Words words, int hypothesis) {
    IntArrayList phrases = new IntArrayList();
    int state = ROOT;
    for (int word = words.first(hypothesis); word < words.limit(hypothesis); word++) {
      state = step(state, words.hash(word), phrases);
    }
    finish(state, phrases);
    int[] found = new int[phrases.size()];
    for (int i = 0; i < found.length; i++) {
      found[i] = label(phrases.getInt(i));
    }
    return found;
  }

  /** The label of a phrase, which goes by the number of its last state. */
  int label(int phrase) {
    return labels[phrase];
  }

  /** Reads a word, emits the phrases that it settles, and gives the next state. */
  int step(int state, long word, IntArrayList phrases) {
    if (!vocabulary.get(filterBit(word))) {
      finish(state, phrases);
      return ROOT;
    }
    int next = follow(state, word, phrases);
    // Settling at once what nothing can continue keeps a composition small.
    return next == ROOT || continues[next] ? next : fallBack(next, phrases);
  }

  /** Emits the phrases that are still waiting when the words end. */
  void finish(int state, IntArrayList phrases) {
    int at = state;
    while (at != ROOT) {
      at = fallBack(at, phrases);
    }
  }

  private int follow(int state, long word, IntArrayList phrases) {
    int at = state;
    int child = children.get(Hashes.pair(at, word));
    while (child == ROOT && at != ROOT) {
      at = fallBack(at, phrases);
      child = children.get(Hashes.pair(at, word));
    }
    return child;
  }

  private int fallBack(int state, IntArrayList phrases) {
    for (int phrase : settled[state]) {
      phrases.add(phrase);
    }
    return fallbacks[state];
  }

  /** Works out where a state falls back to, from what is known of shallower states. */
  private void link(int state, int parent, long word) {
    vocabulary.set(filterBit(word));
    continues[parent] = true;
    IntArrayList phrases = new IntArrayList();
    if (labels[state] != Builder.NO_LABEL) {
      phrases.add(state);
    } else if (parent != ROOT) {
      fallbacks[state] = follow(fallBack(parent, phrases), word, phrases);
    }
    settled[state] = phrases.toIntArray();
  }

  private static int filterBit(long word) {
    return (int) (word >>> (Long.SIZE - FILTER_BITS));
  }

  /** Gathers the phrases. */
  public static final class Builder {
    private static final int NO_LABEL = -1;

    /** A missing key gives 0, which is the root and so no state's child. */
    private final Long2IntOpenHashMap children = new Long2IntOpenHashMap(16, 0.5f);

    private final IntArrayList parents = IntArrayList.of(ROOT);
    private final IntArrayList depths = IntArrayList.of(0);
    private final IntArrayList labels = IntArrayList.of(NO_LABEL);
    private final LongArrayList words = LongArrayList.of(0L);

    private final Hypotheses text = new Hypotheses();
    private final Words read;

    private Builder(Tokenizer tokenizer) {
      read = tokenizer.newWords();
    }

    /**
     * Adds a phrase, unless it has no words or is already there.
     *
     * @param label 0 or more
     */
    public Builder add(CharSequence phrase, int label) {
      text.clear().add(phrase, Double.NaN, Double.NaN);
      read.read(text);
      int state = ROOT;
      for (int word = 0; word < read.size(); word++) {
        state = child(state, read.hash(word));
      }
      return end(state, label);
    }

    /** Adds a phrase of one word, given by its hash, unless it is already there. */
    public Builder addWord(long word, int label) {
      return end(child(ROOT, word), label);
    }

    private Builder end(int state, int label) {
      if (label < 0) {
        throw new IllegalArgumentException("label " + label + " is negative");
      }
      if (state != ROOT && labels.getInt(state) == NO_LABEL) {
        labels.set(state, label);
      }
      return this;
    }

    public ConceptTransducer build() {
      return new ConceptTransducer(this);
    }

    private int child(int parent, long word) {
      int known = children.putIfAbsent(Hashes.pair(parent, word), parents.size());
      if (known != ROOT) {
        return known;
      }
      parents.add(parent);
      depths.add(depths.getInt(parent) + 1);
      labels.add(NO_LABEL);
      words.add(word);
      return parents.size() - 1;
    }

    private int[] shallowestFirst() {
      int[] states = new int[depths.size()];
      Arrays.setAll(states, state -> state);
      IntArrays.radixSortIndirect(states, depths.toIntArray(), false);
      return states;
    }
  }
}
