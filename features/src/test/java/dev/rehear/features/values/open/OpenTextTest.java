package dev.rehear.features.values.open;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenTextTest {
  private static final String[] PIECES = {"a", "A", "a ", "á ", "b", "b "};

  @Property(tries = 500, seed = "1")
  void wordsAreAlikeIfTheirLettersAre(@ForAll long seed) {
    Random random = new Random(seed);
    String first = text(random);
    String second = text(random);
    Words words = Tokenizer.CURRENT.read(first, second);

    assertThat(OpenText.areAlike(words, 0, words.limit(0), words.first(1), words.size()))
        .isEqualTo(OpenText.letters(first).equals(OpenText.letters(second)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"(Rock, Paper)|Rock, Paper", "New [noise] York  City|New York  City"})
  void aValueIsWrittenAsItWasHeardLessItsFillers(String heard, String value) {
    Hypotheses list = new Hypotheses();
    list.add(heard, Double.NaN, Double.NaN);
    Words words = Tokenizer.CURRENT.newWords().read(list);

    assertThat(OpenText.write(list, words, 0, words.size(), new Chars())).hasToString(value);
  }

  private static String text(Random random) {
    return Stream.generate(() -> PIECES[random.nextInt(PIECES.length)])
        .limit(2 + random.nextInt(2))
        .collect(Collectors.joining());
  }
}
