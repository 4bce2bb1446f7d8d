package dev.rehear.it.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.cli.report.Figures;
import dev.rehear.formats.TurnWriter;
import dev.rehear.training.Outcome;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The report with a baseline, of several methods, without references, on a phone, and huge. */
class ReportKindsIT extends PageTestBase {
  private static final String WORSE =
      "evaluate --model weak.rehear --baseline good.rehear test.jsonl";

  @Test
  void aWorseModelIsCalledWorseThanItsBaseline() throws IOException {
    open(Hotel.run(WORSE));
    assertThat(find("#verdict").getText()).contains("worse than the baseline", "good.rehear");
    assertThat(find("#headline-accuracy").getText()).contains("good.rehear: ");
    assertThat(find("#headline-accuracy .worse").getText()).endsWith("worse than the baseline");
  }

  @Test
  void brokenAndFixedTurnsShowTheirFramesBeforeAndAfter() throws IOException {
    open(Hotel.run(WORSE));
    List<Outcome> before = Hotel.evaluation(Hotel.MODEL).outcomes();
    assertThat(openRow("change-kinds", "broken"))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(
            ids(Hotel.evaluation(Hotel.WEAK), t -> t.isWrong() && before.get(t.index()).isRight()));
    assertThat(textsOf("#turn-list [data-field=before]"))
        .isEqualTo(textsOf("#turn-list [data-field=reference]"));

    assertThat(openRow("change-kinds", "fixed")).contains("untaught");
    search("untaught");
    Outcome old =
        before.stream().filter(t -> t.turn().id().equals("untaught")).findAny().orElseThrow();
    assertThat(textsOf("#turn-list :is([data-field=before], [data-field=frame])"))
        .containsExactly(old.result().frame().toString(), "wake()");
  }

  @Test
  void aComparisonHighlightsItsMostAccurateMethodInAnyOrder() throws IOException {
    for (String methods : List.of("top,tree", "tree,top")) {
      Hotel.Run run = compare(methods);
      open(run);
      JsonNode best =
          run.json()
              .valueStream()
              .max(
                  Comparator.comparingDouble((JsonNode row) -> row.get("accuracy").asDouble())
                      .thenComparingDouble(row -> row.get("f1").asDouble()))
              .orElseThrow();
      assertThat(textsOf(".chosen th")).containsExactly(best.get("method").asText());
    }
  }

  @Test
  void withoutReferencesItShowsWhatIsUnknownAndHowSureTheModelIs() throws IOException {
    Hotel.Run run = Hotel.run("evaluate --model good.rehear unlabelled.jsonl");
    open(run);
    assertThat(textsOf("#unknown-words tbody th"))
        .containsExactlyElementsOf(run.json().get("unknownWords")::fieldNames);
    assertThat(openRow("unknown-prompts", "upsell")).containsExactly("untaught");
    assertThat(findAll("#confidence .chart.wide rect")).hasSize(10);
    assertThat(find("#wrong-share").getText())
        .isEqualTo(Figures.decimal(run.json().get("impliedAcceptedErrors").asDouble(), 1) + "%");
    find("#show-all").sendKeys(Keys.ENTER);
    assertThat(listedIds()).hasSameSizeAs(Hotel.TEST);
    assertThat(explainFirstTurn()).isNotEmpty();
  }

  @Test
  void aCrossValidationHasTheSamePage() throws IOException {
    Hotel.Run run = Hotel.run("evaluate --domain domain.yaml --folds 2 test.jsonl");
    open(run);
    assertThat(find("h1").getText()).isEqualTo("2-fold cross-validation");
    assertThat(find("#accepted").getText())
        .isEqualTo(Figures.decimal(run.json().get("accepted").asDouble(), 1) + "%");
    assertThat(openRow("causes", "label never taught")).contains("untaught", "rare-goal");
    search("untaught");
    assertThat(explainFirstTurn()).anyMatch(row -> row.contains("wake me early"));
  }

  @Test
  void onAPhoneTablesKeepTheirRowNamesAndChartsAreWhole() throws IOException {
    for (Hotel.Run run : List.of(Hotel.run(WORSE), compare("top,tree"))) {
      open(run, 360);
      search("markup");
      explainFirstTurn();
      assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
          .isLessThanOrEqualTo(360);
      List<String> cut =
          strings(
              """
              document.querySelectorAll(".scroll").forEach((box) => (box.scrollLeft = 9999));
              const cut = (inner, outer) => {
                const [it, box] = [inner, inner.closest(outer)].map((e) => e.getBoundingClientRect());
                return it.left < box.left - 1 || it.right > box.right + 1;
              };
              return [["tbody th", ".scroll"], [".narrow", "section"], [".narrow text", "svg"]]
                .flatMap(([all, outer]) => [...document.querySelectorAll(all)].filter((e) => cut(e, outer)))
                .map((each) => each.textContent);
              """);
      assertThat(cut).isEmpty();
      assertThat(findAll(".chart").stream().filter(WebElement::isDisplayed))
          .hasSameSizeAs(findAll("figure"))
          .allMatch(chart -> chart.getSize().getWidth() > 280);
    }
  }

  @Test
  void aLegendHidesItsCurve() throws IOException {
    open(Hotel.report());
    WebElement curve = find("#confidence .columns .series");
    assertThat(curve.isDisplayed()).isTrue();
    find("#confidence .columns .legend input").sendKeys(Keys.SPACE);
    assertThat(curve.isDisplayed()).isFalse();
  }

  @Test
  void holdsAHundredThousandTurnsAndSaysWhichItLeftOut() throws IOException {
    Turn yes = Turn.builder().nbest(List.of(new Hypothesis("yes please"))).build();
    TurnWriter.writeAll(
        IntStream.range(0, 100_020)
            .mapToObj(
                i -> yes.toBuilder().id("t" + i).reference(Frame.of(i < 100_019 ? "yes" : "wake")))
            .map(Turn.Builder::build)
            .toList(),
        Hotel.FOLDER.resolve("many.jsonl"));
    open(Hotel.run("evaluate --model good.rehear many.jsonl"));

    assertThat(find("#left-out").getText()).contains("leaves out 20 right turns");
    assertThat(find("#turn-count").getText()).isEqualTo("100,000 turns (and 20 left out)");
    assertThat(textsOf("#turn-list [data-field=id]")).first().isEqualTo("t100019");
    find("#search").sendKeys("t99998");
    assertThat(explainFirstTurn()).anyMatch(row -> row.contains("yes please"));
  }

  private static Hotel.Run compare(String methods) throws IOException {
    return Hotel.run(
        "compare --domain domain.yaml --train train.jsonl --test test.jsonl --methods " + methods);
  }
}
