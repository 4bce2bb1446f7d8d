package dev.rehear.features.text;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The ways to split text into {@link Words}. A model's weights rest on its words' hashes, so it
 * names its tokenizer, and one that is released never changes.
 */
public enum Tokenizer {
  /** Splits at spaces and punctuation, in any script. Models of format 1 use it. */
  SPACES("spaces"),

  /**
   * Also cuts a script without spaces into characters, each with its marks, and keeps the signs of
   * fractions, amounts, e-mail addresses and names such as C++.
   */
  SCRIPTS("scripts");

  /** The one that training gives a new model. */
  public static final Tokenizer CURRENT = SCRIPTS;

  private final String storedName;

  Tokenizer(String storedName) {
    this.storedName = storedName;
  }

  /** An empty, reusable buffer that reads in this way. */
  public Words newWords() {
    return new Words(this);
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

  /** Whether a text is so plain that every tokenizer gives it the same words. */
  public static boolean splitsAlikeInAll(String text) {
    boolean alike = true;
    for (int i = 0; i < text.length() && alike; i++) {
      char c = text.charAt(i);
      alike = c == ' ' || c == '\'' || (c < 0x80 && Character.isLetterOrDigit(c));
    }
    return alike;
  }

  @Override
  public String toString() {
    return storedName;
  }
}
