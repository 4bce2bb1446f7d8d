package dev.rehear.training.grammar;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** Says numbers, amounts, dates and times in British English, in a way picked at random. */
final class Verbaliser {
  private static final List<String> SMALL =
      List.of(
          ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
                  + "fifteen sixteen seventeen eighteen nineteen")
              .split(" "));
  private static final List<String> TENS =
      List.of("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");
  private static final List<String> POWERS =
      List.of("hundred", "thousand", "million", "billion", "trillion");
  private static final List<Long> SIZES =
      List.of(100L, 1000L, 1_000_000L, 1_000_000_000L, 1_000_000_000_000L);
  private static final Map<String, String> IRREGULAR =
      Map.of(
          "one", "first", "two", "second", "three", "third", "five", "fifth", "eight", "eighth",
          "nine", "ninth", "twelve", "twelfth");

  private final Random random;

  Verbaliser(long seed) {
    random = new Random(seed);
  }

  String number(long n) {
    return any(words(n), words(n), Long.toString(n), String.format(Locale.UK, "%,d", n));
  }

  /** In full, with a hesitation or two words run together; or short, as a year or a room is. */
  String casualNumber(int n) {
    String full = words(n);
    String hesitant = full.replaceFirst("[ -]", any(" um ", " uh ", ", er, "));
    boolean hasShortForm = n > 100 && n < 10_000 && n % 100 != 0 && n % 1000 >= 100;
    return any(
        hesitant,
        full.replace("-", ""),
        String.format(Locale.UK, "%,d", n).replace(',', ' '),
        hasShortForm ? words(n / 100) + " " + pair(n % 100) : full,
        n >= 100_000 ? inLakhs(n) : full);
  }

  /** So many quarters of a unit, which has a plural and takes an article. */
  String quarters(int quarters, String article, String unit) {
    int whole = quarters / 4;
    int part = quarters % 4 - 1;
    if (part < 0) {
      return number(whole) + " " + unit + "s";
    }
    String spoken = List.of("a quarter", any("a half", "half"), "three quarters").get(part);
    String written =
        any(List.of(" 1/4", " 1/2", " 3/4").get(part), "¼½¾".substring(part, part + 1));
    String decimal = List.of(".25", ".5", ".75").get(part);
    if (whole == 0) {
      return any(
          any(spoken, written.strip()) + " of " + article + " " + unit, decimal + " " + unit + "s");
    }
    return any(
        words(whole) + " and " + spoken + " " + unit + "s",
        (whole == 1 ? article : words(whole))
            + " "
            + unit
            + (whole == 1 ? "" : "s")
            + " and "
            + spoken,
        whole + any(written, decimal) + " " + unit + "s");
  }

  /** A date as so many days or weeks before or after another. */
  String offsetDate(LocalDate date) {
    int count = 1 + random.nextInt(30);
    int unit = random.nextBoolean() ? 1 : 7;
    int direction = random.nextBoolean() ? 1 : -1;
    LocalDate anchor = date.minusDays((long) count * unit * direction);
    return number(count)
        + (unit == 1 ? " days " : " weeks ")
        + (direction > 0 ? any("after ", "from ") : any("before ", "prior to "))
        + format(any("MMMM d uuuu", "EEEE d MMM uuuu", "d/M/uuuu"), anchor);
  }

  /** A date by its weekday's place in the month. */
  String weekdayOfMonth(LocalDate date) {
    boolean isLast = date.plusWeeks(1).getMonth() != date.getMonth();
    String place = ordinal((date.getDayOfMonth() + 6) / 7);
    return "the "
        + (isLast ? any("last", place) : place)
        + format(any(" EEEE 'of' MMMM ", " EEEE 'in' MMMM "), date)
        + year(date.getYear());
  }

  String ordinal(int n) {
    String words = words(n);
    int cut = Math.max(words.lastIndexOf(' '), words.lastIndexOf('-')) + 1;
    String last = words.substring(cut);
    String ordinal = IRREGULAR.getOrDefault(last, last.replaceAll("y$", "ie") + "th");
    return any(words.substring(0, cut) + ordinal, n + ordinal.substring(ordinal.length() - 2));
  }

  String date(LocalDate date) {
    String month = format("MMMM", date);
    String day = ordinal(date.getDayOfMonth());
    String year = year(date.getYear());
    return any(
        "the " + day + " of " + month + " " + year,
        month + any(" ", " the ") + day + ", " + year,
        format("EEEE d MMMM ", date) + year,
        day + " of the " + ordinal(date.getMonthValue()) + " " + year,
        format(any("d/M/uuuu", "dd.MM.uuuu", "dd MM uuuu", "ddMM uuuu", "ddMMuuuu"), date),
        date.toString());
  }

  String time(LocalTime time) {
    int minute = time.getMinute();
    String hour = words((time.getHour() + 11) % 12 + 1);
    String half =
        time.getHour() < 12 ? any(" am", " a.m.", " in the morning") : any(" pm", " P.M.");
    String relative =
        switch (minute) {
          case 0 -> hour + " o'clock";
          case 15 -> any("a ", "") + "quarter past " + hour;
          case 30 -> "half past " + hour;
          case 45 -> "quarter to " + words(time.getHour() % 12 + 1);
          default ->
              minute < 30
                  ? number(minute) + " minutes past " + hour
                  : number(60 - minute) + " minutes to " + words(time.getHour() % 12 + 1);
        };
    return any(
        relative + half,
        hour + (minute == 0 ? "" : " " + pair(minute)) + half,
        DateTimeFormatter.ofPattern("h:mm", Locale.UK).format(time) + half,
        time.getHour() < 10 || time.getHour() > 12 ? time.toString() : time + half);
  }

  String digits(String digits) {
    StringBuilder said = new StringBuilder();
    int at = 0;
    while (at < digits.length()) {
      int digit = digits.charAt(at) - '0';
      boolean doubled = digits.startsWith("" + digit + digit, at) && random.nextBoolean();
      said.append(doubled ? " double " : " ").append(any(words(digit), "" + digit));
      at += doubled ? 2 : 1;
    }
    return said.toString();
  }

  private String year(int year) {
    String inPairs = words(year / 100) + " " + (year % 100 == 0 ? "hundred" : pair(year % 100));
    return any(
        "" + year, year >= 2000 && (year < 2010 || random.nextBoolean()) ? words(year) : inPairs);
  }

  private String inLakhs(int n) {
    int lakhs = n / 100_000 % 100;
    return ((n >= 10_000_000 ? words(n / 10_000_000) + " crore " : "")
            + (lakhs > 0 ? words(lakhs) + " lakh " : "")
            + (n % 100_000 > 0 ? words(n % 100_000) : ""))
        .strip();
  }

  private String pair(int n) {
    return (n < 10 ? "oh " : "") + words(n);
  }

  private String words(long n) {
    for (int power = POWERS.size() - 1; power >= 0; power--) {
      long size = SIZES.get(power);
      if (n >= size) {
        String link = n % size < 100 ? any(" and ", " ") : " ";
        return words(n / size)
            + " "
            + POWERS.get(power)
            + (n % size == 0 ? "" : link + words(n % size));
      }
    }
    if (n < 20) {
      return SMALL.get((int) n);
    }
    return TENS.get((int) n / 10 - 2) + (n % 10 == 0 ? "" : any(" ", "-") + words(n % 10));
  }

  private static String format(String pattern, LocalDate date) {
    return DateTimeFormatter.ofPattern(pattern, Locale.UK).format(date);
  }

  private String any(String... ways) {
    return ways[random.nextInt(ways.length)];
  }
}
