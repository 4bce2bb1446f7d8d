package dev.rehear.features.values;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HeardValuesTest {
  @Test
  void valuesShareAKeyOnlyIfTheyDifferJustInCase() {
    assertThat(Value.keyOf("Café [A]"))
        .isEqualTo(Value.keyOf("CAFÉ [a]"))
        .isNotEqualTo(Value.keyOf("Café {A}"));
  }

  @Test
  void aHypothesisCountsOnceThoughSeveralListsHoldItsValue() {
    HeardValues values = new HeardValues();
    HeardValue thai = values.intern(0, Value.keyOf("thai"), "thai");
    for (int list = 0; list < 3; list++) {
      for (int hypothesis = 0; hypothesis < 128; hypothesis++) {
        values.mention(thai, hypothesis, 1f / 128, hypothesis, hypothesis + 1, 0);
      }
    }
    assertThat(thai.mass()).isEqualTo(1);
  }
}
