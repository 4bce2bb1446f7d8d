package dev.rehear.training.cldr;

import static com.ibm.icu.text.DateFormatSymbols.ABBREVIATED;
import static com.ibm.icu.text.DateFormatSymbols.FORMAT;
import static com.ibm.icu.text.DateFormatSymbols.STANDALONE;
import static com.ibm.icu.text.DateFormatSymbols.WIDE;

import com.ibm.icu.text.DateFormat;
import com.ibm.icu.text.DateFormatSymbols;
import com.ibm.icu.text.RelativeDateTimeFormatter;
import com.ibm.icu.text.RelativeDateTimeFormatter.AbsoluteUnit;
import com.ibm.icu.text.RelativeDateTimeFormatter.Direction;
import com.ibm.icu.text.RelativeDateTimeFormatter.RelativeDateTimeUnit;
import com.ibm.icu.text.SimpleDateFormat;
import com.ibm.icu.util.Calendar;
import com.ibm.icu.util.ULocale;
import dev.rehear.training.cldr.Phrasing.Around;
import dev.rehear.training.cldr.Phrasing.Source;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The words of a locale's dates: months, weekdays, what stands between them, and "tomorrow". */
final class DateRules {
  /** The letters that a weekday shares with its inflected forms. */
  private static final int STEM = 4;

  private static final List<Direction> WEEKS =
      List.of(Direction.LAST, Direction.THIS, Direction.NEXT);

  private final Phrasing phrasing;
  private final Rules rules;
  private final Source<DateFormatSymbols> symbols;
  private final Source<RelativeDateTimeFormatter> relative;
  private final List<PatternField> fields = new ArrayList<>();

  DateRules(Phrasing phrasing, Rules rules) {
    this.phrasing = phrasing;
    this.rules = rules;
    symbols = phrasing.source(DateFormatSymbols::getInstance);
    relative = phrasing.source(RelativeDateTimeFormatter::getInstance);
  }

  boolean hasMonths() {
    return symbols.own(names -> names.getMonths()[0]).isPresent();
  }

  boolean hasRelativeDays() {
    return relative.own(format -> format.format(Direction.NEXT, AbsoluteUnit.DAY)).isPresent();
  }

  void addAll() {
    for (int style : List.of(DateFormat.FULL, DateFormat.LONG, DateFormat.MEDIUM)) {
      addPattern(phrasing.gregorian(), style);
    }
    addCalendar();
    for (int month = 0; month < 12; month++) {
      addMonth(month, WIDE, "");
      // "Sept" is also seven, and "mar" the sea.
      addMonth(month, ABBREVIATED, " doubt 0.2");
    }
    for (DayOfWeek day : DayOfWeek.values()) {
      addWeekday(day);
    }
    addNearDays();
    addOffsets(RelativeDateTimeUnit.DAY, "0 $n");
    addOffsets(RelativeDateTimeUnit.WEEK, "0 $n 7 *");
    addOffsets(RelativeDateTimeUnit.MONTH, "$n 0");
    addOffsets(RelativeDateTimeUnit.YEAR, "$n 12 * 0");
  }

  private void addPattern(ULocale locale, int style) {
    String pattern = ((SimpleDateFormat) DateFormat.getDateInstance(style, locale)).toPattern();
    List<PatternField> parsed = PatternField.parse(pattern);
    fields.addAll(parsed);
    for (PatternField field : parsed) {
      List<String> before = List.of(phrasing.phrase(field.before()));
      List<String> after = List.of(phrasing.phrase(field.after()));
      if (field.isAny("d")) {
        rules.add(
            "before_day",
            field.equals(parsed.get(0)) || isAfterWeekday(parsed, field) ? before : List.of(),
            "");
        rules.add("after_day", after, "");
      } else if (field.isAny("y")) {
        rules.add("before_year", before, "");
        rules.add("after_year", after, "");
      } else if (field.isAny("ML")) {
        rules.add(field.letters().length() < 3 ? "month_suffix" : "after_month", after, "");
      }
    }
    if (style == DateFormat.LONG) {
      String order = pattern.replaceAll("'[^']*'", "");
      rules.addCondition("YEAR_FIRST", order.indexOf('y') < order.indexOf('d'));
    }
  }

  private static boolean isAfterWeekday(List<PatternField> parsed, PatternField field) {
    return parsed.get(parsed.indexOf(field) - 1).isAny("Ec");
  }

  private void addCalendar() {
    boolean buddhist = Calendar.getInstance(phrasing.locale()).getType().equals("buddhist");
    rules.addCondition("BUDDHIST", buddhist);
    rules.addCondition("GREGORIAN", !buddhist);
    if (buddhist) {
      for (ULocale locale : List.of(phrasing.locale(), phrasing.gregorian())) {
        DateFormatSymbols eras = new DateFormatSymbols(Calendar.getInstance(locale), locale);
        for (String[] names : List.of(eras.getEras(), eras.getEraNames())) {
          rules.add("era", List.of(phrasing.phrase(names[names.length - 1])), "");
        }
      }
    }
  }

  private void addMonth(int month, int width, String doubt) {
    List<String> names = new ArrayList<>();
    for (int context : List.of(FORMAT, STANDALONE)) {
      symbols.own(all -> all.getMonths(context, width)[month]).ifPresent(names::add);
    }
    if (width == WIDE && names.size() == 2) {
      // Catalan has "de" as a part of the month, and uses it before the year as well.
      Numerals.before(List.of(phrasing.phrase(names.get(1))), phrasing.phrase(names.get(0)))
          .ifPresent(of -> rules.add("before_year", List.of(of), ""));
    }
    for (String name : List.copyOf(names)) {
      // Hebrew writes "in May" as one word.
      fields.stream()
          .filter(field -> field.isAny("M") && field.letters().length() >= 3)
          .map(field -> field.before().replaceFirst("^.*\\P{L}", ""))
          .forEach(prefix -> names.add(prefix + name));
    }
    for (String name : names) {
      Optional<Around> numbered = phrasing.aroundNumber(name);
      if (numbered.isEmpty()) {
        rules.add("month_name", List.of(phrasing.phrase(name)), (month + 1) + doubt);
      } else {
        rules.add("month_prefix", List.of(numbered.get().before()), "");
        rules.add("month_suffix", List.of(numbered.get().after()), "");
      }
    }
  }

  private void addWeekday(DayOfWeek day) {
    List<String> names = new ArrayList<>();
    for (int context : List.of(FORMAT, STANDALONE)) {
      symbols
          .own(all -> all.getWeekdays(context, WIDE)[day.getValue() % 7 + 1])
          .map(phrasing::phrase)
          .ifPresent(names::add);
    }
    String number = Integer.toString(day.getValue());
    List<String> inflected = new ArrayList<>();
    for (Direction direction : WEEKS) {
      List<String> phrases = named(direction, AbsoluteUnit.valueOf(day.name()));
      // Chinese and Japanese say "Friday of next week", which may not be the next Friday.
      List<String> week = named(direction, AbsoluteUnit.WEEK);
      if (phrases.stream().anyMatch(phrase -> Numerals.after(week, phrase).isPresent())) {
        rules.add(
            "day_of_week",
            phrases,
            Integer.toString(day.getValue() + 7 * (WEEKS.indexOf(direction) - 1)));
      } else {
        rules.add(nameOf(direction) + "_weekday", phrases, number);
      }
      for (String word : String.join(" ", phrases).split(" ", -1)) {
        if (word.length() >= STEM
            && names.stream()
                .anyMatch(n -> !n.contains(" ") && n.regionMatches(0, word, 0, STEM))) {
          inflected.add(word);
        }
      }
    }
    names.addAll(inflected);
    rules.add("weekday", names, number);
  }

  private void addNearDays() {
    List<Direction> days =
        List.of(Direction.LAST_2, Direction.LAST, Direction.THIS, Direction.NEXT, Direction.NEXT_2);
    for (int i = 0; i < days.size(); i++) {
      rules.add("days_away", named(days.get(i), AbsoluteUnit.DAY), Integer.toString(i - 2));
    }
    for (int i = 1; i <= 3; i++) {
      rules.add("weeks_away", named(days.get(i), AbsoluteUnit.WEEK), Integer.toString(i - 2));
      rules.add("months_away", named(days.get(i), AbsoluteUnit.MONTH), Integer.toString(i - 2));
      rules.add("years_away", named(days.get(i), AbsoluteUnit.YEAR), Integer.toString(i - 2));
    }
  }

  /** "In three days" and "three days ago"; {@code length} makes months and days of {@code $n}. */
  private void addOffsets(RelativeDateTimeUnit unit, String length) {
    for (int sign : List.of(1, -1)) {
      Map<String, List<String>> endings = new TreeMap<>();
      for (int count : UnitRules.PLURALS) {
        Optional<String> text = relative.own(format -> format.formatNumeric(sign * count, unit));
        Optional<Around> around = text.flatMap(phrasing::aroundNumber);
        if (around.isPresent()) {
          endings
              .computeIfAbsent(around.get().before(), any -> new ArrayList<>())
              .add(around.get().after());
        } else if (text.isPresent()) {
          rules.add("offset", List.of(phrasing.phrase(text.get())), sign * count + " =n " + length);
        }
      }
      endings.forEach(
          (start, ends) ->
              rules.add(
                  "offset",
                  "%s <below_100> %s {:%s * =n %s}"
                      .formatted(
                          Rules.tokens(start),
                          ends.contains("") ? "[" + Rules.anyOf(ends) + "]" : Rules.anyOf(ends),
                          sign,
                          length)));
    }
  }

  private List<String> named(Direction direction, AbsoluteUnit unit) {
    return relative.own(format -> format.format(direction, unit)).map(phrasing::phrase).stream()
        .toList();
  }

  private static String nameOf(Direction direction) {
    return direction.name().toLowerCase(Locale.ROOT);
  }
}
