package dev.rehear.training.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.features.lexicon.Label;
import dev.rehear.features.lexicon.Listing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InventoryTest {
  private static final Domain DOMAIN =
      new Domain(
          Locale.US,
          Map.of("price", Domain.Listed.of("Cheap", "moderate")),
          Map.of("price", "price"));

  private final List<String> advice = new ArrayList<>();

  @Test
  void learnsASynonymThatAlwaysComesWithItsValue() {
    Listing listing =
        inventory(
                typed("a moderately priced one", "moderate"),
                typed("moderately please", "moderate"),
                typed("a cheap one please", "cheap"))
            .listings()
            .get(0);
    assertThat(listing.phrases()).containsExactly("Cheap", "moderate", "moderately");
    assertThat(listing.values()).containsExactly("Cheap", "moderate", "moderate");
  }

  @Test
  void aValueThatIsMeantButNotSaidIsALabelOfItsOwn() {
    Inventory inventory = inventory(typed("any price", "dontcare"), typed("cheap", "cheap"));
    assertThat(inventory.labels())
        .containsExactly(new Label("price", Label.FIXED, "dontcare"), new Label("price", 0, ""));
  }

  @Test
  void aSaidValueThatNoListHasIsAddedOnceThreeCallersMeanIt() {
    Turn[] calls =
        Stream.of("a", "b", "c")
            .map(who -> typed("a lavish one", "lavish").toBuilder().speaker(who).build())
            .toArray(Turn[]::new);

    assertThat(inventory(calls[0], calls[1], calls[1]).listings().get(0).values())
        .doesNotContain("lavish");
    assertThat(advice).singleElement().asString().contains("price=lavish", "until you list it");
    advice.clear();
    assertThat(inventory(calls).listings().get(0).values()).contains("lavish");
    assertThat(advice).singleElement().asString().contains("price=lavish", "not in the list");
  }

  @Test
  void anUndeclaredConceptWithOneValueStaysALabelThoughItsLettersAreSaid() {
    Frame indifferent = Frame.of("inform", new Concept("this", "dontcare"));
    List<Turn> calls =
        Stream.of("a", "b", "c")
            .map(
                who ->
                    Turn.builder()
                        .speaker(who)
                        .transcript("i don't care")
                        .reference(indifferent)
                        .build())
            .toList();

    assertThat(UndeclaredConcepts.declare(DOMAIN, calls, advice::add).concepts())
        .doesNotContainKey("this");
  }

  @Test
  void advisesOnLonelyGoalsAndContradictions() {
    Turn other = Turn.builder().transcript("Cheap!").reference(Frame.of("complain")).build();
    Advice.check(
        DOMAIN, List.of(typed("cheap", "cheap"), typed("low", "cheap"), other), advice::add);
    assertThat(advice)
        .containsExactly(
            "the goal 'complain' has a single example; give it a few more",
            "'cheap' means both inform(price=cheap) and complain()");
  }

  private Inventory inventory(Turn... turns) {
    return new Inventory(DOMAIN, Groups.assign(List.of(turns)), advice::add);
  }

  private static Turn typed(String text, String price) {
    return Turn.builder()
        .transcript(text)
        .reference(Frame.of("inform", new Concept("price", price)))
        .build();
  }
}
