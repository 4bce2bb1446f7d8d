package dev.rehear.features.values.grammar;

/**
 * Days that come round by a rule: a month, a day of it, and a weekday on or after that day. So the
 * fourth Thursday of November is (11, 22, 4), and the last Monday of May is (5, -7, 1).
 */
final class YearlyDays {
  /** As a month, these stand for Easter Sunday. */
  private static final int EASTER = 13;

  private static final int ORTHODOX_EASTER = 14;

  /** The longest wait for a fifth weekday in February, which needs a leap year. */
  private static final int YEARS_TO_RECUR = 40;

  private YearlyDays() {}

  /**
   * The day in one year, or {@link Days#NONE} if the month has no such day.
   *
   * @param day counted back from the month's end if it is negative
   * @param weekday 1 for Monday, or 0 for the day itself
   * @param shift days to add at the end
   */
  static int in(int year, int month, int day, int weekday, int shift) {
    int date =
        switch (month) {
          case EASTER -> easter(year);
          case ORTHODOX_EASTER -> orthodoxEaster(year);
          default -> inMonth(year, month, day, weekday);
        };
    return date == Days.NONE ? date : date + shift;
  }

  /** The first such day from today on, or back; month 0 stands for any month. */
  static int nearest(int month, int day, int weekday, int shift, int today, boolean past) {
    if (!Days.exists(today)) {
      return Days.NONE;
    }
    int now = Days.monthCount(today);
    int step = (month == 0 ? 1 : 12) * (past ? -1 : 1);
    for (int away = 0; away <= YEARS_TO_RECUR; away++) {
      int months = now + away * step;
      int date = in(months / 12, month == 0 ? months % 12 + 1 : month, day, weekday, shift);
      if (date != Days.NONE && (past ? date <= today : date >= today)) {
        return date;
      }
    }
    return Days.NONE;
  }

  private static int inMonth(int year, int month, int day, int weekday) {
    int first = Days.of(year, month, 1);
    if (first == Days.NONE) {
      return first;
    }
    int length = Days.length(year, month);
    int date = Days.of(year, month, day < 0 ? length + 1 + day : day);
    if (weekday != 0) {
      date = Days.onWeekday(date, weekday, false);
    }
    return date < first + length ? date : Days.NONE;
  }

  /** The Sunday after the Gregorian calendar's paschal full moon. */
  private static int easter(int year) {
    int cycle = year % 19;
    int century = year / 100;
    int moon = (19 * cycle + 15 + century - century / 4 - (8 * century + 13) / 25) % 30;
    // The moon is never later than 18 April, nor twice on that day in one cycle.
    return sundayAfter(year, moon == 29 || (moon == 28 && cycle > 10) ? moon - 1 : moon);
  }

  /** The same by the Julian calendar, which falls three days behind in four centuries. */
  private static int orthodoxEaster(int year) {
    return sundayAfter(year, (19 * (year % 19) + 15) % 30 + year / 100 - year / 400 - 2);
  }

  private static int sundayAfter(int year, int daysFromEquinox) {
    int equinox = Days.of(year, 3, 21);
    return equinox == Days.NONE ? equinox : Days.onWeekday(equinox + daysFromEquinox + 1, 7, false);
  }
}
