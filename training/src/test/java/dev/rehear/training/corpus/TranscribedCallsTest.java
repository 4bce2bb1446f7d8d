package dev.rehear.training.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.features.tuning.Constant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TranscribedCallsTest {
  private static final Domain DOMAIN = new Domain(Locale.UK, Map.of(), Map.of());
  private static final Turn TYPED =
      Turn.builder().transcript("yes").reference(Frame.of("affirm")).build();
  private static final Turn TRANSCRIBED = TYPED.toBuilder().dialogue("call").build();
  private static final Turn RECOGNIZED =
      TRANSCRIBED.toBuilder().nbest(List.of(new Hypothesis("yet"))).build();

  @Test
  void neitherTypedExamplesNorEchoesCountAsTranscribed() {
    assertThat(samples(TRANSCRIBED)).anyMatch(Sample::isTranscribed);
    assertThat(samples(TYPED)).noneMatch(Sample::isTranscribed);
    assertThat(samples(RECOGNIZED)).noneMatch(Sample::isTranscribed);
  }

  @Test
  void transcriptsComeWithNoisesThatMeanNothing() {
    assertThat(meaningless(TRANSCRIBED)).isGreaterThan(meaningless(TYPED));
  }

  @Test
  void manyTranscriptsNeedNoUsualWordings() {
    assertThat(usualWordings(TRANSCRIBED, 2000)).isEmpty();
    assertThat(usualWordings(TRANSCRIBED, 1999)).isNotEmpty();
    assertThat(usualWordings(TYPED, 2000)).isNotEmpty();
  }

  @Test
  void transcriptsAloneAskMoreOfAConcept() {
    assertThat(breakEven(TRANSCRIBED)).isGreaterThan(breakEven(TYPED));
    assertThat(breakEven(TRANSCRIBED, RECOGNIZED)).isEqualTo(breakEven(TYPED));
  }

  private static float breakEven(Turn... turns) {
    TrainingCorpus corpus = TrainingCorpus.of(DOMAIN, List.of(turns), 1, advice -> {});
    return corpus.lexicon().tuning().get(Constant.PICK_BREAK_EVEN);
  }

  private static List<Turn> usualWordings(Turn turn, int times) {
    return new CommonGoals(Locale.UK, Collections.nCopies(times, turn)).examples(advice -> {});
  }

  private static long meaningless(Turn turn) {
    return samples(turn).stream().filter(s -> s.reference().goal().equals(Frame.NONE)).count();
  }

  private static List<Sample> samples(Turn turn) {
    return Augmentation.of(DOMAIN, Groups.assign(List.of(turn)), 1, List.of(), 1);
  }
}
