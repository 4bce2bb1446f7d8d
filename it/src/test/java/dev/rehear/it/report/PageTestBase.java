package dev.rehear.it.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.training.Evaluation;
import dev.rehear.training.Outcome;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/** What a reader does with a report, in a real browser. */
abstract class PageTestBase {
  static ChromeDriver browser;

  @BeforeAll
  static void startBrowser() throws IOException {
    browser = Browser.shared();
  }

  @AfterEach
  void nothingFailedOrWasFetched() {
    assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
        .isEqualTo(0L);
  }

  static void open(Hotel.Run run) {
    open(run, 1200);
  }

  static void open(Hotel.Run run, int width) {
    Browser.setWidth(browser, width);
    browser.get("about:blank"); // or the same address would keep the last test's state
    browser.get(run.page().toUri().toString());
  }

  static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  static List<WebElement> findAll(String selector) {
    return browser.findElements(By.cssSelector(selector));
  }

  static List<String> texts(String... ids) {
    return Arrays.stream(ids).map(id -> find("#" + id).getText()).toList();
  }

  /** The text of all that a selector finds, in one call. */
  static List<String> textsOf(String selector) {
    return strings(
        "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector);
  }

  static List<String> strings(String script, Object... arguments) {
    return ((List<?>) browser.executeScript(script, arguments))
        .stream().map(String::valueOf).toList();
  }

  /** The row of a table whose name starts with these words. */
  static WebElement row(String table, String name) {
    List<String> names = textsOf("#" + table + " tbody th");
    assertThat(names).as(table).anyMatch(each -> each.startsWith(name));
    String found = names.stream().filter(each -> each.startsWith(name)).findFirst().orElseThrow();
    return findAll("#" + table + " tbody tr").get(names.indexOf(found));
  }

  /** Follows a row's name, and gives the ids of the turns that it opens. */
  static List<String> openRow(String table, String name) {
    row(table, name).findElement(By.tagName("a")).sendKeys(Keys.ENTER);
    return listedIds();
  }

  static List<String> search(String query) {
    find("#search").sendKeys(Keys.chord(Keys.CONTROL, "a"), query);
    return listedIds();
  }

  /** The ids of all the turns in the list, after asking for more until there are none. */
  static List<String> listedIds() {
    browser.executeScript(
        "const more = document.getElementById('more'); while (!more.hidden) more.click()");
    return textsOf("#turn-list [data-field=id]");
  }

  /** Opens the first turn of the list, and gives the rows of its tables once they are there. */
  static List<String> explainFirstTurn() {
    find("#turn-list summary").sendKeys(Keys.ENTER);
    browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(20));
    find(".explanation tr");
    browser.manage().timeouts().implicitlyWait(Duration.ZERO);
    return strings(
        """
        return [...document.querySelectorAll(".explanation tr")]
          .map((row) => [...row.cells].map((cell) => cell.textContent).join(" "));
        """);
  }

  static List<String> ids(Evaluation evaluation, Predicate<Outcome> wanted) {
    return evaluation.outcomes().stream().filter(wanted).map(each -> each.turn().id()).toList();
  }
}
