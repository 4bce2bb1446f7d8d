package dev.rehear.training.open;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.near.LetterConfusions;
import dev.rehear.features.values.open.OpenSpelling;
import dev.rehear.training.near.ConfusionLearner;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenSpellingTest {
  private static final LetterConfusions ENGLISH =
      new ConfusionLearner(Locale.UK).learn(text -> true);

  @ParameterizedTest
  @CsvSource({
    "J O, jo",
    "SM I th, smith",
    "Sierra Oscar Mike, som",
    "h i double l, hill",
    "T for Tommy o m, tom",
    "bee e tea h, beth",
    "Charlie Romeo,",
    "Anna van Dijk,",
    "J R Ewing,"
  })
  void aSpellingGivesItsLettersAndANameNone(String heard, String letters) {
    Words words = Tokenizer.CURRENT.read(heard);
    Chars text = new Chars();

    boolean spelled = OpenSpelling.read(words, 0, words.size(), ENGLISH, text);

    assertThat(spelled ? text.toString() : null).isEqualTo(letters);
  }
}
