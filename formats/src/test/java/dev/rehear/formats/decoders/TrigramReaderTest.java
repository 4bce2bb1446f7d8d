package dev.rehear.formats.decoders;

import static dev.rehear.formats.decoders.Decoded.sample;
import static dev.rehear.formats.decoders.Decoded.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rehear.formats.TrigramReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrigramReaderTest {
  private static final String MODEL =
      """
      Made by hand.
      \\data\\
      ngram 3=2
      \\3-grams:
      -0.3\t1 2 3\t-0.1
      -99 never said so
      \\end\\
      """;

  @TempDir Path folder;

  @Test
  void theSamples() throws IOException {
    assertThat(TrigramReader.read(sample("arpa/turtle.lm"))).hasSize(177);
    assertThat(TrigramReader.read(sample("arpa/missing_backoffs.arpa")))
        .containsExactly(List.of("<s>", "a", "b"), List.of("a", "b", "</s>"));
  }

  @Test
  void wordsMayLookLikeNumbersAndImpossibleTrigramsAreLeftOut() throws IOException {
    assertThat(TrigramReader.read(write(folder, "lm", MODEL)))
        .containsExactly(List.of("1", "2", "3"));
  }

  @Test
  void textGetsItsSentenceMarksOnce() throws IOException {
    assertThat(TrigramReader.read(write(folder, "text", "green tea\r\n\r\n<s> yes </s>")))
        .containsExactly(
            List.of("<s>", "green", "tea"),
            List.of("green", "tea", "</s>"),
            List.of("<s>", "yes", "</s>"));
  }

  @Test
  void aModelAfterAVeryLongPreambleIsNotTakenForSentences() throws IOException {
    Path file = write(folder, "lm", "Made by hand.\n".repeat(1000) + MODEL);
    assertThatThrownBy(() -> TrigramReader.read(file)).hasMessageContaining(":1002: more than");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          \\end\\ | -1 a b c | :7: the language model is cut short
          3=2     | 3=5      | :7: the model announces 5 trigrams
          -0.3    | -0,3     | :5: '-0,3' has a decimal comma
          said so | said     | :6: expected a log probability
          """)
  void aDamagedModelIsRefused(String right, String wrong, String message) throws IOException {
    Path file = write(folder, "lm", MODEL.replace(right, wrong));
    assertThatThrownBy(() -> TrigramReader.read(file)).hasMessageContaining(message);
  }
}
