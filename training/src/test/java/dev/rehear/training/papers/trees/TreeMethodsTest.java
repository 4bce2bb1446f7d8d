package dev.rehear.training.papers.trees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Interpreter;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Reason;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** In these calls only the acoustic scores tell which of two hypotheses has the right city. */
class TreeMethodsTest {
  private static final List<String> CITIES = List.of("leeds", "york", "paris", "oslo");
  private static final List<String> NAMES = List.of("byron", "lovelace", "babbage", "turing");
  private static final Domain DOMAIN =
      new Domain(
          Locale.UK,
          Map.of(
              "city", new Domain.Listed(CITIES, Map.of(), false),
              "name", new Domain.Listed(NAMES, Map.of(), true)),
          Map.of("from", "city", "to", "city", "name", "name"));
  private static final Settings TREE = Settings.defaults().withMethod("tree");
  private static final List<Model> MODELS =
      new Trainer(DOMAIN, TREE)
          .train(
              calls(1),
              List.of(
                  TREE.withMethod("top"),
                  TREE,
                  TREE.withMethod("tree-structured"),
                  TREE.withOption("criteria", "LC+SC+R"),
                  TREE.withOption("hypotheses", "1"),
                  TREE.withOption("unsure", "reject").withOption("threshold", "100")));
  private static final List<Model> METHODS = MODELS.subList(0, 3);

  @Test
  void theTreesMendWhatTheTopHypothesisGetsWrong() {
    assertThat(measure(0, Measure.UER)).isGreaterThan(10);
    assertThat(measure(1, Measure.UER)).isLessThan(2);
    assertThat(measure(2, Measure.UER)).isLessThan(2);
  }

  @Test
  void theyCannotWithoutTheCriterionOrTheHypothesis() {
    assertThat(measure(3, Measure.UER)).isGreaterThan(10);
    assertThat(measure(4, Measure.UER)).isEqualTo(measure(0, Measure.UER));
  }

  @Test
  void confidencesAreCalibrated() {
    for (int model = 0; model < 4; model++) {
      assertThat(measure(model, Measure.ECE)).isLessThan(0.08);
      assertThat(measure(model, Measure.CONCEPT_ECE)).isLessThan(0.08);
    }
  }

  @Test
  void topIgnoresTheRestOfTheList() {
    for (String first : List.of("from york to oslo", "my name is t u r i m g")) {
      assertThat(interpret(MODELS.get(0), List.of(first, "to paris", "my name is b y r o n")))
          .isEqualTo(interpret(MODELS.get(0), List.of(first)));
    }
  }

  @Test
  void valuesTakeTheirRolesFromTheWordsAround() {
    for (Model model : METHODS) {
      assertThat(interpret(model, List.of("from york to oslo")).frame())
          .isEqualTo(Frame.of("book", new Concept("from", "york"), new Concept("to", "oslo")));
    }
  }

  @Test
  void aSpelledValueIsFound() {
    for (Model model : METHODS) {
      assertThat(interpret(model, List.of("my name is b a b b a g e")).frame())
          .isEqualTo(Frame.of("inform", new Concept("name", "babbage")));
    }
  }

  @Test
  void aSpelledValueIsFoundAmongTimedWordsThatDifferFromTheText() {
    NBest list = new NBest().add("well as i said before my name is t u r i n g");
    for (String word : List.of("my", "name", "is", "b", "y", "r", "o", "n")) {
      list.addWord(word, 0, 1, 1, -1, -1);
    }

    for (Model model : METHODS) {
      assertThat(model.newInterpreter().interpret(new Dialogue(), list).toFrame())
          .isEqualTo(Frame.of("inform", new Concept("name", "byron")));
    }
  }

  @Test
  void theStrategyWithRejectionRejectsButKeepsItsBestFrame() {
    Result result = interpret(MODELS.get(5), List.of("yes please"));

    assertThat(result.reason()).isEqualTo(Reason.UNSURE);
    assertThat(result.frame()).isEqualTo(Frame.of("yes", new Concept("agree")));
    assertThat(interpret(MODELS.get(1), List.of("yes please")).action()).isEqualTo(Action.ACCEPT);
  }

  @Test
  void silenceMeansNothing() {
    for (Model model : METHODS) {
      for (List<String> silence : List.of(List.<String>of(), List.of("", ""))) {
        Result result = interpret(model, silence);
        assertThat(result.reason()).isEqualTo(Reason.NO_INPUT);
        assertThat(result.frame()).isEqualTo(Frame.of(Frame.NONE));
        assertThat(result.alternatives()).isEmpty();
      }
    }
  }

  @Test
  void aStructuredListReachesAnInterpretationThatAStandardOneCutsOff() {
    List<String> list = new ArrayList<>(Collections.nCopies(5000, "from york to oslo"));
    list.add("yes please");

    assertThat(interpret(MODELS.get(1), list).alternatives()).isEmpty();
    Result result = interpret(MODELS.get(2), list);
    assertThat(result.alternatives()).hasSize(1);
    assertThat(result.confidence() + result.alternatives().get(0).confidence()).isLessThan(1.0001);
  }

  @Test
  void servingAllocatesNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    NBest[] lists = calls(2).stream().limit(40).map(t -> new NBest().set(t)).toArray(NBest[]::new);
    Dialogue dialogue = new Dialogue();
    for (Model model : METHODS) {
      Interpreter interpreter = model.newInterpreter();
      long least = Long.MAX_VALUE;
      for (int pass = 0; pass < 2000 && least > 0; pass++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (NBest list : lists) {
          interpreter.interpret(dialogue, list);
        }
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
      assertThat(least).isZero();
    }
  }

  @Test
  void anUnknownCriterionIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Trainer(DOMAIN, TREE.withOption("criteria", "AC+X")).train(calls(1)))
        .withMessageContaining("criteria");
  }

  private static double measure(int model, Measure measure) {
    return Evaluation.of(MODELS.get(model), calls(2)).get(measure);
  }

  private static Result interpret(Model model, List<String> texts) {
    NBest list = new NBest();
    texts.forEach(list::add);
    return model.newInterpreter().interpret(new Dialogue(), list).toResult();
  }

  private static List<Turn> calls(long seed) {
    Random random = new Random(seed);
    return IntStream.range(0, 400).mapToObj(i -> call(i, random)).toList();
  }

  private static Turn call(int number, Random random) {
    List<String> cities = new ArrayList<>(CITIES);
    Collections.shuffle(cities, random);
    if (number % 4 == 0) {
      return plain("yes please", Frame.of("yes", new Concept("agree")));
    }
    if (number % 4 == 1) {
      String name = NAMES.get(random.nextInt(NAMES.size()));
      String said = random.nextBoolean() ? name : String.join(" ", name.split(""));
      return plain("my name is " + said, Frame.of("inform", new Concept("name", name)));
    }
    Hypothesis right = trip(cities.get(0), cities.get(1), 5);
    Hypothesis wrong = trip(cities.get(0), cities.get(2), 60);
    return Turn.builder()
        .nbest(random.nextInt(10) < 6 ? List.of(right, wrong) : List.of(wrong, right))
        .transcript(right.text())
        .reference(
            Frame.of("book", new Concept("from", cities.get(0)), new Concept("to", cities.get(1))))
        .build();
  }

  private static Turn plain(String text, Frame frame) {
    return Turn.builder()
        .nbest(List.of(new Hypothesis(text)))
        .transcript(text)
        .reference(frame)
        .build();
  }

  /** The last word is so many nats under the phone loop. */
  private static Hypothesis trip(String from, String to, double misfit) {
    List<String> words = List.of("from", from, "to", to);
    return new Hypothesis(
        String.join(" ", words),
        Double.NaN,
        Double.NaN,
        IntStream.range(0, 4)
            .mapToObj(
                w ->
                    new Hypothesis.Word(
                        words.get(w), w, w + 0.3, Double.NaN, w == 3 ? -misfit : -5, 0))
            .toList());
  }
}
