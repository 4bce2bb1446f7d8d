package dev.rehear.training.cldr;

import com.ibm.icu.text.RuleBasedNumberFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The number words with which a caller spells a code, as lines for a language's spelling words. */
public final class SpelledNumbers {
  private SpelledNumbers() {}

  /** Each line is a distance, figures and a phrase. None, if CLDR lacks the language's numbers. */
  public static List<String> lines(Locale locale) {
    Phrasing phrasing = new Phrasing(locale);
    var format = new RuleBasedNumberFormat(phrasing.locale(), RuleBasedNumberFormat.SPELLOUT);
    List<String> lines = new ArrayList<>();
    if (!Numerals.isOwn(format, phrasing.locale())) {
      return lines;
    }
    for (int n = 0; n < 1000; n += n < 100 ? 1 : 100) {
      String phrase = format.format(n).replaceAll("\\p{Cf}", "").replace(' ', '_');
      lines.add("0 " + n + " " + phrase);
      // A round number's zeros give way to the words that follow it.
      for (int start = n; start >= 10 && start % 10 == 0; start /= 10) {
        lines.add("0.02 " + start / 10 + " " + phrase);
      }
    }
    return lines;
  }
}
