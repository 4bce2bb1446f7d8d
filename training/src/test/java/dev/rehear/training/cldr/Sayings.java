package dev.rehear.training.cldr;

import static com.ibm.icu.util.Currency.PLURAL_LONG_NAME;

import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.number.NumberFormatter.UnitWidth;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.util.MeasureUnit;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.time.chrono.ThaiBuddhistChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;

/** Random values as ICU spells them and as the JDK writes them, apart from the grammars. */
final class Sayings {
  record Saying(String type, String text, String value) {}

  private final Locale locale;
  private final Random random;
  private final RuleBasedNumberFormat speller;
  private final List<Saying> sayings = new ArrayList<>();

  private Sayings(Locale locale, long seed) {
    this.locale = locale;
    random = new Random(seed);
    speller = new RuleBasedNumberFormat(locale, RuleBasedNumberFormat.SPELLOUT);
  }

  /** A few of each kind. */
  static List<Saying> draw(Locale locale, long seed) {
    Sayings all = new Sayings(locale, seed);
    all.addNumbers();
    all.addDates();
    all.addAmounts();
    all.addTimes();
    return all.sayings;
  }

  private void addNumbers() {
    long number = below(10);
    add("number", spell(number, "cardinal"), number);
    add("number", NumberFormat.getInstance(locale).format(number), number);
    BigDecimal decimal = BigDecimal.valueOf(100 * below(6) + 1 + random.nextInt(99), 2).negate();
    add(
        "number",
        NumberFormat.getInstance(locale).format(decimal),
        decimal.stripTrailingZeros().toPlainString());
    long place = 1 + below(3);
    add("ordinal", spell(place, "ordinal"), place);
  }

  private void addDates() {
    LocalDate date = LocalDate.of(1930, 1, 1).plusDays(random.nextInt(35_000));
    Chronology calendar =
        locale.getCountry().equals("TH") ? ThaiBuddhistChronology.INSTANCE : IsoChronology.INSTANCE;
    for (FormatStyle style : List.of(FormatStyle.FULL, FormatStyle.LONG, FormatStyle.MEDIUM)) {
      String text =
          DateTimeFormatter.ofLocalizedDate(style)
              .withLocale(locale)
              .withChronology(calendar)
              .format(date);
      add("date", text, date);
      if (style == FormatStyle.LONG) {
        add("date", inWords(text), date);
      }
    }
  }

  private void addAmounts() {
    Currency currency = Currency.getInstance(locale);
    long whole = 3 + below(6);
    BigDecimal amount =
        currency.getDefaultFractionDigits() == 2
            ? BigDecimal.valueOf(100 * whole + 1 + random.nextInt(99), 2)
            : BigDecimal.valueOf(whole);
    add("money", NumberFormat.getCurrencyInstance(locale).format(amount), amount + " " + currency);
    String name =
        com.ibm.icu.util.Currency.fromJavaCurrency(currency)
            .getName(locale, PLURAL_LONG_NAME, PluralRules.forLocale(locale).select(whole), null);
    add("money", inWords(whole + name), whole + " " + currency);
  }

  private void addTimes() {
    LocalTime time = LocalTime.of(random.nextInt(24), random.nextInt(60));
    add(
        "time",
        DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT).withLocale(locale).format(time),
        time);
    int minutes = 1 + random.nextInt(99);
    String length =
        NumberFormatter.withLocale(locale)
            .unit(MeasureUnit.MINUTE)
            .unitWidth(UnitWidth.FULL_NAME)
            .format(minutes)
            .toString();
    add("duration", inWords(length), "PT" + minutes + "M");
  }

  /** Small numbers are as likely as large ones. */
  private long below(int figures) {
    return (long) Math.pow(10, figures * random.nextDouble());
  }

  private String inWords(String text) {
    return Pattern.compile("\\p{Nd}+")
        .matcher(text)
        .replaceAll(figures -> " " + spell(Long.parseLong(figures.group()), "cardinal") + " ");
  }

  /** In any gender and case, and without the hints at joints, as a recognizer writes it. */
  private String spell(long number, String kind) {
    List<String> ruleSets =
        Arrays.stream(speller.getRuleSetNames()).filter(name -> name.contains(kind)).toList();
    return ruleSets.isEmpty()
        ? ""
        : speller
            .format(number, ruleSets.get(random.nextInt(ruleSets.size())))
            .replaceAll("\\p{Cf}", "");
  }

  private void add(String type, String text, Object value) {
    if (!text.isEmpty()) {
      sayings.add(new Saying(type, text, value.toString()));
    }
  }
}
