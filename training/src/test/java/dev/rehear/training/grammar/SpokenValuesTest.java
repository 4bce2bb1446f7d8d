package dev.rehear.training.grammar;

import static dev.rehear.training.grammar.Heard.TODAY;
import static dev.rehear.training.grammar.Heard.builtIn;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.util.Currency;
import com.ibm.icu.util.EasterHoliday;
import com.ibm.icu.util.ULocale;
import dev.rehear.features.values.grammar.Grammar;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.Year;
import java.time.ZoneId;
import java.time.temporal.TemporalAdjusters;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.NumericChars;
import net.jqwik.api.constraints.StringLength;

/** Whatever a {@link Verbaliser} says is read back, as the likeliest value of the only span. */
class SpokenValuesTest {
  @Property(seed = "1")
  void numbers(@ForAll @LongRange(max = 999_999_999_999_999L) long n, @ForAll long seed) {
    assertReads("number", new Verbaliser(seed).number(n), n);
  }

  @Property(seed = "2")
  void decimals(@ForAll int unscaled, @ForAll @IntRange(max = 9) int scale) {
    BigDecimal n = BigDecimal.valueOf(unscaled, scale);
    assertReads("number", n.toPlainString(), n.stripTrailingZeros().toPlainString());
  }

  @Property(seed = "3")
  void ordinals(@ForAll @IntRange(min = 1, max = 999_999) int n, @ForAll long seed) {
    assertReads("ordinal", new Verbaliser(seed).ordinal(n), n);
  }

  @Property(seed = "4", tries = 5000)
  void dates(@ForAll @IntRange(min = -25_567, max = 47_481) int day, @ForAll long seed) {
    LocalDate date = LocalDate.ofEpochDay(day);
    assertReads("date", new Verbaliser(seed).date(date), date);
  }

  @Property(seed = "5", tries = 5000)
  void times(@ForAll @IntRange(max = 1439) int minutes, @ForAll long seed) {
    LocalTime time = LocalTime.MIDNIGHT.plusMinutes(minutes);
    assertReads("time", new Verbaliser(seed).time(time), time);
  }

  @Property(seed = "6")
  void digits(
      @ForAll @NumericChars @StringLength(min = 1, max = 40) String digits, @ForAll long seed) {
    assertReads("digits", new Verbaliser(seed).digits(digits), digits);
  }

  @Property(seed = "7")
  void money(
      @ForAll @IntRange(max = 99_999) int pounds, @ForAll @IntRange(min = 1, max = 99) int pence) {
    Verbaliser speaker = new Verbaliser(pounds);
    String value = BigDecimal.valueOf(100L * pounds + pence, 2) + " GBP";
    assertReads(
        "money", speaker.number(pounds) + " pounds and " + speaker.number(pence) + " pence", value);
  }

  @Property(seed = "8")
  void relativeDatesAgreeWithTheJdk(
      @ForAll @IntRange(min = -700_000, max = 2_900_000) int day,
      @ForAll DayOfWeek weekday,
      @ForAll @IntRange(min = 1, max = 99) int count) {
    LocalDate today = LocalDate.ofEpochDay(day);
    Grammar dates = builtIn("date", Locale.UK);
    assertReads(dates, day, "today", today);
    assertReads(dates, day, "next " + weekday, today.with(TemporalAdjusters.next(weekday)));
    assertReads(dates, day, "last " + weekday, today.with(TemporalAdjusters.previous(weekday)));
    assertReads(dates, day, weekday + " next week", today.plusWeeks(1).with(weekday));
    assertReads(dates, day, "in " + count + " months", today.plusMonths(count));
    assertReads(dates, day, count + " weeks ago", today.minusWeeks(count));
    MonthDay yearless = MonthDay.from(LocalDate.of(2024, 1, 1).plusDays(count));
    LocalDate next =
        today
            .datesUntil(today.plusYears(9))
            .filter(d -> MonthDay.from(d).equals(yearless))
            .findFirst()
            .orElseThrow();
    assertReads(dates, day, yearless.getDayOfMonth() + " " + yearless.getMonth(), next);
  }

  @Property(seed = "9")
  void casualNumbers(@ForAll @IntRange(max = 999_999_999) int n, @ForAll long seed) {
    assertReads("number", new Verbaliser(seed).casualNumber(n), n);
    assertReads("money", new Verbaliser(seed).casualNumber(n) + " euros", n + " EUR");
  }

  @Property(seed = "10")
  void fractionsOfUnits(@ForAll @IntRange(min = 1, max = 399) int quarters, @ForAll long seed) {
    Verbaliser speaker = new Verbaliser(seed);
    assertReads("duration", speaker.quarters(quarters, "an", "hour"), "PT" + 15 * quarters + "M");
    assertReads("number", speaker.quarters(quarters, "a", "million"), 250_000 * quarters);
  }

  @Property(seed = "11")
  void datesByOtherDates(
      @ForAll @IntRange(min = -25_000, max = 47_000) int day, @ForAll long seed) {
    LocalDate date = LocalDate.ofEpochDay(day);
    assertReads("date", new Verbaliser(seed).offsetDate(date), date);
    assertReads("date", new Verbaliser(seed).weekdayOfMonth(date), date);
  }

  @Property(seed = "12")
  void workingDays(
      @ForAll @IntRange(max = 30_000) int day, @ForAll @IntRange(min = 1, max = 99) int count) {
    LocalDate today = LocalDate.ofEpochDay(day);
    Grammar dates = builtIn("date", Locale.UK);
    assertReads(dates, day, "in " + count + " working days", workday(today, count, 1));
    assertReads(dates, day, count + " working days ago", workday(today, count, -1));
  }

  @Example
  void easterAgreesWithIcu() {
    for (int year = 1900; year < 2100; year++) {
      Instant start = Year.of(year).atDay(1).atStartOfDay(ZoneId.systemDefault()).toInstant();
      Instant easter = EasterHoliday.EASTER_SUNDAY.firstAfter(Date.from(start)).toInstant();
      assertReads("date", "Easter " + year, LocalDate.ofInstant(easter, ZoneId.systemDefault()));
    }
  }

  @Example
  void everyCountrysCurrencyByItsName() {
    for (String country : Locale.getISOCountries()) {
      Currency currency = Currency.getInstance(new ULocale("en", country));
      if (currency != null && !currency.getCurrencyCode().equals("XXX")) {
        String name = currency.getName(Locale.ENGLISH, Currency.PLURAL_LONG_NAME, "other", null);
        assertReads("money", "twenty " + name, "20 " + currency.getCurrencyCode());
      }
    }
  }

  private static LocalDate workday(LocalDate from, int count, int step) {
    return Stream.iterate(from.plusDays(step), date -> date.plusDays(step))
        .filter(date -> date.getDayOfWeek().compareTo(DayOfWeek.SATURDAY) < 0)
        .skip(count - 1L)
        .findFirst()
        .orElseThrow();
  }

  private static void assertReads(String type, String text, Object value) {
    assertReads(builtIn(type, Locale.UK), TODAY, text, value);
  }

  private static void assertReads(Grammar grammar, int today, String text, Object value) {
    List<Heard> heard = Heard.in(grammar, today, "well " + text + " please");
    assertThat(heard).as(text).isNotEmpty().allMatch(one -> one.from() == 1);
    assertThat(heard.get(0).value()).as(text).isEqualTo(value.toString());
  }
}
