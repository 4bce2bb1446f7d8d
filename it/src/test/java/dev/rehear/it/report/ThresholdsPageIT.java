package dev.rehear.it.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rehear.Action;
import dev.rehear.Policy;
import dev.rehear.cli.report.Figures;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Evaluation.Estimate;
import dev.rehear.training.Measure;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The sliders must say what {@code evaluate} says. */
class ThresholdsPageIT extends PageTestBase {
  private static final String SPECIAL = "--accept-goal book=0.97 --accept-concept room=0.99";

  @Test
  void startsAtTheThresholdsThatWereEvaluated() throws IOException {
    for (Hotel.Run run : List.of(Hotel.report(), withSpecialThresholds())) {
      open(run);
      assertThat(figures()).isEqualTo(figures(run.json()));
    }
    assertThat(find("#as-evaluated").getText()).contains("goal book: 0.97", "room: 0.99");
  }

  @Test
  void theOptionsThatItOffersGiveTheFiguresThatItShows() throws IOException {
    open(withSpecialThresholds());
    slide(0.915, 0.6);
    String options = find("#option").getText();
    assertThat(options).isEqualTo("--accept 0.915 --confirm 0.6 " + SPECIAL);
    assertThat(figures())
        .isEqualTo(figures(Hotel.run("evaluate --model good.rehear test.jsonl " + options).json()));
  }

  @Test
  void agreesWithAnEvaluationAtEverySettingTried() throws IOException {
    open(withSpecialThresholds());
    Policy special =
        Hotel.MODEL.policy().withAcceptForGoal("book", 0.97).withAcceptForConcept("room", 0.99);
    double clarified = 0;
    for (double accept : new double[] {0, 0.55, 0.7, 0.915, 1}) {
      for (double confirm : new double[] {0, 0.55, 0.7, 0.9, 1}) {
        if (confirm <= accept) {
          slide(accept, confirm);
          Evaluation expected =
              Hotel.evaluation(
                  Hotel.MODEL.withPolicy(special.withAccept(accept).withConfirm(confirm)));
          assertThat(figures()).as("%s, %s", accept, confirm).isEqualTo(figures(expected));
          clarified += expected.get(Measure.CLARIFIED);
        }
      }
    }
    assertThat(clarified).as("the hard case, two values that pass together").isPositive();
  }

  @Test
  void controlsAndFiguresAgreeAfterBack() throws IOException {
    open(Hotel.report());
    List<String> evaluated = figures();
    find("#accept").sendKeys(Keys.HOME, Keys.ARROW_RIGHT);
    List<String> moved = figures();
    assertThat(moved).isNotEqualTo(evaluated);

    browser.get("about:blank");
    browser.navigate().back();
    assertThat(find("#accept").getDomProperty("value")).isEqualTo("0.001");
    assertThat(figures()).isEqualTo(moved);
    browser.navigate().refresh();
    assertThat(find("#option").getText()).isEqualTo("--accept 0.001 --confirm 0");
    assertThat(figures()).isEqualTo(moved);

    find("#reset").sendKeys(Keys.ENTER);
    assertThat(figures()).isEqualTo(evaluated);
  }

  @Test
  void findsTheThresholdForAWantedErrorRate() throws IOException {
    open(Hotel.report());
    find("#wanted").sendKeys("12");
    assertThat(acceptedErrors().value()).isLessThanOrEqualTo(12);
    assertThat(acceptedErrors().high()).isGreaterThan(12);
    assertThat(figures()).isEqualTo(figures(atTheSliders()));
    int lenient = Integer.parseInt(find("#wrong-count").getText().replaceFirst(".* ", ""));

    find("#safer-accept").sendKeys(Keys.ENTER);
    assertThat(acceptedErrors().high()).isLessThanOrEqualTo(12);
    assertThat(ids(atTheSliders(), turn -> turn.result().action() == Action.ACCEPT))
        .hasSizeLessThan(lenient);

    find("#wanted").sendKeys(Keys.chord(Keys.CONTROL, "a"), "-1");
    assertThat(find("#unreachable").isDisplayed()).isTrue();
  }

  @Test
  void opensTheWrongTurnsThatAThresholdAccepts() throws IOException {
    open(Hotel.report());
    slide(0.55, 0.3);
    find("#wrong-count").sendKeys(Keys.ENTER);
    assertThat(listedIds())
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(
            ids(atTheSliders(), turn -> turn.isWrong() && turn.result().action() == Action.ACCEPT));
  }

  private static Hotel.Run withSpecialThresholds() throws IOException {
    return Hotel.run("evaluate --model good.rehear test.jsonl " + SPECIAL);
  }

  private static void slide(double accept, double confirm) {
    browser.executeScript(
        """
        for (const [id, value] of [["accept", arguments[0]], ["confirm", arguments[1]]]) {
          Object.assign(document.getElementById(id), {value}).dispatchEvent(new Event("input"));
        }
        """,
        accept,
        confirm);
  }

  private static Evaluation atTheSliders() {
    List<Double> at = texts("accept-value", "confirm-value").stream().map(Double::valueOf).toList();
    return Hotel.evaluation(Hotel.MODEL.withPolicy(Policy.of(at.get(0), at.get(1))));
  }

  private static Estimate acceptedErrors() {
    return atTheSliders().estimate(Measure.ACCEPTED_ERRORS);
  }

  private static List<String> figures() {
    return textsOf("#accepted, #confirmed, #rejected, #wrong-share, #wrong-interval");
  }

  private static List<String> figures(Evaluation evaluation) {
    return figures(
        evaluation.get(Measure.ACCEPTED),
        evaluation.get(Measure.CONFIRMED) + evaluation.get(Measure.CLARIFIED),
        evaluation.get(Measure.REJECTED),
        evaluation.estimate(Measure.ACCEPTED_ERRORS));
  }

  private static List<String> figures(JsonNode json) {
    JsonNode errors = json.at("/intervals/acceptedErrors");
    return figures(
        json.get("accepted").asDouble(),
        json.get("confirmed").asDouble() + json.get("clarified").asDouble(),
        json.get("rejected").asDouble(),
        new Estimate(
            errors.get("value").asDouble(Double.NaN),
            errors.get("low").asDouble(),
            errors.get("high").asDouble()));
  }

  private static List<String> figures(
      double accepted, double confirmed, double rejected, Estimate errors) {
    boolean any = !Double.isNaN(errors.value());
    return List.of(
        percent(accepted),
        percent(confirmed),
        percent(rejected),
        any ? percent(errors.value()) : Figures.UNDEFINED,
        any ? percent(errors.low()) + " to " + percent(errors.high()) : Figures.UNDEFINED);
  }

  private static String percent(double value) {
    return Figures.decimal(value, 1) + "%";
  }
}
