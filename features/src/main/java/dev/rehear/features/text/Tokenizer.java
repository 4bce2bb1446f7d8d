package dev.rehear.features.text;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The ways to split text into {@link Words}. A model's weights rest on its words' hashes, so it
 * names its tokenizer, and one that is released never changes.
 */
public enum Tokenizer {
  /** Splits at spaces and punctuation. */
  SPACES("spaces");

  /** The one that training gives a new model. */
  public static final Tokenizer CURRENT = SPACES;

  private final String storedName;

  Tokenizer(String storedName) {
    this.storedName = storedName;
  }

  /** An empty, reusable buffer that reads in this way. */
  public Words newWords() {
    return new Words();
  }

  /** Reads the given hypotheses into a new buffer. */
  public Words read(CharSequence... texts) {
    Hypotheses list = new Hypotheses();
    for (CharSequence text : texts) {
      list.add(text, Double.NaN, Double.NaN);
    }
    return newWords().read(list);
  }

  /** The words of a text as strings, for use off the hot path. */
  public List<String> split(CharSequence text) {
    Words words = read(text);
    return IntStream.range(0, words.size()).mapToObj(words::text).toList();
  }

  @Override
  public String toString() {
    return storedName;
  }
}
