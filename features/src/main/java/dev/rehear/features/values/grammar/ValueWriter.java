package dev.rehear.features.values.grammar;

import dev.rehear.features.text.Chars;

/** Writes a value's parts in the forms that results use, with spaces between them. Reusable. */
final class ValueWriter {
  /** Numbers from here on have more figures than a double keeps. */
  static final double TOO_LARGE = 1e15;

  private static final int MAX_LENGTH = 4096;
  private static final int MINUTES_A_DAY = 24 * 60;
  private static final int CURRENCY_RADIX = 36;

  private final Chars text = new Chars();
  private boolean joined;
  private boolean overflowed;

  void clear() {
    text.clear();
    joined = false;
    overflowed = false;
  }

  Chars text() {
    return text;
  }

  boolean overflowed() {
    return overflowed || text.length() > MAX_LENGTH;
  }

  void join() {
    joined = true;
  }

  void space() {
    if (!joined && text.length() > 0) {
      text.append(' ');
    }
    joined = false;
  }

  void text(String part) {
    overflowed |= part.length() > MAX_LENGTH - text.length();
    if (!overflowed) {
      space();
      text.append(part);
    }
  }

  void word(Stretch stretch, int position) {
    if (!overflowed()) {
      space();
      stretch.appendSymbol(position, text);
    }
  }

  void number(double number) {
    space();
    digits(number);
  }

  void digits(double number) {
    decimal(number, 0);
  }

  void date(int day) {
    int year = Days.year(day);
    int month = Days.month(day, year);
    space();
    padded(year, 4).append('-');
    padded(month, 2).append('-');
    padded(Days.dayOfMonth(day, year, month), 2);
  }

  void time(int minutes) {
    int ofDay = Math.floorMod(minutes, MINUTES_A_DAY);
    space();
    padded(ofDay / 60, 2).append(':');
    padded(ofDay % 60, 2);
  }

  /** Hours are written as minutes and weeks as days, so that equal lengths have equal text. */
  void duration(double months, double days, double seconds) {
    double wholeMonths = Math.floor(months);
    double allDays = days + 30 * (months - wholeMonths);
    double wholeDays = Math.floor(allDays);
    double rest = Math.rint(1000 * (seconds + 60 * MINUTES_A_DAY * (allDays - wholeDays))) / 1000;
    space();
    text.append('P');
    if (wholeMonths > 0) {
      inLargerUnitIfWhole(wholeMonths, 'M', 12, 'Y');
    }
    if (wholeDays > 0) {
      decimal(wholeDays, 0).append('D');
    }
    if (rest > 0 || wholeMonths + wholeDays == 0) {
      text.append('T');
      inLargerUnitIfWhole(rest, 'S', 60, 'M');
    }
  }

  void money(double amount, int currency) {
    space();
    decimal(amount, 2).append(' ');
    for (int place = CURRENCY_RADIX * CURRENCY_RADIX; place > 0; place /= CURRENCY_RADIX) {
      int letter = Math.floorMod(currency / place, CURRENCY_RADIX);
      text.append(Character.toUpperCase(Character.forDigit(letter, CURRENCY_RADIX)));
    }
  }

  private void inLargerUnitIfWhole(double count, char unit, int ratio, char largerUnit) {
    boolean whole = count % ratio == 0;
    decimal(whole ? count / ratio : count, 0).append(whole ? largerUnit : unit);
  }

  /** Writes the fewest decimals that give the number: none, or at least so many. */
  private Chars decimal(double number, int leastPlaces) {
    double size = Math.abs(number);
    long scale = 1;
    int places = 0;
    while ((!isWhole(size * scale) || (places > 0 && places < leastPlaces))
        && Math.max(1, size) * scale * 10 < TOO_LARGE) {
      scale *= 10;
      places++;
    }
    long scaled = Math.round(size * scale);
    if (number < 0 && scaled > 0) {
      text.append('-');
    }
    padded(scaled / scale, 1);
    if (places > 0) {
      text.append('.');
      padded(scaled % scale, places);
    }
    return text;
  }

  private static boolean isWhole(double number) {
    return Math.abs(number - Math.rint(number)) <= 4 * Math.ulp(number);
  }

  private Chars padded(long number, int width) {
    if (number >= 10 || width > 1) {
      padded(number / 10, width - 1);
    }
    return text.append((char) ('0' + number % 10));
  }
}
