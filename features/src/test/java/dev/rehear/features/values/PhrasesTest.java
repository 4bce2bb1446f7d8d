package dev.rehear.features.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PhrasesTest {
  @Property(seed = "1")
  void findsTheLongestPhraseAsAScanDoes(
      @ForAll @Size(max = 12) List<@From("phrase") String> listed, @ForAll("phrase") String said) {
    List<String> expected =
        listed.stream()
            .filter(phrase -> (said + " ").startsWith(phrase + " "))
            .max(Comparator.comparingInt(String::length))
            .stream()
            .toList();
    assertThat(match(listed, said)).isEqualTo(expected);
  }

  @Test
  void accentsDecideOnlyBetweenLookAlikes() {
    List<String> listed = List.of("pâte", "Pâté", "crêpes");
    assertThat(match(listed, "PÂTÉ")).containsExactly("pâte?", "Pâté");
    assertThat(match(listed, "pate")).containsExactly("pâte", "Pâté");
    assertThat(match(listed, "crepes")).containsExactly("crêpes");
  }

  @Test
  void anotherToneIsOnlyARival() {
    assertThat(match(List.of("má", "mà", "ma"), "mà")).containsExactly("má?", "mà", "ma?");
    assertThat(match(List.of("phở bò"), "phở bó")).containsExactly("phở bò?");
    assertThat(match(List.of("crème brûlée"), "crème brulée")).containsExactly("crème brûlée");
    assertThat(match(List.of("หมู"), "หมี")).isEmpty();
  }

  @Provide
  Arbitrary<String> phrase() {
    return Arbitraries.of("a", "b", "ab")
        .list()
        .ofMinSize(1)
        .ofMaxSize(4)
        .map(w -> String.join(" ", w));
  }

  private static List<String> match(List<String> listed, String said) {
    Phrases phrases =
        new Phrases(
            Tokenizer.CURRENT, listed, listed.stream().map(text -> new Value(0, text)).toList());
    Words words = Tokenizer.CURRENT.read(said);
    List<String> found = new ArrayList<>();
    phrases.match(
        words,
        0,
        new Phrases.Sink() {
          @Override
          public void found(int from, int to, Value value) {
            found.add(value.text());
          }

          @Override
          public void foundRival(int from, int to, Value value) {
            found.add(value.text() + "?");
          }
        });
    return found;
  }
}
