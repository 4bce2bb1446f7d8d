package dev.rehear.core.papers.trees;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.Sentences;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.text.Capacity;

/**
 * A hypothesis as a {@link SemanticTree} sees it. Each value is an unknown word, so that the tree
 * judges a concept by its context and not by its head words. Reusable.
 */
public final class MaskedSentence {
  private int[] tokens = new int[0];
  private int length;

  public MaskedSentence of(Evidence evidence, int hypothesis) {
    Sentences sentences = evidence.sentences();
    int first = sentences.boundary(hypothesis) + 1;
    int lastWord = evidence.lexicon().boundary() - 1;
    length = sentences.boundary(hypothesis + 1) - first;
    tokens = Capacity.ensure(tokens, length);
    for (int i = 0; i < length; i++) {
      int token = sentences.token(first + i);
      tokens[i] = token <= lastWord ? token : Lexicon.UNKNOWN;
    }
    return this;
  }

  /** The tokens, in the first {@link #length} places. */
  public int[] tokens() {
    return tokens;
  }

  public int length() {
    return length;
  }
}
