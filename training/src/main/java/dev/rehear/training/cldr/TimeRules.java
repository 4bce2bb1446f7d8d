package dev.rehear.training.cldr;

import com.ibm.icu.text.DateFormat;
import com.ibm.icu.text.DateFormat.HourCycle;
import com.ibm.icu.text.DateTimePatternGenerator;
import com.ibm.icu.text.SimpleDateFormat;
import com.ibm.icu.util.TimeZone;
import com.ibm.icu.util.ULocale;
import dev.rehear.training.cldr.Phrasing.Source;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The words of a locale's times: those after hours and minutes, and the parts of the day. */
final class TimeRules {
  private static final int HOURS = 24;

  private final Phrasing phrasing;
  private final Rules rules;

  TimeRules(Phrasing phrasing, Rules rules) {
    this.phrasing = phrasing;
    this.rules = rules;
  }

  void addAll() {
    DateTimePatternGenerator patterns = DateTimePatternGenerator.getInstance(phrasing.gregorian());
    for (String skeleton : List.of("H", "h", "Hm", "hm", "Bh", "Bhm")) {
      addMarks(patterns.getBestPattern(skeleton));
    }
    DateFormat full = DateFormat.getTimeInstance(DateFormat.FULL, phrasing.gregorian());
    addMarks(((SimpleDateFormat) full).toPattern());
    String between = patterns.getDateTimeFormat(DateFormat.LONG).replaceAll("\\{\\d}|'", "");
    rules.add("at", List.of(phrasing.phrase(between)), "");
    boolean dayLong = patterns.getDefaultHourCycle() == HourCycle.HOUR_CYCLE_23;
    rules.addCondition("CLOCK_24", dayLong);
    rules.addCondition("CLOCK_12", !dayLong);
    for (String pattern : List.of("a", "aaaa", "B", "BBBB")) {
      addPeriods(pattern);
    }
    addNoon();
  }

  private void addMarks(String pattern) {
    for (PatternField field : PatternField.parse(pattern)) {
      List<String> after = List.of(phrasing.phrase(field.after()));
      if (field.isAny("HhKk")) {
        rules.add("hour_mark", after, "");
      } else if (field.isAny("m")) {
        rules.add("minute_mark", after, "");
      }
    }
  }

  /** Finds the hours of each part of the day by asking for the name of each hour. */
  private void addPeriods(String pattern) {
    Source<SimpleDateFormat> source = phrasing.source(locale -> inUtc(pattern, locale));
    Map<String, List<Integer>> hours = new TreeMap<>();
    for (int hour = 0; hour < HOURS; hour++) {
      int now = hour;
      source
          .own(format -> format.format(Duration.ofHours(now).plusMinutes(30).toMillis()))
          .ifPresent(name -> hours.computeIfAbsent(name, any -> new ArrayList<>()).add(now));
    }
    hours.forEach(
        (name, own) ->
            rules.add("period", List.of(phrasing.phrase(name)), middle(own) + " =middle"));
  }

  /** A language has a word for noon if it calls that moment otherwise than the hour after it. */
  private void addNoon() {
    Source<SimpleDateFormat> source = phrasing.source(locale -> inUtc("bbbb", locale));
    String afterwards = source.local().format(Duration.ofHours(13).toMillis());
    source
        .own(format -> format.format(Duration.ofHours(12).toMillis()))
        .filter(noon -> !noon.equals(afterwards))
        .ifPresent(noon -> rules.add("noon", List.of(phrasing.phrase(noon)), "720"));
  }

  /** In minutes, the middle of the twelve hours that may be said with a part of the day. */
  private static int middle(List<Integer> hours) {
    int start =
        hours.stream().filter(h -> !hours.contains((h + HOURS - 1) % HOURS)).findFirst().orElse(0);
    // People say "one in the morning", although the morning starts later.
    boolean morning = start >= 3 && start < 9 && start + hours.size() <= 12;
    return morning ? 7 * 60 : 60 * start + 30 * hours.size();
  }

  private static SimpleDateFormat inUtc(String pattern, ULocale locale) {
    SimpleDateFormat format = new SimpleDateFormat(pattern, locale);
    format.setTimeZone(TimeZone.GMT_ZONE);
    return format;
  }
}
