package dev.rehear.training.papers.trees;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.core.papers.trees.Intervals;
import dev.rehear.core.papers.trees.Strategy;
import dev.rehear.training.papers.trees.ThresholdSearch.ScoredList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThresholdSearchTest {
  private final AcceptanceCurve curve = new AcceptanceCurve();

  @Test
  void theNeutralIntervalIsThePlateauOfCorrectLessFalseAcceptance() {
    // threshold   1    2    3    4    5    6
    // correct   100  100  100   75   50   25
    // false     100   75   50   25    0    0
    List.of(3f, 4f, 5f, 6f, Float.NaN).forEach(value -> curve.add(value, true));
    List.of(1f, 2f, 3f, 4f).forEach(value -> curve.add(value, false));

    Intervals intervals = curve.intervals();

    assertThat(intervals.label(2)).isEqualTo(Intervals.LOW);
    assertThat(intervals.label(3)).isEqualTo(Intervals.NEUTRAL);
    assertThat(intervals.label(4)).isEqualTo(Intervals.NEUTRAL);
    assertThat(intervals.label(5)).isEqualTo(Intervals.HIGH);
    assertThat(intervals.label(Float.NaN)).isNaN();
  }

  @Test
  void aMeasureThatTellsNothingIsAlwaysNeutral() {
    List.of(1f, 2f).forEach(value -> curve.add(value, true));
    List.of(1f, 2f).forEach(value -> curve.add(value, false));

    assertThat(curve.intervals().label(0)).isEqualTo(Intervals.NEUTRAL);
    assertThat(curve.intervals().label(3)).isEqualTo(Intervals.NEUTRAL);
  }

  @Test
  void theThresholdMakesTheFewestErrorsWithRoomToSpare() {
    List<ScoredList> lists =
        List.of(
            new ScoredList(new float[] {0.295f, 0.9f}, new int[] {1, 0}),
            new ScoredList(new float[] {0.6f, 0.9f}, new int[] {0, 1}));

    // Any from 0.30 to 0.59 makes none.
    assertThat(ThresholdSearch.fallingBack(lists)).isEqualTo(new Strategy(0.38f, false));
  }

  @Test
  void theThresholdWithRejectionRejectsEightPercent() {
    List<ScoredList> lists =
        IntStream.range(0, 100)
            .mapToObj(i -> new ScoredList(new float[] {(i + 0.5f) / 100}, new int[1]))
            .toList();

    assertThat(ThresholdSearch.rejecting(lists)).isEqualTo(new Strategy(0.08f, true));
  }
}
