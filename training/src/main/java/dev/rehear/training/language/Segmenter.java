package dev.rehear.training.language;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.rehear.features.text.Scripts;
import dev.rehear.features.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the words of a text as a recognizer would, where training must drop, swap or count whole
 * words. Text without spaces is cut by ICU's dictionaries, which serving does without.
 */
public final class Segmenter {
  private Segmenter() {}

  /** The words as they are written, each with its punctuation. */
  public static List<String> written(String text) {
    List<String> words = new ArrayList<>();
    for (String run : text.strip().split("\\s+", -1)) {
      if (isUnspaced(run)) {
        cut(run, words);
      } else {
        words.add(run);
      }
    }
    return words;
  }

  /** The words as the tokenizer writes them; the characters of one word stay together. */
  public static List<String> plain(String text) {
    if (!isUnspaced(text)) {
      return Tokenizer.CURRENT.split(text);
    }
    return written(text).stream()
        .map(word -> String.join("", Tokenizer.CURRENT.split(word)))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  /** Whether any of the text is in a script without spaces. */
  public static boolean isUnspaced(String text) {
    return text.codePoints().anyMatch(Scripts::isUnspaced);
  }

  private static void cut(String run, List<String> words) {
    BreakIterator breaks = BreakIterator.getWordInstance(ULocale.ROOT);
    breaks.setText(run);
    int start = 0;
    for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
      // "7:30" and "jo@x.com" stay whole.
      if (end == run.length()
          || Scripts.isUnspaced(run.codePointBefore(end))
          || Scripts.isUnspaced(run.codePointAt(end))) {
        words.add(run.substring(start, end));
        start = end;
      }
    }
  }
}
