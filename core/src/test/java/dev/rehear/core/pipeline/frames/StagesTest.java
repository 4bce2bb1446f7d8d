package dev.rehear.core.pipeline.frames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The default method's stages, one at a time. */
class StagesTest {
  private final Lexicon lexicon = Diner.lexicon(Tuning.CURRENT);

  @Test
  void eachHeardValueAndEachPlausibleFixedLabelGetsAClaim() {
    assertThat(claims(hear("bring soup", "bring stew"))).containsExactly("dish=soup", "dish=stew");
    assertThat(claims(hear("bring soup away"))).containsExactly("takeaway=", "dish=soup");
  }

  @Test
  void theModelsOwnConstantDecidesWhatIsPlausible() {
    Lexicon lenient = Diner.lexicon(Tuning.CURRENT.with(Constant.CLAIM_PLAUSIBLE, -6));

    assertThat(claims(Diner.hear(lenient, Diner.method(lenient), "bring soup")))
        .containsExactly("takeaway=", "dish=soup");
  }

  @Test
  void silenceProposesOnlyTheGoalNone() {
    Candidates candidates = hear("").candidates();

    assertThat(candidates.size()).isEqualTo(1);
    assertThat(candidates.goal(0)).isEqualTo(Schema.NONE);
    assertThat(candidates.members(0)).isZero();
  }

  @Test
  void aCloseSecondGoalGetsACandidateAndADistantOneDoesNot() {
    assertThat(goals(hear("bring soup", "cancel soup")))
        .containsExactlyInAnyOrder(Diner.ORDER, Diner.CANCEL);
    assertThat(goals(hear("bring soup"))).containsExactly(Diner.ORDER);
  }

  @Test
  void confidencesAreASoftmaxThatLeavesRoomForNoneOfThese() {
    Pipeline pipeline = hear("bring soup");

    // The frame with the dish scores 2, the one without it 0, and "none of these" 0.
    assertThat(pipeline.candidates().members(pipeline.winner())).isEqualTo(1);
    assertThat(pipeline.candidates().confidence(pipeline.winner()))
        .isCloseTo((float) (Math.exp(2) / (Math.exp(2) + 2)), within(0.01f));
  }

  @Test
  void aClaimHoldsInItsFramesAndByItsOwnOddsInThoseNotProposed() {
    double unproposed = 1 / (Math.exp(2) + 2);
    double expected = Math.exp(2) * unproposed + unproposed / (1 + Math.exp(-2));

    assertThat(hear("bring soup").candidates().claims().probability(0))
        .isCloseTo((float) expected, within(0.01f));
  }

  @Test
  void pickingChangesNothingThatAnEarlierStageWrote() {
    Pipeline pipeline = hear("bring soup away", "bring stew");
    float probability = pipeline.candidates().claims().probability(0);
    float[] scores = new float[Candidates.CAPACITY];
    pipeline.stages().scorer().score(pipeline.rows(), scores);
    float[] given = scores.clone();

    assertThat(pipeline.stages().picker().pick(scores)).isEqualTo(pipeline.winner());
    assertThat(scores).isEqualTo(given);
    assertThat(pipeline.candidates().claims().probability(0)).isEqualTo(probability);
  }

  @Property(seed = "1", tries = 30)
  void aModelGetsTheColumnsThatItNamesInItsOrder(@ForAll long seed) {
    List<Column> some = new ArrayList<>(Column.OF_FRAMES);
    Collections.shuffle(some, new Random(seed));
    some = some.subList(0, 1 + Math.floorMod(seed, some.size()));
    Rows all = rowsOf(Column.OF_FRAMES);
    Rows rows = rowsOf(some);

    assertThat(rows.names()).isEqualTo(Column.names(some));
    for (int row = 0; row < all.size(); row++) {
      for (int column = 0; column < some.size(); column++) {
        assertThat(Float.valueOf(rows.get(row, column)))
            .isEqualTo(Float.valueOf(all.get(row, Column.OF_FRAMES.indexOf(some.get(column)))));
      }
    }
  }

  @Property(seed = "1")
  void theSetsOfClaimsAreTheCheapestWaysToSwitchSome(@ForAll long seed) {
    Random random = new Random(seed);
    Claims claims = hear("bring soup away", "bring stew").candidates().claims();
    float[] logits = {
      6 * random.nextFloat() - 3, 6 * random.nextFloat() - 3, 6 * random.nextFloat() - 3
    };
    ClaimSets sets = new ClaimSets(Tuning.CURRENT);
    sets.find(claims, logits);

    long likely =
        LongStream.range(0, 3)
            .filter(claim -> logits[(int) claim] > 0)
            .map(claim -> 1L << claim)
            .sum();
    ToDoubleFunction<Long> cost = set -> cost(set, logits) - cost(likely, logits);
    List<Long> expected =
        LongStream.range(0, 8)
            .boxed()
            .filter(set -> cost.applyAsDouble(set) < Tuning.CURRENT.get(Constant.SET_HOPELESS))
            .sorted(Comparator.comparingDouble(cost))
            .limit(ClaimSets.MOST)
            .toList();
    assertThat(IntStream.range(0, sets.size()).mapToObj(sets::set).toList()).isEqualTo(expected);
  }

  /** Claims 1 and 2 are two values of one concept. */
  private static double cost(long set, float[] logits) {
    double clash = (set & 0b110) == 0b110 ? Tuning.CURRENT.get(Constant.SET_SECOND_VALUE) : 0;
    return clash
        - IntStream.range(0, 3).mapToDouble(claim -> (set >>> claim & 1) * logits[claim]).sum();
  }

  private Rows rowsOf(List<Column> columns) {
    FrameMethod usual = Diner.method(lexicon);
    FrameMethod method =
        new FrameMethod(
            usual.models(),
            usual.claimColumns(),
            usual.claimScorer(),
            columns,
            Diner.sum(columns.size(), 0));
    return Diner.hear(lexicon, method, "bring soup away", "cancel stew").rows();
  }

  private Pipeline hear(String... hypotheses) {
    return Diner.hear(lexicon, Diner.method(lexicon), hypotheses);
  }

  private static List<String> claims(Pipeline pipeline) {
    Claims claims = pipeline.candidates().claims();
    return IntStream.range(0, claims.size())
        .mapToObj(claim -> claims.name(claim) + "=" + claims.value(claim))
        .toList();
  }

  private static List<Integer> goals(Pipeline pipeline) {
    return IntStream.range(0, pipeline.candidates().size())
        .map(pipeline.candidates()::goal)
        .distinct()
        .boxed()
        .toList();
  }
}
