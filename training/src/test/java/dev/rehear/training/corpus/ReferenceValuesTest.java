package dev.rehear.training.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Turn;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferenceValuesTest {
  private static String read(String type, String value, String text) {
    Frame reference = Frame.of("tell", new Concept("it", value));
    Turn turn = Turn.builder().id("t7").transcript(text).reference(reference).build();
    return ReferenceValues.read(List.of(turn), new Domain(Locale.UK, Map.of(), Map.of("it", type)))
        .get(0)
        .reference()
        .concepts()
        .get(0)
        .value();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          date   | 01/03/2027          | that day                      | 2027-03-01
          date   | 01/03/2027          | the third of january 2027     | 2027-01-03
          date   | 2027-03-01 00:00:00 | that day                      | 2027-03-01
          date   | 01-Mar-2027         | that day                      | 2027-03-01
          date   | tomorrow            | come tomorrow                 | 2027-01-07
          date   | dontcare            | any day                       | dontcare
          time   | 7:30:00 PM          | half past seven               | 19:30
          time   | 7:30                | half past seven               | 07:30
          number | 2.0                 | a couple                      | 2
          number | two people          | for two people                | 2
          money  | £12.50              | send £12.50                   | 12.50 GBP
          money  | 12.50 EUR           | that much                     | 12.50 EUR
          digits | 007                 | the usual                     | 007
          """)
  void aValueIsSpeltAsItsTypeWould(String type, String value, String text, String spelt) {
    assertThat(read(type, value, text)).isEqualTo(spelt);
  }

  @ParameterizedTest
  @CsvSource({"date, 46447", "date, 31/02/2027", "digits, 4.4E+11", "time, 0.8125"})
  void whatItCannotReadIsRefusedByName(String type, String value) {
    assertThatThrownBy(() -> read(type, value, "as agreed"))
        .hasMessageStartingWith("t7: the type of 'it' cannot read the value '" + value + "'");
  }
}
