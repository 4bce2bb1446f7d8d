package dev.rehear.training.near;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.near.LetterConfusions;
import dev.rehear.features.values.near.NearIndex;
import dev.rehear.features.values.near.NearMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NearMatchingTest {
  private static final LetterConfusions ENGLISH = new ConfusionLearner(Locale.UK).learn();
  private static final NearIndex FOODS =
      index(false, "gastropub", "barbecue", "north american", "thai", "portuguese", "basque");
  private static final NearIndex NAMES =
      index(true, "Marshall", "Martin", "Miller", "Tom", "Katie", "Phillips", "Wyatt");
  private static final NearIndex CODES =
      index(true, "W2 0AB", "W2 0AD", "RU4 2YB", "LL55 4TX", "B21 9QT", "B4 7BT");

  record Found(String value, int from, int to, float distance) {}

  @ParameterizedTest
  @CsvSource({
    "a gastro pub please, gastropub, 1, 3",
    "some barbeque food, barbecue, 1, 2",
    "northamerican, north american, 0, 1",
    "portugese food, portuguese, 0, 1",
    "tai food, thai, 0, 1"
  })
  void findsSplitJoinedAndRespelledWords(String heard, String value, int from, int to) {
    Found found = find(FOODS, ENGLISH, heard).get(0);

    assertThat(found).isEqualTo(new Found(value, from, to, found.distance()));
    assertThat(found.distance()).isStrictlyBetween(0f, 0.6f);
  }

  @ParameterizedTest
  @CsvSource({
    "my name is martial, Marshall",
    "filips, Phillips",
    "m i double l e r, Miller",
    "mike alpha romeo tango india november, Martin",
    "T for Tommy O as in orange M like mother, Tom",
    "double you why a tea tea, Wyatt",
    "king apple tiger igloo egg, Katie",
    "p h i l l, Phillips"
  })
  void findsNamesBySoundAndSpelling(String heard, String value) {
    assertThat(find(NAMES, ENGLISH, heard).get(0).value()).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({
    "w20 a bee, W2 0AB",
    "it's whiskey to oh alpha delta thanks, W2 0AD",
    "are you for to why be, RU4 2YB",
    "double l double five four tango x-ray, LL55 4TX",
    "b twenty one nine queue tea, B21 9QT",
    "b for seven bravo t, B4 7BT",
    "W 2:0 a b, W2 0AB"
  })
  void readsSpelledCodes(String heard, String value) {
    Found found = find(CODES, ENGLISH, heard).get(0);

    assertThat(found.value()).isEqualTo(value);
    assertThat(found.distance()).isLessThan(0.1f);
  }

  @Test
  void findsANameWhoseWordsAreBothCommonInALongList() {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      String other = Integer.toString(5000 + 37 * i, 36);
      names.addAll(List.of("Katie " + other, other + " Phillips"));
    }
    names.add("Katie Phillips");
    NearIndex index = NearIndex.of(Tokenizer.CURRENT, names, names, false);
    Words words = Tokenizer.CURRENT.read("call katie philips");
    List<String> around = new ArrayList<>();

    new NearMatcher(Tuning.CURRENT)
        .findAround(index, ENGLISH, words, 2, (from, to, value, d) -> around.add(value.toString()));

    assertThat(around).startsWith("Katie Phillips");
    assertThat(find(index, ENGLISH, "call katie philips").get(0).value())
        .isEqualTo("Katie Phillips");
  }

  @Test
  void readsSpellingOnlyWhereTheListAllowsIt() {
    assertThat(find(index(false, "Tom"), ENGLISH, "tango oscar mike")).isEmpty();
    assertThat(find(index(true, "Tom"), ENGLISH, "tango oscar mike")).hasSize(1);
  }

  @Test
  void reportsEachValueOnceWithTheSpanOfItsBestHypothesis() {
    NearIndex synonyms =
        NearIndex.of(
            Tokenizer.CURRENT, List.of("barbecue", "barbeque"), List.of("bbq", "bbq"), false);

    assertThat(find(synonyms, ENGLISH, "hello there", "a barbecue", "barbeque"))
        .containsExactly(new Found("bbq", 3, 4, 0));
  }

  @Test
  void searchesOnlySpansThatCoverTheGivenWord() {
    Words words = Tokenizer.CURRENT.read("hello", "barbeque or gastro pub");
    List<String> found = new ArrayList<>();

    new NearMatcher(Tuning.CURRENT)
        .findAround(
            FOODS, ENGLISH, words, 3, (from, to, value, d) -> found.add(value + " " + from));

    assertThat(found).containsExactly("gastropub 3");
  }

  @ParameterizedTest
  @CsvSource({"в масква завтра, Москва", "ไป เชียงไหม่, เชียงใหม่", "a marseile, Marseille"})
  void otherLanguagesGetPlainEditDistance(String heard, String value) {
    NearIndex cities = index(false, "Москва", "Минск", "เชียงใหม่", "เชียงราย", "Marseille");
    LetterConfusions plain = new ConfusionLearner(Locale.forLanguageTag("th")).learn();

    assertThat(find(cities, plain, heard).get(0).value()).isEqualTo(value);
  }

  @Test
  void aWholeSpellingEndsTheSearchOfAListButPartOfOneDoesNot() {
    NearIndex names = index(true, "Ann", "Joanna", "Martin");

    assertThat(find(names, ENGLISH, "j o a n n a", "m a r t i n"))
        .noneMatch(match -> match.value().equals("Martin"));
    assertThat(find(names, ENGLISH, "j o a n n a m k p", "m a r t i n"))
        .anyMatch(match -> match.value().equals("Martin"));
  }

  @Test
  void learnsWhatARecognizerWritesForASymbolAndKeepsItInAModel() {
    ConfusionLearner learner = new ConfusionLearner(Locale.UK);
    for (String start : List.of("AB12", "CD34", "EF56", "GH78", "JK91", "LM23")) {
      learner.add(Tokenizer.CURRENT.read(start + " that x"), start + " ZX", true);
      learner.add(Tokenizer.CURRENT.read(start + " k x"), start + " WX", true);
    }
    ModelOutput out = new ModelOutput();
    learner.learn().write(out);
    LetterConfusions learned =
        LetterConfusions.read(new ModelInput(out.toByteArray()), Tokenizer.CURRENT);
    NearIndex codes = index(true, "N1 5TA", "N1 5ZA", "N1 5WA");

    assertThat(find(codes, ENGLISH, "n 1 5 that a").get(0).value()).isEqualTo("N1 5TA");
    assertThat(find(codes, learned, "n 1 5 that a").get(0).value()).isEqualTo("N1 5ZA");
    assertThat(find(codes, learned, "n 1 5 k a").get(0).value()).isEqualTo("N1 5WA");
  }

  static NearIndex index(boolean spelled, String... values) {
    return NearIndex.of(Tokenizer.CURRENT, List.of(values), List.of(values), spelled);
  }

  static List<Found> find(NearIndex index, LetterConfusions confusions, String... hypotheses) {
    return find(
        new NearMatcher(Tuning.CURRENT), index, confusions, Tokenizer.CURRENT.read(hypotheses));
  }

  static List<Found> find(
      NearMatcher matcher, NearIndex index, LetterConfusions confusions, Words words) {
    List<Found> found = new ArrayList<>();
    matcher.find(
        index,
        confusions,
        words,
        (from, to, value, distance) -> found.add(new Found(value.toString(), from, to, distance)));
    return found;
  }
}
