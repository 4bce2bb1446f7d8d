package dev.rehear.training.cldr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.vectors.WordClasses;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordKindsTest {
  @ParameterizedTest
  @CsvSource({
    "es, lunes, Sábado, agosto",
    "es, hoy, ayer, minutos",
    "es, Francia, Lisboa, siete",
    "pl, maja, grudzień, piątek",
    "de, zwölf, dreihundert, Zahnarzt"
  })
  void wordsOfAKindShareTheirClasses(String language, String word, String like, String unlike) {
    WordClasses classes = WordKinds.of(Locale.forLanguageTag(language));

    assertThat(of(classes, word)).isEqualTo(of(classes, like)).isNotEqualTo(of(classes, unlike));
  }

  private static int of(WordClasses classes, String word) {
    return classes.of(Tokenizer.CURRENT.read(word), 0);
  }
}
