package dev.rehear.features.values.grammar;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;

/**
 * The calendar on days counted from 1970-01-01, without the objects of {@code java.time}. Whatever
 * does not exist, or lies outside the years 1 to 9999, is {@link #NONE}.
 */
final class Days {
  static final int NONE = Integer.MIN_VALUE;

  private static final int FIRST = (int) LocalDate.of(1, 1, 1).toEpochDay();
  private static final int LAST = (int) LocalDate.of(9999, 12, 31).toEpochDay();

  private static final int WEEKDAY_OF_DAY_0 = LocalDate.EPOCH.getDayOfWeek().getValue();

  // Without today, a two-figure year is the latest up to these. POSIX too reads 68 as 2068.
  private static final int LAST_SHORT_YEAR_PAST = 2029;
  private static final int LAST_SHORT_YEAR = 2068;

  private Days() {}

  static boolean exists(int day) {
    return day >= FIRST && day <= LAST;
  }

  static int of(int year, int month, int day) {
    if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1) {
      return NONE;
    }
    return day > length(year, month) ? NONE : firstOf(year, month) + day - 1;
  }

  static int year(int day) {
    int year = (int) ((day - FIRST) * 400L / 146_097) + 1;
    return day >= firstOf(year + 1, 1) ? year + 1 : year;
  }

  static int month(int day, int year) {
    int month = (day - firstOf(year, 1)) / 31 + 1;
    return month < 12 && day >= firstOf(year, month + 1) ? month + 1 : month;
  }

  static int dayOfMonth(int day, int year, int month) {
    return day - firstOf(year, month) + 1;
  }

  /**
   * The last such day up to today if the past is preferred, and else the one in the nearest year.
   */
  static int ofShortYear(int shortYear, int month, int day, int today, boolean past) {
    int latest = past ? LAST_SHORT_YEAR_PAST : LAST_SHORT_YEAR;
    if (exists(today)) {
      latest = year(today) + (past ? 0 : 50);
    }
    int year = latest - Math.floorMod(latest - shortYear, 100);
    int date = of(year, month, day);
    return past && exists(today) && date > today ? of(year - 100, month, day) : date;
  }

  /** The first day with this weekday from a day on, or back; 1 is Monday. */
  static int onWeekday(int from, int weekday, boolean past) {
    if (!exists(from)) {
      return NONE;
    }
    int ahead = weekday - WEEKDAY_OF_DAY_0 - from;
    return past ? from - Math.floorMod(-ahead, 7) : from + Math.floorMod(ahead, 7);
  }

  /** The same day of a later month, or that month's last. */
  static int addMonths(int from, int months) {
    if (months == 0 || !exists(from)) {
      return exists(from) ? from : NONE;
    }
    int now = monthCount(from);
    int day = dayOfMonth(from, now / 12, now % 12 + 1);
    int year = (now + months) / 12;
    int month = Math.floorMod(now + months, 12) + 1;
    return of(year, month, Math.min(day, length(year, month)));
  }

  /** The day that is so many days from Monday to Friday later, or earlier. */
  static int addWorkdays(int from, int count) {
    if (count == 0 || !exists(from)) {
      return exists(from) ? from : NONE;
    }
    int monday = onWeekday(from, 1, true);
    // A weekend counts as the Friday before it going forward, and as the Monday after going back.
    long place = (long) count + Math.min(from - monday, count > 0 ? 4 : 5);
    long day = monday + 7 * Math.floorDiv(place, 5) + Math.floorMod(place, 5);
    return day < FIRST || day > LAST ? NONE : (int) day;
  }

  static int inSameMonth(int other, int day) {
    return exists(other) ? of(year(other), month(other, year(other)), day) : NONE;
  }

  /** The months from the start of year 0 to the month of a day. */
  static int monthCount(int day) {
    int year = year(day);
    return 12 * year + month(day, year) - 1;
  }

  static int length(int year, int month) {
    return Month.of(month).length(Year.isLeap(year));
  }

  private static int firstOf(int year, int month) {
    int before = year - 1;
    int leapDays = before / 4 - before / 100 + before / 400;
    return FIRST + 365 * before + leapDays + Month.of(month).firstDayOfYear(Year.isLeap(year)) - 1;
  }
}
