package dev.rehear.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Turn;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FoldsTest {
  @Test
  void spreadsEachGoalOverAllTheFolds() {
    int[] folds = Folds.deal(turns(50, i -> typed("words " + i, "goal" + i / 5)), 5);
    for (int from = 0; from < folds.length; from += 5) {
      assertThat(Arrays.copyOfRange(folds, from, from + 5)).doesNotHaveDuplicates();
    }
  }

  @Test
  void keepsASpeakerOrARepeatedSentenceInOneFold() {
    List<Turn> spoken = turns(40, i -> typed("words " + i, "a").speaker("s" + i % 20));
    List<Turn> repeated = turns(40, i -> typed((i < 20 ? "Words " : "words, ") + i % 20, "a"));
    for (List<Turn> turns : List.of(spoken, repeated)) {
      int[] folds = Folds.deal(turns, 4);
      assertThat(Arrays.copyOf(folds, 20))
          .contains(0, 1, 2, 3)
          .isEqualTo(Arrays.copyOfRange(folds, 20, 40));
    }
  }

  @Test
  void refusesMoreFoldsThanDifferentTurns() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Folds.deal(turns(9, i -> typed("words " + i % 3, "a")), 5))
        .withMessageContaining("there are 3");
  }

  @Test
  void noTurnIsMeasuredByAModelThatLearnedIt() {
    List<Turn> turns = turns(6, i -> typed("words " + i, "goal" + i));
    Trainer trainer = new Trainer(new Domain(Locale.US, Map.of(), Map.of()), Settings.defaults());
    Trial trial = Trial.crossValidating(trainer, turns, 2);
    for (int i = 0; i < turns.size(); i++) {
      assertThat(trial.modelOf(i).goals()).hasSize(4).doesNotContain("goal" + i);
    }
    assertThat(Diagnosis.of(trial, trial.evaluate()).turnsWith(Cause.UNKNOWN_LABEL)).hasSize(6);
  }

  private static List<Turn> turns(int count, IntFunction<Turn.Builder> turn) {
    return IntStream.range(0, count).mapToObj(turn).map(Turn.Builder::build).toList();
  }

  private static Turn.Builder typed(String text, String goal) {
    return Turn.builder().transcript(text).reference(Frame.of(goal));
  }
}
