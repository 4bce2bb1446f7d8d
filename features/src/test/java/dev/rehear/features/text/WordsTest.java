package dev.rehear.features.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.NumericChars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Yes, CHEAP   Thai-food!              | yes cheap thai food
          <s> tea(2) [noise] ++UH++ !NULL </s> | tea
          I don’t want l'hôtel at 5 o'clock    | i dont want l hotel at 5 o clock
          £1,000.50 at 7:30, on 07-08 or -3%   | £ 1,000.50 at 7:30 on 07-08 or -3 %
          Straße ΟΔΟΣ ＡＢ１ ๒                  | strasse οδοσ ab1 2
          ข้าวผัด กุ้ง                             | ข้าวผัด กุ้ง
          """)
  void normalises(String text, String words) {
    assertThat(String.join(" ", Tokenizer.CURRENT.split(text))).isEqualTo(words);
  }

  @Test
  void accentsShareAHashButStayApart() {
    Words words = Tokenizer.CURRENT.read("pâte pâté PATE");
    assertThat(words.hash(0)).isEqualTo(words.hash(1)).isEqualTo(words.hash(2));
    assertThat(words.accents(0)).isNotEqualTo(words.accents(1)).isNotZero();
    assertThat(words.accents(2)).isZero();
  }

  @Property(seed = "1")
  void plainTextSplitsAtSpaces(@ForAll @AlphaChars @NumericChars @Chars(' ') String text) {
    assertThat(Tokenizer.CURRENT.split(text))
        .isEqualTo(
            Arrays.stream(text.toLowerCase(Locale.ROOT).split(" "))
                .filter(word -> !word.isEmpty())
                .toList());
  }

  /** A word before a tab is read a character at a time, and one before a space eight at a time. */
  @Property(seed = "4")
  void readingEightAtATimeChangesNothing(
      @ForAll
          List<
                  @AlphaChars @Chars({' ', ' ', ' ', '\'', '@', '`', '{', '7', 'é', 'ÿ', 'š', '한'})
                  String>
              texts) {
    Words quick = Tokenizer.CURRENT.read(texts.toArray(String[]::new));
    Words slow =
        Tokenizer.CURRENT.read(
            texts.stream().map(t -> t.replace(' ', '\t') + "\t").toArray(String[]::new));

    assertThat(describe(quick)).isEqualTo(describe(slow));
  }

  @Property(seed = "5")
  void onlyEqualWordsShareAHash(
      @ForAll @Chars({'a', 'b', 'ก', 'ข', ' '}) @StringLength(max = 400) String text) {
    Words words = Tokenizer.CURRENT.read(text);

    assertThat(IntStream.range(0, words.size()).mapToLong(words::hash).distinct())
        .hasSize(Set.copyOf(Tokenizer.CURRENT.split(text)).size());
  }

  @Property(seed = "2")
  void composedAndDecomposedAgree(
      @ForAll @Chars({'é', 'Å', 'ñ', 'ệ', '한', 'が', 'й', 'a', ' ', '\''}) String text) {
    assertThat(Tokenizer.CURRENT.split(Normalizer.normalize(text, Normalizer.Form.NFD)))
        .isEqualTo(Tokenizer.CURRENT.split(text));
  }

  @Property(seed = "3")
  void aUsedBufferReadsAsANewOne(@ForAll String before, @ForAll String text) {
    Hypotheses list = new Hypotheses();
    list.add(text, 0, 0);
    Words used = Tokenizer.CURRENT.read(before).read(list);
    Words fresh = Tokenizer.CURRENT.read(text);
    assertThat(used.size()).isEqualTo(fresh.size());
    for (int w = 0; w < fresh.size(); w++) {
      assertThat(used.hash(w)).isEqualTo(fresh.hash(w));
      assertThat(used.accents(w)).isEqualTo(fresh.accents(w));
    }
  }

  private static List<String> describe(Words words) {
    return IntStream.range(0, words.size())
        .mapToObj(w -> words.hypothesis(w) + " " + words.text(w) + " " + words.hash(w))
        .toList();
  }
}
