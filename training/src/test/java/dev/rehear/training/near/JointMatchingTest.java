package dev.rehear.training.near;

import static dev.rehear.training.near.NearMatchingTest.index;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.near.JointMatcher;
import dev.rehear.features.values.near.LetterConfusions;
import dev.rehear.features.values.near.NearIndex;
import dev.rehear.features.values.near.NearMatcher;
import dev.rehear.training.near.NearMatchingTest.Found;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class JointMatchingTest {
  private static final LetterConfusions ENGLISH = new ConfusionLearner(Locale.UK).learn();
  private static final NearIndex FIRST =
      index(true, "Alison", "Ann", "Colin", "James", "Jane", "Jayne", "Roger");
  private static final NearIndex LAST =
      index(true, "Ali", "Brooks", "Collins", "James", "Jones", "Whittaker");

  private final Words words = Tokenizer.CURRENT.newWords();
  private final JointMatcher used = matcher(Tuning.CURRENT);

  @Test
  void aValueKeepsItsLettersFromAnotherList() {
    assertThat(NearMatchingTest.find(LAST, ENGLISH, "a l i s o n").get(0).value()).isEqualTo("Ali");

    assertThat(values(0, "a l i s o n")).startsWith("Alison");
    assertThat(values(1, "a l i s o n")).doesNotContain("Ali");
    assertThat(values(0, "r o g c o l l i n s")).containsExactly("Roger");
  }

  @Test
  void lessIsAskedOfTheWordsBesideAValue() {
    assertThat(NearMatchingTest.find(FIRST, ENGLISH, "ands whittaker")).isEmpty();

    assertThat(values(0, "ands whittaker")).startsWith("Ann");
  }

  @Test
  void aValueOfBothListsStaysInBoth() {
    assertThat(values(0, "james jonez")).contains("James");
    assertThat(values(1, "james jonez")).contains("James", "Jones");
  }

  @Test
  void onlyPlainValuesInAllTheWordsEndTheSearch() {
    assertThat(values(1, "j a n e j o n e s", "j a n e b r o o k s")).doesNotContain("Brooks");
    assertThat(values(1, "j a n e b o", "j a n e b r o o k s")).startsWith("Brooks");
  }

  @Test
  void findsWhatSoundsLikeSomeWordsAndNoOthers() {
    List<String> found = new ArrayList<>();

    new NearMatcher(Tuning.CURRENT)
        .findLike(
            FIRST,
            ENGLISH,
            read(List.of("jane collins")),
            0,
            1,
            (f, t, v, d) -> found.add(v.toString()));

    assertThat(found).startsWith("Jane", "Jayne").doesNotContain("Colin");
  }

  /** The plain reference is each list searched by itself. */
  @Property(tries = 300, seed = "7")
  void withoutAnAnchorEachListGivesWhatItGivesAlone(@ForAll("lists") List<String> heard) {
    Tuning apart =
        Tuning.CURRENT
            .with(Constant.JOINT_ANCHOR_EVIDENCE, 100)
            .with(Constant.JOINT_SHORTLIST, 12)
            .with(Constant.JOINT_NEGLIGIBLE, 100)
            .with(Constant.NEAR_SETTLED, 1);
    NearMatcher alone = new NearMatcher(apart);

    assertThat(find(matcher(apart), heard))
        .containsExactly(
            NearMatchingTest.find(alone, FIRST, ENGLISH, words),
            NearMatchingTest.find(alone, LAST, ENGLISH, words));
  }

  @Property(tries = 500, seed = "8")
  void anyListGivesSoundSpansWhateverWasSearchedBefore(@ForAll("lists") List<String> heard) {
    List<List<Found>> found = find(used, heard);

    assertThat(found).isEqualTo(find(matcher(Tuning.CURRENT), heard));
    for (List<Found> ofList : found) {
      assertThat(ofList).extracting(Found::value).doesNotHaveDuplicates();
      assertThat(ofList)
          .allMatch(match -> match.from() < match.to())
          .allMatch(match -> words.hypothesis(match.from()) == words.hypothesis(match.to() - 1));
    }
  }

  @Provide
  Arbitrary<List<String>> lists() {
    Arbitrary<String> word =
        Arbitraries.oneOf(
            Arbitraries.of("james", "jane", "colins", "a l i", "j o n e s", "double", "t for tom"),
            Arbitraries.strings().withChars("aeijlnos").ofMaxLength(5));
    return word.list().ofMaxSize(5).map(all -> String.join(" ", all)).list().ofMaxSize(10);
  }

  private JointMatcher matcher(Tuning tuning) {
    return new NearMatcher(tuning).jointly(tuning, List.of(FIRST, LAST), ENGLISH, words);
  }

  private List<String> values(int list, String... heard) {
    return find(used, List.of(heard)).get(list).stream().map(Found::value).toList();
  }

  private List<List<Found>> find(JointMatcher matcher, List<String> heard) {
    List<List<Found>> found = List.of(new ArrayList<>(), new ArrayList<>());
    matcher.find(
        new boolean[] {true, true},
        read(heard).hypotheses(),
        (from, to, value, distance) ->
            found.get(matcher.list()).add(new Found(value.toString(), from, to, distance)));
    return found;
  }

  private Words read(List<String> heard) {
    Hypotheses list = new Hypotheses();
    heard.forEach(text -> list.add(text, Double.NaN, Double.NaN));
    return words.read(list);
  }
}
