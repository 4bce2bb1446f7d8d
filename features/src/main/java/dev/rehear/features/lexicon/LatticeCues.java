package dev.rehear.features.lexicon;

import dev.rehear.features.lattice.ConceptTransducer;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Tokenizer;
import java.util.List;

/**
 * What marks a concept in a lattice. A listed phrase does, and has its type as its label. So does
 * each word that belongs to the values of grammars, such as "fifty" or "june": a grammar's values
 * are too many to list, but two paths that differ in such a word differ in a value. Words that
 * serve the same grammars share a label. Immutable.
 */
public final class LatticeCues {
  private final int labels;
  private final long[] words;
  private final int[] labelOfWord;

  /** Keeps the arrays: each word's hash, and its label, which is below {@code labels}. */
  public LatticeCues(int labels, long[] words, int[] labelOfWord) {
    this.labels = labels;
    this.words = words;
    this.labelOfWord = labelOfWord;
  }

  static LatticeCues read(ModelInput in, int types) {
    long[] words = in.readLongs();
    int labels = in.readInt(types, types + words.length);
    int[] labelOfWord = in.readInts(types, labels - 1);
    ModelInput.check(labelOfWord.length == words.length, "a cue has no label");
    return new LatticeCues(labels, words, labelOfWord);
  }

  void write(ModelOutput out) {
    out.writeLongs(words);
    out.writeInt(labels);
    out.writeInts(labelOfWord);
  }

  public int labels() {
    return labels;
  }

  /** A new transducer for these words and the listings' phrases. */
  public ConceptTransducer transducer(Tokenizer tokenizer, List<Listing> listings) {
    ConceptTransducer.Builder builder = ConceptTransducer.builder(tokenizer);
    for (Listing listing : listings) {
      listing.phrases().forEach(phrase -> builder.add(phrase, listing.type()));
    }
    for (int word = 0; word < words.length; word++) {
      builder.addWord(words[word], labelOfWord[word]);
    }
    return builder.build();
  }
}
