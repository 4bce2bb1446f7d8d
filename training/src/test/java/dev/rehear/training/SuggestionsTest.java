package dev.rehear.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Action;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Reason;
import dev.rehear.Result;
import dev.rehear.Turn;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SuggestionsTest {
  private final List<Turn> turns = new ArrayList<>();
  private final List<Result> results = new ArrayList<>();

  @Test
  void picksCommonDoubtsFirstAndThenOtherKinds() {
    add(50, "yes please", "yes", 0.99);
    add(1, "purple monkey", "order", 0.3);
    add(12, "scrap my booking", "order", 0.4);
    add(10, "what time is it", "ask", 0.4);
    assertThat(pick(1)).containsExactly("scrap my booking");
    assertThat(pick(2)).containsOnly("scrap my booking", "what time is it");
  }

  @Test
  void picksEachWordingOnceWithItsCount() {
    add(9, "Uh-huh.", "yes", 0.5);
    add(5, "uh-huh", "yes", 0.4);
    add(1, "purple monkey", "order", 0.9);
    assertThat(Suggestions.of(Evaluation.of(turns, results), 250))
        .extracting(Suggestions.Suggestion::occurrences)
        .containsExactly(14, 1);
  }

  @Test
  void fillsInTheGuessAndLeavesOutSilenceAndLabelledTurns() {
    add(2, "hello", "greet", 0.5);
    turns.set(0, turns.get(0).toBuilder().reference(Frame.of("other")).build());
    turns.add(Turn.builder().build());
    results.add(
        new Result(Action.REJECT, Reason.NO_INPUT, 0.1, Frame.NONE, List.of(), "", List.of(), "m"));
    assertThat(Suggestions.pick(Evaluation.of(turns, results), 5))
        .containsExactly(
            turns.get(1).toBuilder().reference(Frame.of("greet")).transcript("hello").build());
  }

  private void add(int copies, String text, String goal, double confidence) {
    for (int i = 0; i < copies; i++) {
      turns.add(Turn.builder().nbest(List.of(new Hypothesis(text))).build());
      results.add(
          new Result(Action.CONFIRM, null, confidence, goal, List.of(), text, List.of(), "m"));
    }
  }

  private List<String> pick(int count) {
    return Suggestions.pick(Evaluation.of(turns, results), count).stream()
        .map(Turn::transcript)
        .toList();
  }
}
