package dev.rehear.training.papers.goals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.Buffers;
import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Snapshots;
import dev.rehear.core.engine.Kernels;
import dev.rehear.core.engine.Mlp;
import dev.rehear.core.papers.goals.GoalCalibrations;
import dev.rehear.core.papers.goals.GoalMethod;
import dev.rehear.core.papers.goals.Relevance;
import dev.rehear.core.papers.goals.Understanding;
import dev.rehear.core.papers.goals.concepts.ConceptBeliefs;
import dev.rehear.core.papers.goals.concepts.ConceptModel;
import dev.rehear.core.papers.goals.concepts.Markers;
import dev.rehear.core.papers.goals.rescoring.Interpolation;
import dev.rehear.core.papers.tagger.Bigrams;
import dev.rehear.core.papers.tagger.Mixture;
import dev.rehear.core.papers.tagger.NgramModel;
import dev.rehear.core.papers.tagger.StateModels;
import dev.rehear.core.papers.tagger.Units;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.pipeline.counts.CountTable;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.counts.BeliefCounter;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * Equations 1 to 4 on weights set by hand. A city is untagged, "from" or "to" with probabilities
 * 0.5, 0.1 and 0.4. Of the five goals, "book" has the logit ln 6 × from + ln 36 × to and the others
 * 0, so its softmax is 0.2, 0.6 and 0.9 in those cases.
 */
class UnderstandingTest {
  private static final Lexicon LEXICON =
      TrainingCorpus.of(Trips.DOMAIN, Trips.calls(1), 1, advice -> {}).lexicon();
  private static final int BOOK = LEXICON.schema().goals().indexOf("book");

  /** Both concepts are in half of all turns. After no prompt, "from" has 3/4 and "to" 1/4. */
  private static final ConceptBeliefs BELIEFS =
      new ConceptBeliefs(
          new CountTable(
              new long[] {ConceptBeliefs.key(-1, ConceptBeliefs.ANY), ConceptBeliefs.key(-1, 0)},
              1,
              new float[] {0, 10, 10}));

  @Test
  void theGoalSumsOverSequencesAndItsValuesOverHypotheses() {
    Pipeline pipeline = run(0, null, null, "york", "leeds", "york again");
    double york = pipeline.evidence().weight(0) + pipeline.evidence().weight(2);

    // The last hypothesis's least likely sequence is too faint to be kept.
    double faint = pipeline.evidence().weight(2) * 0.1;

    assertThat(ofBook(pipeline))
        .isCloseTo((0.5 * 0.2 + (0.1 - faint) * 0.6 + 0.4 * 0.9) / (1 - faint), within(1e-4));
    assertThat(Snapshots.frame(pipeline.candidates(), 0))
        .isEqualTo(Frame.of("book", new Concept("to", "york")));
    assertThat((double) pipeline.candidates().confidence(0))
        .isCloseTo(york * 0.4 * 0.9 / (1 - faint), within(1e-3));
  }

  @Test
  void aSequenceGainsByEachWordThatItsGrammarsAccept() {
    assertThat(ofBook(run((float) Math.log(2), null, null, "york")))
        .isCloseTo((0.5 * 0.2 + 0.2 * 0.6 + 0.8 * 0.9) / 1.5, within(1e-4));
  }

  @Test
  void conceptBeliefsRescoreTheSequences() {
    assertThat(ofBook(run(0, BELIEFS, null, "york")))
        .isCloseTo((0.5 * 0.2 + 0.15 * 0.6 + 0.2 * 0.9) / 0.85, within(1e-4));
  }

  @Test
  void orTheyReplaceTheNetworksOnes() {
    double from = Math.pow(6, 0.75);
    double to = Math.pow(36, 0.25);
    assertThat(ofBook(run(0, null, BELIEFS, "york")))
        .isCloseTo(0.5 * 0.2 + 0.1 * from / (from + 4) + 0.4 * to / (to + 4), within(1e-4));
  }

  private static double ofBook(Pipeline pipeline) {
    assertThat(pipeline.candidates().goal(0)).isEqualTo(BOOK);
    return pipeline.rows().get(0, 0);
  }

  private static Pipeline run(
      float bonus,
      @Nullable ConceptBeliefs sequences,
      @Nullable ConceptBeliefs inputs,
      String... list) {
    int[] noMarkers = new int[LEXICON.tokens()];
    Arrays.fill(noMarkers, Markers.NONE);
    ConceptModel concepts =
        new ConceptModel(tagger(), 3, bonus, new Markers(0, noMarkers), null, sequences, inputs);
    long[] keys = {
      Relevance.key(BOOK, Relevance.ANY), Relevance.key(BOOK, 0), Relevance.key(BOOK, 1)
    };
    Relevance relevance = new Relevance(new CountTable(keys, 1, new float[] {0, 100, 50, 50}));
    Pipeline pipeline =
        new Pipeline(
            LEXICON,
            new GoalMethod(
                new Understanding(concepts, network(), relevance, 5),
                BeliefCounter.of(5, List.of()),
                List.of(GoalMethod.NETWORK),
                Interpolation.NONE,
                GoalCalibrations.RAW));
    pipeline.run(new Context(), Buffers.fill(new Input(), Trips.turn("", Frame.of("book"), list)));
    return pipeline;
  }

  private static StateModels tagger() {
    int[][] tags = new int[LEXICON.tokens()][1];
    tags[LEXICON.placeholder(0)] = new int[] {0, 1, 2};
    Units units = Units.of(tags);
    float[] ones = new float[units.size()];
    Arrays.fill(ones, 1);
    Bigrams unseen = new Bigrams(1, new KeyIndex(new long[0]), new float[1], ones);
    return new StateModels(
        new NgramModel(units, 1, unseen, unseen, new float[] {0.5f, 0.1f, 0.4f}, ones),
        List.of(List.of(Mixture.GENERAL)));
  }

  private static Mlp network() {
    float[] hidden = new float[2 * Kernels.BLOCK];
    hidden[0] = (float) Math.log(6);
    hidden[Kernels.BLOCK] = (float) Math.log(36);
    float[] output = new float[5 * Kernels.BLOCK];
    output[BOOK * Kernels.BLOCK] = 1;
    return new Mlp(
        new float[2],
        new float[2],
        new float[] {1, 1},
        new Mlp.Layer(hidden, new float[Kernels.BLOCK]),
        new Mlp.Layer(output, new float[5]));
  }
}
