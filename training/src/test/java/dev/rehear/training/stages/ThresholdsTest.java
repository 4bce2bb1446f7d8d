package dev.rehear.training.stages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Sample;
import dev.rehear.training.corpus.Sample.Origin;
import dev.rehear.training.stages.Fitted.Guess;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThresholdsTest {
  private static final Turn TURN = Turn.builder().reference(Frame.of("book")).build();

  /** Two standard errors, spent on the best of many thresholds, leave a few runs in a hundred. */
  @ParameterizedTest
  @ValueSource(doubles = {0.03, 0.05, 0.1})
  void newTurnsNearlyAlwaysKeepThePromiseEvenIfConfidencesRunHigh(double aim) {
    Random random = new Random(1);
    DoubleUnaryOperator chance = confidence -> 1 - 1.5 * (1 - confidence);
    List<Guess> later = guesses(50_000, chance, random);

    List<Double> wrongShares =
        Stream.generate(() -> Thresholds.choose(guesses(4000, chance, random), aim, false).accept())
            .limit(50)
            .map(accept -> wrongShare(later, accept))
            .toList();

    assertThat(wrongShares).allMatch(share -> share > aim / 2);
    assertThat(wrongShares).filteredOn(share -> share > aim).hasSizeLessThanOrEqualTo(5);
  }

  @Test
  void aFewLuckyTurnsDoNotLowerTheThreshold() {
    assertThat(Thresholds.choose(guesses(20, confidence -> 1, new Random(1)), 0.05, false).accept())
        .isEqualTo(0.95);
  }

  @Test
  void oneSpeakersErrorsCountForMoreThanScatteredOnes() {
    assertThat(acceptWithErrorsBy(1)).isGreaterThan(acceptWithErrorsBy(30));
  }

  @Test
  void nothingBarelyLikelierRightThanWrongIsAccepted() {
    assertThat(
            Thresholds.choose(guesses(4000, confidence -> 1, new Random(1)), 0.29, false).accept())
        .isEqualTo(0.7);
  }

  @Test
  void madeUpListsHaveNoSayBesideEnoughRealOnes() {
    List<Guess> real = guesses(2000, confidence -> confidence, new Random(1));
    Stream<Guess> madeUp =
        IntStream.range(0, 2000).mapToObj(i -> guess(i, Origin.SIMULATED, 0.99f, false));

    assertThat(Thresholds.choose(Stream.concat(real.stream(), madeUp).toList(), 0.05, false))
        .isEqualTo(Thresholds.choose(real, 0.05, false));
  }

  /** A thousand turns, of which thirty less sure ones are wrong. */
  private static double acceptWithErrorsBy(int speakers) {
    List<Guess> guesses =
        IntStream.range(0, 1000)
            .mapToObj(
                i ->
                    i < 30
                        ? guess(i % speakers, Origin.RECOGNIZED, 0.9f, false)
                        : guess(i, Origin.RECOGNIZED, 0.99f, true))
            .toList();
    return Thresholds.choose(guesses, 0.05, false).accept();
  }

  /** Turns with confidences from 0.5 to 1, each right by a chance that depends on its own. */
  private static List<Guess> guesses(int count, DoubleUnaryOperator chance, Random random) {
    return IntStream.range(0, count)
        .mapToObj(
            i -> {
              float confidence = 0.5f + random.nextFloat() / 2;
              boolean right = random.nextDouble() < chance.applyAsDouble(confidence);
              return guess(i, Origin.RECOGNIZED, confidence, right);
            })
        .toList();
  }

  private static Guess guess(int speaker, Origin origin, float confidence, boolean right) {
    Sample sample = new Sample(TURN, speaker, origin);
    return new Guess(
        new Example(sample, 1, List.of()), sample.reference(), confidence, right, false);
  }

  private static double wrongShare(List<Guess> guesses, double accept) {
    return guesses.stream()
        .filter(guess -> guess.confidence() >= accept)
        .mapToInt(guess -> guess.right() ? 0 : 1)
        .average()
        .orElseThrow();
  }
}
