package dev.rehear.it.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.it.Project;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The way from a bad figure to its turns, and from those to the fix. */
class TurnsPageIT extends PageTestBase {
  private final Evaluation evaluation = Hotel.evaluation(Hotel.MODEL);

  @BeforeEach
  void openTheReport() throws IOException {
    open(Hotel.report());
  }

  @Test
  void blamesEachErrorOnWhoeverCanMendIt() {
    assertThat(openRow("causes", "value not in its list"))
        .containsExactlyInAnyOrder("unlisted-1", "unlisted-2");
    assertThat(openRow("causes", "label never taught"))
        .containsExactlyInAnyOrder("untaught", "markup");
    assertThat(openRow("causes", "heard but not chosen")).contains("in-lattice", "mislabelled");
    assertThat(openRow("causes", "never heard")).contains("in-no-list", "made-up", "missed-1");
    assertThat(textsOf("#turn-list [data-field=verdict]")).containsOnly("never heard");
  }

  @Test
  void ranksWhatToDo() {
    assertThat(textsOf("#remedies td").stream().map(turns -> -Integer.parseInt(turns))).isSorted();
    assertThat(openRow("remedies", "Add to the list 'city': Zürich (2)"))
        .containsExactlyInAnyOrder("unlisted-1", "unlisted-2", "markup");
    assertThat(openRow("remedies", "Add examples of the goal 'complain': training had 2"))
        .containsExactly("rare-goal");
    assertThat(openRow("remedies", "Add examples of 'wake'")).containsExactly("untaught");
    assertThat(openRow("remedies", "The goals 'cost' and 'price' overlap"))
        .isSubsetOf(ids(evaluation, turn -> turn.turn().transcript().startsWith("how much")));
    assertThat(openRow("remedies", "Check these labels")).contains("mislabelled");
    assertThat(openRow("remedies", "The recognizer keeps missing 'ghent'"))
        .containsExactlyInAnyOrder("missed-1", "missed-2");
  }

  @Test
  void aGoalsOrConceptsRowOpensExactlyItsTurns() {
    assertThat(openRow("by-goal", "cancel"))
        .containsExactlyInAnyOrderElementsOf(
            ids(evaluation, turn -> turn.reference().goal().equals("cancel")));

    row("by-concept", "room").findElements(By.tagName("a")).get(2).sendKeys(Keys.ENTER);
    assertThat(listedIds())
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(
            ids(evaluation, turn -> !rooms(turn.reference()).equals(rooms(turn.result().frame()))));
  }

  @Test
  void everyRowOfEveryTableOpensAsManyTurnsAsItCounts() {
    List<String> shown =
        strings(
            """
            return [...document.querySelectorAll("tbody tr")].map((row) => {
              row.lastElementChild.click();
              return parseInt(document.getElementById("turn-count").textContent);
            });
            """);
    List<String> counted =
        strings(
            """
            return [...document.querySelectorAll("tbody tr")].map((row) =>
              row.querySelector("td:not(.words)").textContent);
            """);
    assertThat(shown).hasSizeGreaterThan(50).isEqualTo(counted);
  }

  @Test
  void backReturnsToTheRowAndToTheTurnsThatWereShown() {
    openRow("by-goal", "wake");
    browser.navigate().back();
    assertThat(find("#turn-count").getText()).isEqualTo(Hotel.TEST.size() + " turns");
    assertThat(
            browser.executeScript(
                "const top = arguments[0].getBoundingClientRect().top;"
                    + "return top >= 0 && top < innerHeight",
                row("by-goal", "wake")))
        .isEqualTo(true);
    browser.navigate().forward();
    assertThat(find("#turn-count").getText()).isEqualTo("1 turn: goal wake");
  }

  @Test
  void findsAnyTurnWhateverItsAccentsOrQuotes() {
    String right = ids(evaluation, Outcome::isRight).get(0);
    assertThat(search(right)).first().isEqualTo(right);
    for (String query : List.of("l'hotel \"creme\" LODZ", "l’Hôtel", "«Cre\u0300me»")) {
      assertThat(search(query)).as(query).containsExactly("accents");
    }
    assertThat(search("city=zurich")).containsExactlyInAnyOrder("unlisted-1", "unlisted-2");
  }

  @Test
  void wrongTurnsComeFirstTheSurestOnTop() {
    assertThat(listedIds())
        .hasSameSizeAs(Hotel.TEST)
        .startsWith(evaluation.errors().stream().map(e -> e.turn().id()).toArray(String[]::new));
  }

  @Test
  void aTurnOpensToWhatExplainPrints() throws IOException {
    search("call-252");
    List<String> rows = explainFirstTurn();
    String printed =
        Project.rehear(Hotel.FOLDER, "explain --model good.rehear --id call-252 test.jsonl");
    assertThat(textsOf(".explanation h3")).hasSize(4).allMatch(printed::contains);
    assertThat(printed.lines().map(TurnsPageIT::squeezed).collect(Collectors.toList()))
        .containsSubsequence(rows.stream().map(TurnsPageIT::squeezed).toList());
  }

  @Test
  void usersTextStaysText() {
    search("markup");
    assertThat(explainFirstTurn()).anyMatch(row -> row.contains(Hotel.MARKUP));
    assertThat(find("#turn-list summary").getText()).contains("city=" + Hotel.MARKUP);
    assertThat(textsOf("#by-goal th")).contains(Hotel.MARKUP);
    assertThat(findAll("img")).isEmpty();
  }

  private static List<Concept> rooms(Frame frame) {
    return frame.concepts().stream().filter(concept -> concept.name().equals("room")).toList();
  }

  private static String squeezed(String line) {
    return line.strip().replaceAll(" +", " ");
  }
}
