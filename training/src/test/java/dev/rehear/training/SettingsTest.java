package dev.rehear.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rehear.training.corpus.LatticeOptions;
import dev.rehear.training.corpus.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  @ParameterizedTest
  @CsvSource({"default, mixed", "tree, standard", "tree-structured, structured"})
  void helpNamesTheListThatTheMethodDraws(String method, String list) {
    assertThat(Settings.optionsOf(method).get("lattice")).endsWith("(" + list + ")");
  }

  @Test
  void aWrongChoiceIsAnsweredWithEachRightOneOnce() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> LatticeOptions.of(new Options(Map.of("lattice", "all")), "standard"))
        .withMessage(
            "the option lattice takes one of [mixed, structured, standard, off], not 'all'");
  }

  @Test
  void refusesATrigramOfTwoWords() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Settings.defaults().withTrigrams(List.of(List.of("thai", "food"))))
        .withMessage("a trigram must have three words, not [thai, food]");
  }

  @Test
  void keepsItsOwnCopyOfEachTrigram() {
    List<String> reused = new ArrayList<>(List.of("cheap", "thai", "food"));
    Settings settings = Settings.defaults().withTrigrams(List.of(reused));
    reused.clear();
    assertThat(settings.trigrams()).containsExactly(List.of("cheap", "thai", "food"));
  }
}
