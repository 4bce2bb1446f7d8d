package dev.rehear.training;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueKeyTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          Nina Simone.  | nina simone
          O'Brien       | o’ brien
          hip-hop       | Hip Hop
          "Yesterday"   | yesterday?
          ¿mañana?      | mañana
          7 p.m.        | 7pm
          B-52          | B 52
          No.5          | no 5
          −5            | -5
          ตอน เช้า       | ตอนเช้า
          Ann@Mail.com  | ann@mail.com
          """)
  void idlePunctuationAndSpacesDoNotCount(String one, String other) {
    assertThat(ValueKey.same(one, other)).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -5             | 5
          -$5            | $5
          -.5            | .5
          .5             | 5
          1.5            | 15
          1,5            | 15
          1:30           | 130
          3/4            | 3-4
          C              | C++
          C#             | C
          C#             | C++
          A-             | A
          5 €            | 5 $
          5%             | 5
          jo.an@mail.com | joan@mail.com
          หมี             | หมู
          ?              | !
          """)
  void whatChangesTheMeaningDoes(String one, String other) {
    assertThat(ValueKey.same(one, other)).isFalse();
  }
}
