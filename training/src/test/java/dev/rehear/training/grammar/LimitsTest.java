package dev.rehear.training.grammar;

import static dev.rehear.training.grammar.Heard.TODAY;
import static dev.rehear.training.grammar.Heard.summary;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Domain.Builtin;
import dev.rehear.Domain.Length;
import dev.rehear.Domain.Range;
import java.math.BigDecimal;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
  @ParameterizedTest
  @CsvSource({
    "4, 4, four four one seven, 4417",
    "4, 4, four four one, ''",
    "4, 4, four four one seven two, ''",
    "4, 6, 123456 or 1234567, 123456",
    "4, 4, two hundred twelve five, 2125"
  })
  void digitsHaveALength(int min, int max, String text, String values) {
    assertReads(new Builtin("digits", false, new Length(min, max), Range.ANY), text, values);
  }

  @ParameterizedTest
  @CsvSource({
    "number, 1, 9, one or nine or zero, 1; 9",
    "number, 1, 9, twenty two, ''",
    "number, -0.5, , minus point five or -0.51, -0.5",
    "number, , 12345678901.25, 12345678901.25 or 12345678901.26, 12345678901.25",
    "ordinal, 1, 3, third or fourth, 3",
    "money, , 1.1, a dollar ten or $1.11, 1.10 USD",
    "money, , 1.1, fifty cents, 0.50 USD",
    "money, 100, , twelve fifty, 1250 USD"
  })
  void amountsHaveARange(String type, BigDecimal min, BigDecimal max, String text, String values) {
    assertReads(new Builtin(type, false, Length.ANY, new Range(min, max)), text, values);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 9, douze trente-quatre cinquante-six, 123456",
    "1, 9, soixante quinze zéro zéro un, 75001",
    "5, 5, douze trente quatre, 12304"
  })
  void aNumberIsSplitIntoGroupsOnlyToFitALength(int min, int max, String text, String values) {
    Builtin type = new Builtin("digits", false, new Length(min, max), Range.ANY);

    assertThat(summary(Grammars.compile(type, Locale.FRANCE), TODAY, text)).isEqualTo(values);
  }

  private static void assertReads(Builtin type, String text, String values) {
    assertThat(summary(Grammars.compile(type, Locale.US), TODAY, text)).isEqualTo(values);
  }
}
