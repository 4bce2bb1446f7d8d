package dev.rehear.training.cldr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.training.cldr.Sayings.Saying;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class CldrGrammarTest {
  private static final List<String> LOCALES =
      List.of(
          """
          bg-BG ca-ES cs-CZ da-DK de-DE el-GR es-ES et-EE fa-IR fr-FR he-IL hr-HR hu-HU id-ID
          it-IT ja-JP lv-LV nl-NL pl-PL pt-BR ro-RO ru-RU sk-SK sl-SI sv-SE th-TH tr-TR uk-UA
          vi-VN zh-CN"""
              .split("\\s"));

  @Property(seed = "1", tries = 25, shrinking = ShrinkingMode.OFF)
  void readsBackWhatIcuSpellsAndTheJdkWrites(@ForAll long seed) {
    LOCALES.parallelStream().map(Locale::forLanguageTag).forEach(locale -> readBack(locale, seed));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "phrases.csv", delimiter = '|')
  void readsWhatPeopleSay(String locale, String type, String text, String value) {
    assertThat(new Reader(Locale.forLanguageTag(locale)).best(type, text))
        .isEqualTo(value == null ? "" : value);
  }

  @Test
  void aLanguageThatCldrLacksGetsNoEnglish() {
    for (String tag : List.of("tlh", "bn-IN", "kok-IN", "yo-NG")) {
      assertThat(CldrGrammar.source(Locale.forLanguageTag(tag)))
          .doesNotContain("\"twenty\"", "\"tomorrow\"", "\"january\"", "\"hours\"", "\"and\"");
    }
    assertThat(new Reader(Locale.forLanguageTag("tlh")).best("date", "1984-05-23"))
        .isEqualTo("1984-05-23");
  }

  @Test
  void saysWhatALanguageLacks() {
    assertThat(CldrGrammar.gaps("date", Locale.GERMANY)).isEmpty();
    assertThat(CldrGrammar.gaps("date", Locale.forLanguageTag("cs")))
        .containsExactly("ordinals in words");
    assertThat(CldrGrammar.gaps("number", Locale.forLanguageTag("bn")))
        .containsExactly("numbers in words");
  }

  private static void readBack(Locale locale, long seed) {
    for (Saying saying : Sayings.draw(locale, seed)) {
      assertThat(new Reader(locale).best(saying.type(), saying.text()))
          .as("%s in %s", saying, locale)
          .isEqualTo(saying.value());
    }
  }
}
