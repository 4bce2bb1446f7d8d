package dev.rehear.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.WordGraph;
import dev.rehear.training.Evaluation.Confusion;
import dev.rehear.training.Evaluation.Estimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EvaluationTest {
  private final List<Turn> turns = new ArrayList<>();
  private final List<Result> results = new ArrayList<>();

  @Test
  void measuresAWorkedExample() {
    add("inform food=thai price=cheap", "inform food=thai price=cheap", 0.95);
    add("inform food=thai", "inform food=greek area=north", 0.92);
    add("request phone", "inform phone", 0.65);
    add("none", "inform food=thai food=greek", 0.15);
    Evaluation evaluation = evaluate();

    // 4 pairs expected, 7 found, 3 in both; the second and the last turn have 2 errors each.
    assertMeasure(evaluation, Measure.F1, 100 * 6.0 / 11);
    assertMeasure(evaluation, Measure.PRECISION, 100 * 3.0 / 7);
    assertMeasure(evaluation, Measure.RECALL, 75);
    assertMeasure(evaluation, Measure.ACCURACY, 25);
    assertMeasure(evaluation, Measure.GOAL_ACCURACY, 50);
    assertMeasure(evaluation, Measure.UER, 100);
    assertMeasure(evaluation, Measure.VALUE_ACCURACY, 100 * 2.0 / 3);
    assertMeasure(evaluation, Measure.ECE, (0.87 + 0.65 + 0.15) / 4);
    assertMeasure(evaluation, Measure.CONCEPT_ECE, (1.74 + 0.35 + 0.30) / 7);
    assertMeasure(evaluation, Measure.ACCEPTED, 50);
    assertMeasure(evaluation, Measure.ACCEPTED_ERRORS, 50);
    assertMeasure(evaluation, Measure.IMPLIED_ACCEPTED_ERRORS, 6.5);
    assertMeasure(evaluation.byConcept().get("food"), Measure.PRECISION, 25);
    assertMeasure(evaluation.byConcept().get("phone"), Measure.ACCURACY, 100);
    assertThat(evaluation.goalConfusions())
        .extracting(Confusion::expected, Confusion::found, Confusion::turns)
        .containsExactly(tuple("none", "inform", 1), tuple("request", "inform", 1));
    assertThat(evaluation.conceptConfusions())
        .extracting(Confusion::expected, Confusion::found, each -> each.outcomes().get(0).index())
        .contains(tuple("food=thai", "food=greek", 1), tuple("", "area=north", 1));
    assertMeasure(evaluation.byGoal().get("inform"), Measure.ACCURACY, 50);
    assertThat(evaluation.errors())
        .extracting(error -> error.result().confidence())
        .containsExactly(0.92, 0.65, 0.15);
  }

  @Test
  void rejectsTheLastOfEquallySureTurns() {
    for (int i = 0; i < 25; i++) {
      add("inform a=1", i == 0 || i >= 23 ? "inform a=2" : "inform a=1", 0.5);
    }
    Evaluation evaluation = evaluate();
    assertMeasure(evaluation, Measure.UER_AT_8, 100.0 / 23);
    assertThat(evaluation.uerByRejection()[0]).isEqualTo(12);
    assertThat(evaluation.uerByRejection()[8]).isEqualTo(evaluation.get(Measure.UER_AT_8));
  }

  @Test
  void takesCapitalsAndCompositionButNotAccentsAsEqual() {
    add("order dish=P\u00e2t\u00e9", "order dish=pa\u0302te\u0301", 1);
    add("order dish=p\u00e2t\u00e9", "order dish=p\u00e2te", 1);
    assertThat(evaluate().outcomes()).extracting(Outcome::isRight).containsExactly(true, false);
  }

  @Test
  void measuresWhatItCanWithoutReferences() {
    turns.add(Turn.builder().build());
    results.add(result("inform", 0.75, ""));
    Evaluation evaluation = evaluate();
    assertMeasure(evaluation, Measure.IMPLIED_ERRORS, 25);
    assertThat(evaluation.get(Measure.ACCURACY)).isNaN();
    assertThat(evaluation.estimate(Measure.F1).low()).isNaN();
    assertThat(Evaluation.of(List.of(), List.of()).estimate(Measure.ECE).value()).isNaN();
    assertThatIllegalArgumentException().isThrownBy(() -> Evaluation.of(turns, List.of()));
  }

  @Test
  void countsWordErrorsOnTheWordsThatTheModelReads() {
    assertThat(WordErrors.of("Cheap, THAI food", "<sil> cheap thai food"))
        .isEqualTo(new WordErrors(0, 3));
    assertThat(WordErrors.of("a b c d", "b x d e")).isEqualTo(new WordErrors(3, 4));
    assertThat(WordErrors.of("", "a b")).isEqualTo(new WordErrors(2, 0));
  }

  @Test
  void aTranscriptPastTheLimitsGivesNoWordErrorRate() {
    Turn turn = Turn.builder().transcript("a ".repeat(600_000)).reference(frame("greet")).build();

    Evaluation evaluation = Evaluation.of(List.of(turn), List.of(result("greet", 1, "a")));

    assertThat(evaluation.get(Measure.WER)).isNaN();
  }

  @Test
  void findsTheBestChoiceAndWhatWasNeverHeard() {
    Turn said = Turn.builder().reference(frame("inform food=thai")).transcript("thai food").build();
    turns.add(said.toBuilder().nbest(List.of(new Hypothesis("thai foot"))).build());
    results.add(result("inform", 0.5, "tie foot"));
    turns.add(said);
    results.add(result("inform", 0.5, "tie foot", "inform food=greek", "inform food=thai"));
    turns.add(said.toBuilder().nbest(List.of(new Hypothesis("tie foot"))).build());
    results.add(result("inform", 0.5, "tie foot", "inform food=greek"));
    Evaluation evaluation = evaluate();

    assertThat(evaluation.errors())
        .extracting(Outcome::wasHeard)
        .containsExactly(true, true, false);
    assertMeasure(evaluation, Measure.WER, 100);
    assertMeasure(evaluation.bestChoice(), Measure.WER, 100 * 5.0 / 6);
    assertMeasure(evaluation.bestChoice(), Measure.ACCURACY, 100.0 / 3);
  }

  @Test
  void aTranscriptIsHeardOnAnyPathOfTheLatticeOrTheNetwork() {
    Turn said =
        Turn.builder()
            .nbest(List.of(new Hypothesis("that's rome")))
            .reference(frame("no"))
            .transcript("That's wrong.")
            .build();
    List<WordGraph.Link> links =
        List.of(link(0, 7, ""), link(7, 3, "that's"), link(3, 1, "rome"), link(3, 1, "wrong"));
    turns.add(said.toBuilder().lattice(new WordGraph(0, 1, links)).build());
    turns.add(
        said.toBuilder()
            .confusion(List.of(slot("that's"), slot("a", ""), slot("rome", "wrong")))
            .build());
    turns.add(
        said.toBuilder()
            .lattice(new WordGraph(0, 1, List.of(link(0, 1, "that's"), link(0, 1, "wrong"))))
            .build());
    turns.forEach(turn -> results.add(result("yes", 0.5, "that's rome")));

    assertThat(evaluate().errors())
        .extracting(Outcome::wasHeard)
        .containsExactly(true, true, false);
  }

  @Test
  void aTurnThatMeansNothingIsHeardOnlyIfItsWordsWere() {
    for (String said : List.of("cough", "is it in rome then")) {
      Hypothesis heard = new Hypothesis("is it in rome");
      turns.add(
          Turn.builder().nbest(List.of(heard)).transcript(said).reference(frame("none")).build());
      results.add(result("inform city=rome", 0.5, heard.text(), "none"));
    }
    assertThat(evaluate().errors()).extracting(Outcome::wasHeard).containsExactly(false, true);
  }

  @Test
  void noWrongAcceptIsNoProofOfNone() {
    for (int i = 0; i < 20; i++) {
      add("yes", "yes", 0.9);
    }
    // The exact binomial interval for 0 of 20.
    assertThat(evaluate().estimate(Measure.ACCEPTED_ERRORS).high()).isCloseTo(16.8, within(0.1));
  }

  @Test
  void intervalsMatchTheBinomialAndWidenWhenSpeakersDiffer() {
    // Half of n independent turns right: 1.96 standard errors are 98 / sqrt(n) points.
    Estimate few = coinFlips(400, i -> null, i -> i < 200).estimate(Measure.ACCURACY);
    assertThat(few.high() - few.low()).isCloseTo(2 * 4.9, within(1.0));
    Random random = new Random(1);
    Estimate pooled =
        coinFlips(10_000, i -> null, i -> random.nextBoolean()).estimate(Measure.ACCURACY);
    assertThat(pooled.high() - pooled.low()).isCloseTo(2 * 0.98, within(0.25));
    Estimate speakers = coinFlips(400, i -> "s" + i / 4, i -> i < 200).estimate(Measure.ACCURACY);
    assertThat(speakers.high() - speakers.low()).isCloseTo(2 * 9.8, within(2.0));
  }

  @Test
  void pairingShowsAGainThatSeparateIntervalsHide() {
    Evaluation old = coinFlips(400, i -> null, i -> i < 200);
    Evaluation better = coinFlips(400, i -> null, i -> i < 210);
    Evaluation different = coinFlips(400, i -> null, i -> i >= 190);
    assertThat(better.estimate(Measure.ACCURACY).low()).isLessThan(50);
    assertThat(better.differenceFrom(old, Measure.ACCURACY).excludesZero()).isTrue();
    assertThat(different.differenceFrom(old, Measure.ACCURACY).value()).isEqualTo(2.5);
    assertThat(different.differenceFrom(old, Measure.ACCURACY).excludesZero()).isFalse();
  }

  @Property(seed = "1")
  void errorsAreTheLargerOfExtraAndMissingForEachName(@ForAll short expected, @ForAll short found) {
    int errors = 0;
    for (int name = 0; name < 4; name++) {
      int mask = 0xF << (4 * name);
      errors +=
          Math.max(
              Integer.bitCount(expected & ~found & mask),
              Integer.bitCount(found & ~expected & mask));
    }
    assertThat(FrameMatch.of(frameOfBits(expected), frameOfBits(found)).errors()).isEqualTo(errors);
  }

  private static WordGraph.Link link(int from, int to, String word) {
    return new WordGraph.Link(from, to, word, 0, Double.NaN, Double.NaN, Double.NaN);
  }

  private static Turn.Slot slot(String... words) {
    return new Turn.Slot(0, 1, Arrays.stream(words).map(word -> new Turn.Arc(word, -1)).toList());
  }

  private static Frame frameOfBits(short bits) {
    List<Concept> concepts = new ArrayList<>();
    for (int bit = 0; bit < Short.SIZE; bit++) {
      if ((bits >> bit & 1) != 0) {
        concepts.add(new Concept("n" + bit / 4, "v" + bit % 4));
      }
    }
    return new Frame("inform", concepts);
  }

  private Evaluation coinFlips(int size, IntFunction<String> speaker, IntPredicate right) {
    turns.clear();
    results.clear();
    for (int i = 0; i < size; i++) {
      turns.add(Turn.builder().speaker(speaker.apply(i)).reference(frame("yes")).build());
      results.add(result(right.test(i) ? "yes" : "no", 0.5, ""));
    }
    return evaluate();
  }

  private void add(String reference, String found, double confidence) {
    turns.add(Turn.builder().reference(frame(reference)).build());
    results.add(result(found, confidence, ""));
  }

  private Evaluation evaluate() {
    return Evaluation.of(turns, results);
  }

  private static void assertMeasure(Evaluation evaluation, Measure measure, double expected) {
    assertThat(evaluation.get(measure)).as(measure.key()).isCloseTo(expected, within(1e-9));
  }

  private static Result result(String found, double confidence, String text, String... others) {
    Frame frame = frame(found);
    Action action = confidence > 0.7 ? Action.ACCEPT : Action.CONFIRM;
    return new Result(
        action,
        null,
        confidence,
        frame.goal(),
        frame.concepts().stream().map(c -> new Result.Item(c, confidence, action)).toList(),
        text,
        Arrays.stream(others).map(other -> new Result.Alternative(frame(other), 0.1)).toList(),
        "model");
  }

  private static Frame frame(String text) {
    String[] parts = text.split(" ");
    return new Frame(
        parts[0],
        Arrays.stream(parts)
            .skip(1)
            .map(part -> (part + "=").split("=", -1))
            .map(pair -> new Concept(pair[0], pair[1]))
            .toList());
  }
}
