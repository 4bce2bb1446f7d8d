package dev.rehear.features.ngrams;

import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;

/**
 * Numbers the detectors' inputs, kind after kind: tokens, bigrams, prompts, the prompts' concepts,
 * and labels. Each kind but the last starts with one number that all its unknown members share.
 */
public final class NgramIndex {
  private final KeyIndex bigrams;
  private final int firstBigram;
  private final int firstPrompt;
  private final int firstPromptConcept;
  private final int firstLabel;
  private final int size;

  /** Takes the bigrams by their {@link #key}. */
  public NgramIndex(Lexicon lexicon, KeyIndex bigrams) {
    this.bigrams = bigrams;
    firstBigram = lexicon.tokens() + 1;
    firstPrompt = firstBigram + bigrams.size() + 1;
    firstPromptConcept = firstPrompt + lexicon.schema().prompts().size() + 1;
    firstLabel = firstPromptConcept + lexicon.schema().promptConcepts().size() + 1;
    size = firstLabel + lexicon.schema().labels();
  }

  public static NgramIndex read(ModelInput in, Lexicon lexicon) {
    return new NgramIndex(lexicon, KeyIndex.read(in));
  }

  public void write(ModelOutput out) {
    bigrams.write(out);
  }

  /** The key of two tokens in a row. */
  public static long key(int first, int second) {
    return (long) first << Integer.SIZE | second;
  }

  public int size() {
    return size;
  }

  public int bigram(int first, int second) {
    return firstBigram + bigrams.indexOf(key(first, second));
  }

  public int unknownBigram() {
    return firstBigram - 1;
  }

  public int prompt(int prompt) {
    return firstPrompt + prompt;
  }

  public int promptConcept(int concept) {
    return firstPromptConcept + concept;
  }

  /** Present when the turn has a confusion network. */
  public int network() {
    return firstLabel - 1;
  }

  public int label(int label) {
    return firstLabel + label;
  }
}
