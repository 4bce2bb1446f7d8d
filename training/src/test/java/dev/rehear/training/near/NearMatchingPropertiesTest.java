package dev.rehear.training.near;

import static dev.rehear.training.near.NearMatchingTest.find;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.near.EditCosts;
import dev.rehear.features.values.near.LetterConfusions;
import dev.rehear.features.values.near.NearIndex;
import dev.rehear.features.values.near.NearMatcher;
import dev.rehear.features.values.near.SymbolLattice;
import dev.rehear.training.near.NearMatchingTest.Found;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class NearMatchingPropertiesTest {
  private static final LetterConfusions ENGLISH = new ConfusionLearner(Locale.UK).learn();
  private static final String SYMBOLS = "abcdefghijklmnopqrstuvwxyz0123456789";

  private final NearMatcher used = new NearMatcher(Tuning.CURRENT);

  /** The scan aligns every value by {@link PlainAlignment}, and uses no seeds. */
  @Property(tries = 40, seed = "5")
  void theIndexFindsWhatAScanFinds(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 3000) int size, @ForAll boolean spelled) {
    Random random = new Random(seed);
    String alphabet = SYMBOLS.substring(0, 12 + random.nextInt(25));
    List<String> values =
        Stream.generate(() -> word(random, alphabet, 7)).distinct().limit(size).toList();
    NearIndex index = NearIndex.of(Tokenizer.CURRENT, values, values, spelled);

    for (int query = 0; query < 5; query++) {
      String heard = edit(values.get(random.nextInt(size)), random, alphabet);
      Words words = Tokenizer.CURRENT.read(spelled ? heard.replace("", " ") : heard);
      SymbolLattice readings = new SymbolLattice().read(words, 0, words.size(), ENGLISH, spelled);
      int nearest = values.stream().mapToInt(value -> cost(value, readings)).min().orElseThrow();

      List<Found> found = find(used, index, ENGLISH, words);

      assertThat(found).as(heard).anyMatch(match -> cost(match.value(), readings) == nearest);
      for (Found match : found) {
        int cost = Math.max(cost(match.value(), readings), spelled ? 1 : 0);
        assertThat(match.distance()).isEqualTo((float) cost / EditCosts.UNIT);
      }
    }
  }

  @Property(tries = 300, seed = "6")
  void anyTextGivesSoundSpansWhateverWasSearchedBefore(
      @ForAll("texts") List<String> values,
      @ForAll("texts") List<String> heard,
      @ForAll boolean spelled) {
    NearIndex index = NearIndex.of(Tokenizer.CURRENT, values, values, spelled);
    Words words = Tokenizer.CURRENT.read(heard.toArray(String[]::new));

    assertThat(find(used, index, ENGLISH, words))
        .isEqualTo(find(new NearMatcher(Tuning.CURRENT), index, ENGLISH, words))
        .allMatch(match -> match.from() < match.to() && match.to() <= words.size());
    for (int word = 0; !heard.isEmpty() && word < words.limit(0); word++) {
      int covered = word;
      used.findAround(
          index,
          ENGLISH,
          words,
          word,
          (from, to, value, distance) -> {
            assertThat(covered).isBetween(from, to - 1);
            assertThat(to).isLessThanOrEqualTo(words.limit(0));
            assertThat(used.belief()).isFinite();
          });
    }
  }

  @Provide
  Arbitrary<List<String>> texts() {
    Arbitrary<String> word =
        Arbitraries.oneOf(
            Arbitraries.of(
                "double", "for", "as in", "t", "tommy", "x ray", "7:30", "a".repeat(200)),
            Arbitraries.strings().withChars("abt1").ofMaxLength(5),
            Arbitraries.strings().ofMaxLength(4));
    return word.list().ofMaxSize(6).map(words -> String.join(" ", words)).list().ofMaxSize(12);
  }

  private static int cost(String value, SymbolLattice readings) {
    EditCosts costs = ENGLISH.costs(readings.spelled());
    int cost = PlainAlignment.cost(value, readings, costs);
    assertThat(Alignment.of(value, readings, costs).cost()).isEqualTo(cost);
    return cost;
  }

  private static String word(Random random, String alphabet, int length) {
    return random
        .ints(length, 0, alphabet.length())
        .mapToObj(at -> alphabet.substring(at, at + 1))
        .collect(Collectors.joining());
  }

  /** Inserts, drops or replaces one symbol, or none. */
  private static String edit(String value, Random random, String alphabet) {
    int at = random.nextInt(value.length());
    return value.substring(0, at)
        + word(random, alphabet, random.nextInt(2))
        + value.substring(at + random.nextInt(2));
  }
}
