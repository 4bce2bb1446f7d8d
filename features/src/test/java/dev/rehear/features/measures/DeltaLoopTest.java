package dev.rehear.features.measures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class DeltaLoopTest {
  /** 20 frames that are 10 nats under the loop, 50 that are 100 under, and 30 that are 3 under. */
  private static Hypotheses nearBastille() {
    Hypotheses list = new Hypotheses();
    list.add("near bastille please", Double.NaN, Double.NaN);
    list.addWord("near", 0, 0.2, Double.NaN, -110, -100);
    list.addWord("bastille", 0.2, 0.7, Double.NaN, -400, -300);
    list.addWord("please", 0.7, 1, Double.NaN, -153, -150);
    return list;
  }

  @Example
  void equationOneDividesAWordsDifferenceByItsFrames() {
    assertThat(of(nearBastille(), 0, 1)).isCloseTo(-0.5f, within(1e-6f));
    assertThat(of(nearBastille(), 1, 2)).isCloseTo(-2f, within(1e-6f));
  }

  @Example
  void equationTwoWeighsAConceptsWordsByTheirFrames() {
    // (20 * -0.5 + 50 * -2) / 70
    assertThat(of(nearBastille(), 0, 2)).isCloseTo(-1.571429f, within(1e-5f));
  }

  @Example
  void anUtteranceTakesThePlainMeanOfItsWords() {
    Hypotheses list = nearBastille();

    // (-0.5 - 2 - 0.1) / 3
    assertThat(DeltaLoop.mean(list, Tokenizer.CURRENT.newWords().read(list), 0))
        .isCloseTo(-0.866667f, within(1e-5f));
  }

  @Example
  void aWordWithoutScoresIsUnknownAndLeftOut() {
    Hypotheses list = new Hypotheses();
    list.add("near bastille", Double.NaN, Double.NaN);
    list.addWord("near", 0, 0.2, Double.NaN, -110, Double.NaN);
    list.addWord("bastille", 0.2, 0.7, Double.NaN, -400, -300);

    assertThat(of(list, 0, 1)).isNaN();
    assertThat(of(list, 0, 2)).isCloseTo(-2f, within(1e-6f));
  }

  @Property(tries = 200, seed = "1")
  void aConceptIsTheFrameWeightedMeanOfItsWords(
      @ForAll @Size(min = 1, max = 6) List<@IntRange(min = 1, max = 90) Integer> frames,
      @ForAll @Size(6) List<@IntRange(min = -300, max = 20) Integer> differences) {
    Hypotheses list = new Hypotheses();
    list.add("word ".repeat(frames.size()), Double.NaN, Double.NaN);
    int end = 0;
    for (int w = 0; w < frames.size(); w++) {
      int start = end;
      end += frames.get(w);
      list.addWord("word", start / 100.0, end / 100.0, Double.NaN, differences.get(w) - 500, -500);
    }

    float weighted = 0;
    for (int w = 0; w < frames.size(); w++) {
      weighted += frames.get(w) * of(list, w, w + 1);
    }
    assertThat(of(list, 0, frames.size())).isCloseTo(weighted / end, within(1e-3f));
  }

  private static float of(Hypotheses list, int from, int to) {
    return DeltaLoop.of(list, Tokenizer.CURRENT.newWords().read(list), from, to);
  }
}
