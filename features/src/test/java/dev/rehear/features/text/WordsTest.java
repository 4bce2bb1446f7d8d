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
          ข้าวผัด กุ้ง 7โมง คำ                      | ข้ า ว ผั ด กุ้ ง 7 โ ม ง คำ
          二〇年のiPhone１５、７：３０ーます       | 二 〇 年 の iphone15 7:30 ー ま す
          हिंदी में १२३ ٣٫٥ مَرحبـا                 | हिंदी में 123 3.5 مرحبا
          Łódź, Tromsø, Đà Nẵng, пʼять п'ять    | lodz tromso da nang п ять п ять
          .5 $.50 -.5 Mar.15 พ.ศ.2527          | 0.5 $ 0.50 -0.5 mar 15 พ ศ 2527
          ½ 1½ 1⁄2 5–7pm −8 -$50 a - b         | 1/2 1 1/2 1/2 5 - 7pm -8 - $ 50 a b
          09:30-11 $1-2 3-3-2015 B12-3         | 09:30 - 11 $ 1 - 2 3-3-2015 b12-3
          C, C++ C# a+b +1 1(202)555-0142      | c c++ c# a b 1 1 202 555-0142
          jo.an_1@x-y.com. gmail.com p.m.      | jo . an _ 1 @ x - y . com gmail com p m
          """)
  void normalises(String text, String words) {
    assertThat(String.join(" ", Tokenizer.CURRENT.split(text))).isEqualTo(words);
  }

  @Test
  void theFirstTokenizerKeepsItsWays() {
    assertThat(Tokenizer.SPACES.split("ข้าวผัด กุ้ง C++ .5 łódź"))
        .containsExactly("ข้าวผัด", "กุ้ง", "c", "5", "łodz");
  }

  @ParameterizedTest
  @CsvSource({"หมี, หมู", "ม้า, มา", "か, が", "は, ぱ", "कम, काम", "दिन, दीन", "강, 간"})
  void marksTellWordsApart(String one, String other) {
    assertThat(Tokenizer.CURRENT.split(one)).isNotEqualTo(Tokenizer.CURRENT.split(other));
  }

  @Test
  void aThaiVowelAndToneMayBeTypedInAnyWay() {
    for (String water : List.of("น้ำ", "น้ํา", "นํ้า", "นำ้", "น้้ำ")) {
      Words words = Tokenizer.CURRENT.read(water);
      assertThat(describe(words)).isEqualTo(describe(Tokenizer.CURRENT.read("น้ำ"))).hasSize(1);
      assertThat(words.textEnd(0)).isEqualTo(water.length());
    }
  }

  @Property(seed = "6")
  void spacesInUnspacedTextChangeNothing(
      @ForAll @Chars({'ก', 'เ', 'า', 'ี', '้', 'ำ', 'ລ', 'ក', 'ា', 'က', 'ာ', '猫', 'が', 'ー', ' '})
          String text) {
    assertThat(describe(Tokenizer.CURRENT.read(text)))
        .isEqualTo(describe(Tokenizer.CURRENT.read(text.replace(" ", ""))));
  }

  @Test
  void aWordKnowsItsPlaceAndWhatComesBeforeIt() {
    String text = "Yes, A$5 [unk] café <UNK>กุ้ง";
    Words words = Tokenizer.CURRENT.read(text);

    assertThat(IntStream.range(0, words.size()))
        .map(w -> text.substring(words.textStart(w), words.textEnd(w)))
        .containsExactly("Yes", "A", "$", "5", "café", "กุ้", "ง");
    assertThat(IntStream.range(0, words.size()).filter(words::isJoined)).containsExactly(2, 3);
    assertThat(IntStream.range(0, words.size()).filter(words::followsComma)).containsExactly(1);
    assertThat(words.unknowns(0)).isEqualTo(2);
  }

  @Property(seed = "7")
  void plainTextSplitsAlikeInAll(
      @ForAll @Chars({'a', 'B', '7', ' ', '\'', '+', '.', '-', '@', 'é'}) @StringLength(max = 8)
          String text) {
    if (Tokenizer.splitsAlikeInAll(text)) {
      assertThat(describe(Tokenizer.SCRIPTS.read(text)))
          .isEqualTo(describe(Tokenizer.SPACES.read(text)));
    }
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
