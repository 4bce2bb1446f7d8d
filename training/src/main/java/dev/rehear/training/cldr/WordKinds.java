package dev.rehear.training.cldr;

import com.ibm.icu.text.DateFormatSymbols;
import com.ibm.icu.text.MeasureFormat;
import com.ibm.icu.text.MeasureFormat.FormatWidth;
import com.ibm.icu.text.RelativeDateTimeFormatter;
import com.ibm.icu.text.RelativeDateTimeFormatter.AbsoluteUnit;
import com.ibm.icu.text.RelativeDateTimeFormatter.Direction;
import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.text.SimpleDateFormat;
import com.ibm.icu.text.TimeZoneNames;
import com.ibm.icu.util.Measure;
import com.ibm.icu.util.MeasureUnit;
import com.ibm.icu.util.TimeZone;
import com.ibm.icu.util.ULocale;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.vectors.WordClasses;
import dev.rehear.features.vectors.WordPieces;
import dev.rehear.training.cldr.Phrasing.Source;
import dev.rehear.training.language.Segmenter;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Classes for the words of a language that has no table of vectors. With them, examples that name
 * one weekday or country teach the others.
 */
public final class WordKinds {
  /** With the round ones, the numbers up to this hold the words of all that callers often say. */
  private static final int MOST_SPELLED = 100;

  private static final int HOURS = 24;

  // The coarsest classes.
  private static final int TIME = 0;
  private static final int NUMBER = 1;
  private static final int PLACE = 2;

  private final Phrasing phrasing;
  private final ULocale locale;
  private final Map<String, Integer> classes = new LinkedHashMap<>();
  private int kinds;

  private WordKinds(Locale locale) {
    phrasing = new Phrasing(locale);
    this.locale = phrasing.gregorian();
  }

  public static WordClasses of(Locale locale) {
    return new WordKinds(locale).classes();
  }

  private WordClasses classes() {
    DateFormatSymbols symbols = DateFormatSymbols.getInstance(locale);
    add(TIME, Stream.of(symbols.getWeekdays()));
    add(
        TIME,
        Stream.concat(
            Stream.of(symbols.getMonths()),
            Stream.of(symbols.getMonths(DateFormatSymbols.STANDALONE, DateFormatSymbols.WIDE))));
    add(TIME, nearDays());
    add(TIME, partsOfTheDay());
    add(TIME, units());
    add(NUMBER, numbers());
    add(PLACE, places());
    return new WordClasses(
        WordPieces.of(List.copyOf(classes.keySet())),
        classes.values().stream().mapToInt(Integer::intValue).toArray());
  }

  /** A phrase counts by its longest word, as the others are mostly articles and prepositions. */
  private void add(int coarse, Stream<String> phrases) {
    int packed = WordClasses.pack(new int[] {coarse, kinds, kinds}, 0);
    kinds++;
    phrases
        .filter(phrase -> !Segmenter.isUnspaced(phrase))
        .flatMap(
            phrase ->
                Tokenizer.CURRENT.split(phrase).stream()
                    .max(Comparator.comparingInt(String::length))
                    .stream())
        .filter(word -> word.chars().noneMatch(Character::isDigit))
        .forEach(word -> classes.putIfAbsent(word, packed));
  }

  private Stream<String> nearDays() {
    Source<RelativeDateTimeFormatter> source =
        phrasing.source(RelativeDateTimeFormatter::getInstance);
    return Stream.concat(
        Stream.of(Direction.LAST, Direction.THIS, Direction.NEXT)
            .flatMap(day -> source.own(format -> format.format(day, AbsoluteUnit.DAY)).stream()),
        source.own(format -> format.format(Direction.PLAIN, AbsoluteUnit.NOW)).stream());
  }

  private Stream<String> partsOfTheDay() {
    SimpleDateFormat format = new SimpleDateFormat("BBBB", locale);
    format.setTimeZone(TimeZone.GMT_ZONE);
    return IntStream.range(0, HOURS)
        .mapToObj(hour -> format.format(Duration.ofHours(hour).toMillis()));
  }

  /** In the forms that go with one, two and five, which differ in many languages. */
  private Stream<String> units() {
    MeasureFormat format = MeasureFormat.getInstance(locale, FormatWidth.WIDE);
    return Stream.of(
            MeasureUnit.SECOND,
            MeasureUnit.MINUTE,
            MeasureUnit.HOUR,
            MeasureUnit.DAY,
            MeasureUnit.WEEK,
            MeasureUnit.MONTH,
            MeasureUnit.YEAR)
        .flatMap(unit -> Stream.of(1, 2, 5).map(count -> format.format(new Measure(count, unit))));
  }

  private Stream<String> numbers() {
    Source<RuleBasedNumberFormat> source =
        phrasing.source(in -> new RuleBasedNumberFormat(in, RuleBasedNumberFormat.SPELLOUT));
    return IntStream.rangeClosed(0, MOST_SPELLED)
        .flatMap(number -> IntStream.of(number, number * MOST_SPELLED))
        .boxed()
        .flatMap(number -> source.own(format -> format.format((long) number)).stream());
  }

  private Stream<String> places() {
    TimeZoneNames zones = TimeZoneNames.getInstance(locale);
    return Stream.concat(
            Stream.of(ULocale.getISOCountries())
                .map(country -> ULocale.getDisplayCountry("und_" + country, locale)),
            Stream.of(TimeZone.getAvailableIDs()).map(zones::getExemplarLocationName))
        .filter(name -> name != null && !name.contains(" "));
  }
}
