package dev.rehear.training.cldr;

import com.ibm.icu.util.ULocale;
import dev.rehear.features.text.Tokenizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns what ICU writes for one locale into phrases: words as a model splits them, with one space
 * between.
 */
final class Phrasing {
  /** Marks the joints of a compound in a spelled number. */
  static final char SOFT_HYPHEN = 0xAD;

  private static final Pattern NUMBER = Pattern.compile("\\p{Nd}+(?:\\P{L}\\p{Nd}+)*");

  /** The words on both sides of a number; either may be empty. */
  record Around(String before, String after) {}

  private final ULocale locale;

  Phrasing(Locale locale) {
    // Asked for a language that it lacks, ICU would answer in the machine's own.
    ULocale asked = ULocale.createCanonical(ULocale.forLocale(locale));
    boolean known =
        Arrays.stream(ULocale.getAvailableLocales())
            .anyMatch(available -> available.getLanguage().equals(asked.getLanguage()));
    this.locale = known ? asked : ULocale.ROOT;
  }

  /** The locale to ask ICU for: the root if CLDR lacks the language. */
  ULocale locale() {
    return locale;
  }

  /** The same, for dates of the Gregorian calendar. */
  ULocale gregorian() {
    return locale.setKeywordValue("calendar", "gregorian");
  }

  String phrase(String text) {
    return String.join(" ", Tokenizer.CURRENT.split(text.replace(SOFT_HYPHEN, ' ')));
  }

  List<String> phrases(Collection<String> texts) {
    return texts.stream().map(this::phrase).toList();
  }

  /** Makes one of ICU's formatters for the locale, and one for the root to compare it with. */
  <F> Source<F> source(Function<ULocale, F> factory) {
    return new Source<>(
        factory.apply(gregorian()),
        factory.apply(ULocale.ROOT.setKeywordValue("calendar", "gregorian")));
  }

  /** The words around the first number in figures, if there is one. */
  Optional<Around> aroundNumber(String text) {
    Matcher number = NUMBER.matcher(text);
    return number.find()
        ? Optional.of(
            new Around(
                phrase(text.substring(0, number.start())), phrase(text.substring(number.end()))))
        : Optional.empty();
  }

  /** A formatter whose answers count only where they are the language's own. */
  record Source<F>(F local, F root) {
    /** The answer, unless it is the root's, which is English or a placeholder. */
    Optional<String> own(Function<F, String> question) {
      String fallback = wordsOf(question.apply(root));
      return Optional.ofNullable(question.apply(local)).filter(t -> !wordsOf(t).equals(fallback));
    }

    private static String wordsOf(String text) {
      return String.valueOf(text).replaceAll("[^\\p{L}\\p{M}]", "");
    }
  }
}
