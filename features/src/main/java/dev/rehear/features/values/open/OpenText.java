package dev.rehear.features.values.open;

import dev.rehear.features.evidence.TextSpans;
import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;

/** The text of an open value. */
public final class OpenText {
  private OpenText() {}

  /** A value's letters and figures, without spaces or capitals, for use in training. */
  public static String letters(CharSequence value) {
    return String.join("", Tokenizer.CURRENT.split(value));
  }

  /** Stands for the same in some words. */
  static long spelling(Words words, int from, int to) {
    long hash = 0;
    for (int word = from; word < to; word++) {
      char[] chars = words.chars(word);
      for (int i = words.start(word); i < words.end(word); i++) {
        hash = (hash + chars[i]) * 0x100000001B3L;
      }
    }
    return Hashes.mix(hash);
  }

  /** Replaces the text with some words as the recognizer wrote them, less its fillers. */
  static Chars write(Hypotheses list, Words words, int from, int to, Chars text) {
    char[] source = list.chars().array();
    text.clear();
    for (int word = from; word < to; word++) {
      if (word > from) {
        appendGap(source, words.textEnd(word - 1), words.textStart(word), text);
      }
      text.append(source, words.textStart(word), words.textEnd(word));
    }
    return TextSpans.endsInAbbreviation(list, words, from, to) ? text.append('.') : text;
  }

  private static void appendGap(char[] source, int from, int to, Chars text) {
    for (int i = from; i < to; i++) {
      if (Character.isLetterOrDigit(source[i])) {
        text.append(' ');
        return;
      }
    }
    text.append(source, from, Math.max(from, to));
  }
}
