package dev.rehear.training.counts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.core.pipeline.counts.Beliefs;
import dev.rehear.training.counts.BeliefCounter.Step;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BeliefCounterTest {
  private static final Beliefs BELIEFS =
      BeliefCounter.of(
          4, List.of(new Step(0, 1, 2), new Step(0, 1, 2), new Step(0, 3, 1), new Step(1, 1, 3)));

  @Test
  void equation9AddsAHalfToEachCount() {
    assertThat(BELIEFS.givenPrompt(2, 0)).isEqualTo(2.5f / 5);
    assertThat(BELIEFS.givenPrompt(3, 0)).isEqualTo(0.5f / 5);
    assertThat(BELIEFS.givenPrompt(3, 7)).isEqualTo(0.25f);
  }

  /** A seen goal gives up 0.7 of its count, which is shared out by P_B1. */
  @Test
  void theTrigramBacksOffToIt() {
    assertThat(BELIEFS.givenHistory(2, 0, 1)).isCloseTo((1.3f + 0.7f * 0.5f) / 2, within(1e-6f));
    assertThat(BELIEFS.givenHistory(1, 0, 1)).isCloseTo(0.7f * 0.3f / 2, within(1e-6f));
    assertThat(BELIEFS.givenHistory(2, 0, 0)).isEqualTo(0.5f);
  }

  @Property(tries = 100, seed = "4")
  void bothSumToOne(@ForAll long seed) {
    Random random = new Random(seed);
    Beliefs beliefs =
        BeliefCounter.of(
            4,
            Stream.generate(
                    () -> new Step(random.nextInt(3) - 1, random.nextInt(5) - 1, random.nextInt(4)))
                .limit(random.nextInt(40))
                .toList());
    int prompt = random.nextInt(4) - 1;
    int previous = random.nextInt(5) - 1;
    float givenPrompt = 0;
    float givenHistory = 0;
    for (int goal = 0; goal < 4; goal++) {
      givenPrompt += beliefs.givenPrompt(goal, prompt);
      givenHistory += beliefs.givenHistory(goal, prompt, previous);
    }
    assertThat(givenPrompt).isCloseTo(1, within(1e-5f));
    assertThat(givenHistory).isCloseTo(1, within(1e-5f));
  }
}
