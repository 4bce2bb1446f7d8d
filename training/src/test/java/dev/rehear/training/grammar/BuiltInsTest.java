package dev.rehear.training.grammar;

import static dev.rehear.features.values.grammar.GrammarMatcher.NO_DATE;
import static dev.rehear.training.grammar.Heard.TODAY;
import static dev.rehear.training.grammar.Heard.builtIn;
import static dev.rehear.training.grammar.Heard.pastDates;
import static dev.rehear.training.grammar.Heard.summary;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.values.grammar.GrammarMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInsTest {
  @ParameterizedTest(name = "{0}: {1}")
  @CsvFileSource(resources = "british.csv", delimiter = '|')
  void readsBritishEnglish(String type, String text, String values) {
    assertThat(summary(builtIn(type, Locale.UK), TODAY, text)).isEqualTo(values);
  }

  @ParameterizedTest(name = "{0}: {1}")
  @CsvFileSource(resources = "american.csv", delimiter = '|')
  void readsAmericanEnglish(String type, String text, String values) {
    assertThat(summary(builtIn(type, Locale.US), TODAY, text).replaceAll(" or [^;]+", ""))
        .isEqualTo(values);
  }

  @ParameterizedTest
  @CsvSource({
    "date, en-CA, Thanksgiving, 2027-10-11",
    "date, en-IN, Independence Day, 2027-08-15",
    "money, en-PK, five rupees, 5 PKR",
    "date, en-US, 07-08 1992, 1992-07-08 or 1992-08-07",
    "date, en-US, 25/12/1990, 1990-12-25",
    "date, en-US, 4th of the 7th 1990, 1990-07-04",
    "money, en-AU, five dollars, 5 AUD",
    "money, en-AU, five pounds, 5 GBP",
    "money, en, five dollars, 5 USD",
    "money, en, five, ''"
  })
  void followsTheLocale(String type, String locale, String text, String values) {
    assertThat(summary(builtIn(type, Locale.forLanguageTag(locale)), TODAY, text))
        .isEqualTo(values);
  }

  @ParameterizedTest
  @CsvSource({
    "the sixth of July, 2026-07-06",
    "January 6, 2027-01-06",
    "29 February, 2024-02-29",
    "Friday, 2027-01-01",
    "5 January 27, 2027-01-05 or 1927-01-05",
    "7 January 27, 1927-01-07",
    "23rd of May 1950 1 please, 1951-05-23 or 1950-05-23"
  })
  void mayPreferThePast(String text, String values) {
    assertThat(summary(pastDates(), TODAY, text)).isEqualTo(values);
  }

  @ParameterizedTest
  @CsvSource({
    "tomorrow, ''",
    "next Friday, ''",
    "the sixth of July, ''",
    "the sixth of July last year, ''",
    "the sixth of July 1990, 1990-07-06",
    "6 July 47, 1947-07-06",
    "6 July 09, 2009-07-06 or 1909-07-06"
  })
  void withoutTodayOnlyWholeDatesHaveValues(String text, String values) {
    assertThat(summary(pastDates(), NO_DATE, text)).isEqualTo(values);
  }

  @ParameterizedTest
  @CsvSource({
    "list of March 1984, 1984-03-05",
    "force June 1984, 1984-06-04",
    "or of June 1984, 1984-06-04",
    "twenty bird of May 1984, 1984-05-23",
    "3rd of May 9084, 1984-05-03",
    "3rd of May 1980 night, 1989-05-03"
  })
  void aMisheardPartOfAWholePastDateIsGuessed(String text, String value) {
    Heard first = Heard.in(pastDates(), NO_DATE, text).get(0);

    assertThat(first.value()).isEqualTo(value);
    assertThat(first.distance()).isGreaterThanOrEqualTo(1);
    assertThat(summary(builtIn("date", Locale.UK), NO_DATE, text)).doesNotContain(value);
  }

  @ParameterizedTest
  @CsvSource({"in March 1984", "this March 1984", "the list of March", "May or June 1984"})
  void aMonthIsGivenNoDay(String text) {
    assertThat(summary(pastDates(), TODAY, text)).isEmpty();
  }

  @Test
  void faintHypothesesAreParsedAnewOnlyUntilThereIsAPlainValue() {
    List<String> values = new ArrayList<>();
    new GrammarMatcher()
        .find(
            pastDates(),
            Tokenizer.CURRENT.read("hello", "5 May 1984", "6 May 1984", "hello 5 May 1984"),
            NO_DATE,
            1,
            (from, to, value, distance) -> values.add(value.toString()));

    assertThat(values).containsExactly("1984-05-05", "1984-05-05");
  }

  @Test
  void contextIsNoPartOfTheSpan() {
    assertThat(Heard.in(builtIn("time", Locale.UK), TODAY, "no", "meet at seven please"))
        .containsExactly(new Heard(3, 4, "19:00", 0), new Heard(3, 4, "07:00", 0.5f));
    assertThat(Heard.in(builtIn("date", Locale.UK), TODAY, "move to 5 May 10 am"))
        .containsExactly(new Heard(2, 4, "2027-05-05", 0));
  }

  @Test
  void noValueRunsIntoTheNextHypothesis() {
    assertThat(Heard.in(builtIn("number", Locale.UK), TODAY, "twenty", "", "one"))
        .containsExactly(new Heard(0, 1, "20", 0), new Heard(1, 2, "1", 0));
  }
}
