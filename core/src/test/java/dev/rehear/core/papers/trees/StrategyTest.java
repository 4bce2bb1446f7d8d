package dev.rehear.core.papers.trees;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StrategyTest {
  private final float[] scores = {0.2f, 0.6f, 0.8f, 0.8f};

  @Test
  void theFirstCandidateAboveTheThresholdWinsThoughALaterOneIsBetter() {
    assertThat(new Strategy(0.5f, false).choose(scores, 4)).isEqualTo(1);
    assertThat(new Strategy(0.6f, false).choose(scores, 4)).isEqualTo(2);
  }

  @Test
  void withNoneAboveItTheFirstOfTheBestWins() {
    assertThat(new Strategy(0.9f, false).choose(scores, 4)).isEqualTo(2);
    assertThat(new Strategy(0.9f, false).choose(scores, 2)).isEqualTo(1);
  }

  @Test
  void onlyTheStrategyWithRejectionRejects() {
    assertThat(new Strategy(0.9f, true).rejects(0.8f)).isTrue();
    assertThat(new Strategy(0.5f, true).rejects(0.6f)).isFalse();
    assertThat(new Strategy(0.9f, false).rejects(0.8f)).isFalse();
  }
}
