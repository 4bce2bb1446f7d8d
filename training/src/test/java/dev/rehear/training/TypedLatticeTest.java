package dev.rehear.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Lattice;
import dev.rehear.Model;
import dev.rehear.Result;
import dev.rehear.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A model that has never met a recognizer reads a lattice, its posteriors and its Δloop. */
class TypedLatticeTest {
  private static final List<String> SIZES = List.of("small", "large");
  private static final List<String> BREADS = List.of("rye bread", "sourdough", "corn wrap");
  private static final List<String> FILLINGS = List.of("goat cheese", "ham", "smoked trout");
  private static final Domain DOMAIN =
      new Domain(
          Locale.UK,
          Map.of("size", listed(SIZES), "bread", listed(BREADS), "filling", listed(FILLINGS)),
          Map.of("size", "size", "bread", "bread", "filling", "filling"));
  private static final Model MODEL = new Trainer(DOMAIN, Settings.defaults()).train(examples());
  private static final Frame HAM = order(new Concept("bread", "sourdough"), filling("ham"));

  @Test
  void aPathThatFinishesItsValueBeatsOneThatBreaksOff() {
    Lattice lattice = chain("get me sourdough with goat", 6, 0).add(5, 6, "", 0);
    lattice.add(5, 6, "cheese", -2);
    assertThat(interpret(lattice).text()).isEqualTo("get me sourdough with goat cheese");
  }

  @Test
  void aValuesMissingWordIsPutBack() {
    Result result = interpret(chain("get me sourdough with smoked", 5, 0));
    assertThat(result.frame().concepts()).contains(filling("smoked trout"));
  }

  @Test
  void nonsenseDoesNotBeatKnownWordsInANewOrder() {
    Lattice lattice = chain("ham sourdough", 2, 0).add(0, 1, "hand", -3);
    assertThat(interpret(lattice).text()).isEqualTo("ham sourdough");
  }

  @Test
  void theLatticeIsReadThoughTheTurnHasAList() {
    Lattice lattice = chain("get me sourdough with ham", 5, 0);
    Turn.Builder turn = Turn.builder().nbest(List.of(new Hypothesis("get me sourdough with")));
    assertThat(MODEL.newReplay().interpret(turn.lattice(lattice.toGraph()).build()).toFrame())
        .isEqualTo(HAM);
  }

  @Test
  void aCloseRivalInTheLatticeCostsTheAccept() {
    String said = "get me sourdough with ham";
    Result clear = interpret(chain(said, 5, 0).add(4, 5, "goat cheese", -15));
    Result close = interpret(chain(said, 5, 0).add(4, 5, "goat cheese", -0.5));
    assertThat(clear.frame()).isEqualTo(HAM);
    assertThat(clear.action()).isEqualTo(Action.ACCEPT);
    assertThat(close.action()).isNotEqualTo(Action.ACCEPT);
  }

  @Test
  void aLowerLoopNeverRaisesAConfidenceAndAVeryLowOneCostsTheAccept() {
    Result before = interpret(chain("get me sourdough with ham", 5, 2));
    for (double loop = 1.5; loop >= -8; loop -= 0.5) {
      Result after = interpret(chain("get me sourdough with ham", 5, loop));
      assertThat(after.frame()).isEqualTo(HAM);
      assertThat(after.confidence()).isLessThanOrEqualTo(before.confidence());
      for (int i = 0; i < after.concepts().size(); i++) {
        assertThat(after.concepts().get(i).confidence())
            .isBetween(after.confidence(), before.concepts().get(i).confidence());
      }
      before = after;
    }
    assertThat(before.action()).isNotEqualTo(Action.ACCEPT);
  }

  @Test
  void aSentenceFarBelowTheLoopIsRejectedHoweverWellItReads() {
    Lattice lattice = new Lattice().clear(0, 1).addPhone(0, 1, -500);
    lattice.add(0, 1, "get me sourdough with ham", 0, 0, 1, -1100);
    assertThat(interpret(lattice).frame()).isEqualTo(HAM);
    assertThat(interpret(lattice).action()).isEqualTo(Action.REJECT);
  }

  @Test
  void conceptsThatNoExampleCombinesAreStillBelieved() {
    Result result = interpret(chain("get me large sourdough with ham", 6, 0));
    assertThat(result.frame().concepts()).hasSize(3);
    assertThat(result.confidence()).isGreaterThan(0.5);
  }

  private static Result interpret(Lattice lattice) {
    return MODEL.newInterpreter().interpret(new Dialogue(), lattice).toResult();
  }

  /** One path of words of a second each, whose last has this Δloop and the others 0. */
  private static Lattice chain(String text, int end, double lastLoop) {
    Lattice lattice = new Lattice().clear(0, end).addPhone(0, end, -500 * end);
    String[] words = text.split(" ");
    for (int w = 0; w < words.length; w++) {
      double loop = w == words.length - 1 ? lastLoop : 0;
      lattice.add(w, w + 1, words[w], 0, w, w + 1, -500 + 100 * loop);
    }
    return lattice;
  }

  private static List<Turn> examples() {
    List<Turn> examples = new ArrayList<>();
    for (String opening :
        List.of("get me", "i want", "make me", "can i have", "i would like", "one", "just")) {
      for (String closing : List.of("", " please", " to go")) {
        int n = examples.size() / 3;
        Concept size = new Concept("size", SIZES.get(n % 2));
        Concept bread = new Concept("bread", BREADS.get(n % 3));
        Concept filling = filling(FILLINGS.get(n / 3 % 3));
        examples.add(typed(opening + " %s with %s" + closing, bread, filling));
        examples.add(typed(opening + " %s %s" + closing, size, bread));
        examples.add(typed(opening + " %s" + closing, bread));
      }
    }
    return examples;
  }

  private static Turn typed(String template, Concept... concepts) {
    Object[] values = Stream.of(concepts).map(Concept::value).toArray();
    return Turn.builder().transcript(template.formatted(values)).reference(order(concepts)).build();
  }

  private static Frame order(Concept... concepts) {
    return Frame.of("order", concepts);
  }

  private static Concept filling(String value) {
    return new Concept("filling", value);
  }

  private static Domain.Listed listed(List<String> values) {
    return Domain.Listed.of(values.toArray(String[]::new));
  }
}
