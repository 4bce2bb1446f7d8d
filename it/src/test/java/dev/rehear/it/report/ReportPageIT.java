package dev.rehear.it.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Policy;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.cli.report.Entry;
import dev.rehear.cli.report.Report;
import dev.rehear.training.Evaluation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/** Uses the report in a real browser, by keyboard. */
class ReportPageIT {
  private static final String MARKUP =
      "</div></script><img src=x onerror=\"document.title=1\">&amp;";

  @TempDir static Path folder;
  private static ChromeDriver browser;

  @BeforeAll
  static void startBrowser() {
    browser = Browser.start(folder.resolve("profile"));
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @AfterEach
  void nothingFailedOrWasFetched() {
    assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
        .isEqualTo(0L);
  }

  @Test
  void theSliderShowsWhatAThresholdDoes() throws IOException {
    open(1000, "thai", true);
    assertThat(texts("accepted", "confirmed", "rejected"))
        .containsExactly("20.0%", "50.0%", "30.0%");
    assertThat(texts("wrong-share", "wrong-count")).containsExactly("25.0%", "50 of 200");

    byId("accept").sendKeys(Keys.ARROW_RIGHT);
    assertThat(texts("wrong-count", "option"))
        .containsExactly("49 of 199", "--accept 0.801 --confirm 0.3");
    byId("accept").sendKeys(Keys.HOME);
    assertThat(texts("accepted", "option")).containsExactly("100.0%", "--accept 0 --confirm 0");
  }

  @Test
  void errorsAreSurestFirstAndSearchableAmongManyTurns() throws IOException {
    open(100_000, "thai", true);
    assertThat(texts("error-count")).containsExactly("25,000 of 25,000 wrong turns");
    assertThat(errors()).hasSize(20);
    assertThat(errors().get(0).getText()).contains("turn-99996", "heard but not chosen");

    byId("more").sendKeys(Keys.ENTER);
    assertThat(browser.switchTo().activeElement()).isEqualTo(errors().get(20));
    byId("cause").sendKeys("never");
    assertThat(texts("error-count")).containsExactly("12,500 of 25,000 wrong turns");
    byId("search").sendKeys("THAI turn-99992");
    assertThat(errors()).singleElement().matches(row -> row.getText().contains("never heard"));
  }

  @Test
  void usersTextStaysText() throws IOException {
    open(40, MARKUP, true);
    assertThat(browser.findElements(By.tagName("img"))).isEmpty();
    assertThat(browser.getTitle()).startsWith(MARKUP);
    assertThat(errors().get(0).getText()).contains("food=" + MARKUP);
    assertThat(byId("breakdown").getText()).contains("food=" + MARKUP);
  }

  @Test
  void fitsANarrowScreen() throws IOException {
    Browser.setWidth(browser, 360);
    open(40, "a".repeat(200), true);
    assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
        .isLessThanOrEqualTo(360);
    Browser.setWidth(browser, 1200);
  }

  @Test
  void aLegendHidesItsCurve() throws IOException {
    open(40, "thai", true);
    WebElement curve = browser.findElement(By.cssSelector("#confidence .columns .series"));
    assertThat(curve.isDisplayed()).isTrue();
    browser.findElement(By.cssSelector("#confidence .columns .legend input")).sendKeys(Keys.SPACE);
    assertThat(curve.isDisplayed()).isFalse();
  }

  @Test
  void withoutReferencesTheConfidencesJudge() throws IOException {
    open(1000, "thai", false);
    assertThat(texts("accepted", "wrong-share")).containsExactly("20.0%", "10.0%");
    assertThat(browser.findElements(By.id("errors"))).isEmpty();
  }

  /** Confidences rise evenly. Every fourth turn is wrong, and every eighth was never heard. */
  private static void open(int size, String food, boolean labelled) throws IOException {
    List<Turn> turns = new ArrayList<>();
    List<Result> results = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      double confidence = (i + 0.5) / size;
      turns.add(
          Turn.builder()
              .id("turn-" + i)
              .prompt(Frame.of(food))
              .nbest(List.of(new Hypothesis("greek"), new Hypothesis(i % 8 == 0 ? "uh" : food)))
              .reference(labelled ? Frame.of("inform", new Concept("food", food)) : null)
              .build());
      Concept found = new Concept("food", i % 4 == 0 ? "greek" : food);
      List<Result.Item> items = List.of(new Result.Item(found, confidence, Action.CONFIRM));
      results.add(
          new Result(Action.CONFIRM, null, confidence, "inform", items, "greek", List.of(), "m"));
    }
    Entry model = new Entry(food, Evaluation.of(turns, results), false, 3, 1000);
    Path page = Files.createTempFile(folder, "report", ".html");
    new Report(food, food, model, model, List.of(model), Policy.of(0.8, 0.3)).write(page);
    browser.get(page.toUri().toString());
  }

  private static WebElement byId(String id) {
    return browser.findElement(By.id(id));
  }

  private static List<String> texts(String... ids) {
    return List.of(ids).stream().map(id -> byId(id).getText()).toList();
  }

  private static List<WebElement> errors() {
    return browser.findElements(By.cssSelector("#error-list li"));
  }
}
