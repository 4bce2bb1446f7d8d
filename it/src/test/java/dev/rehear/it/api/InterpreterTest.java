package dev.rehear.it.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Dialogue;
import dev.rehear.Explanation;
import dev.rehear.Interpretation;
import dev.rehear.Interpreter;
import dev.rehear.Lattice;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.core.pipeline.frames.Column;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The ways to hand over a turn, and to get its result. */
class InterpreterTest {
  private final Interpreter interpreter = Desk.model().newInterpreter();
  private final Dialogue dialogue = new Dialogue().prompt("welcome");
  private final NBest nbest = new NBest();

  @ParameterizedTest
  @MethodSource(Serving.EVERY_METHOD)
  void peekingLeavesTheDialogueAsItIs(Model model) {
    List<Turn> turns =
        Desk.turns(60, 7).stream().map(turn -> turn.toBuilder().dialogue("one").build()).toList();
    List<Result> expected = Serving.replay(model, turns);
    Interpreter peeking = model.newInterpreter();
    for (int i = 0; i < turns.size(); i++) {
      peeking.peek(dialogue.set(turns.get(i)), nbest.clear().add("cancel the thai"));
      nbest.set(turns.get(i));

      peeking.peek(dialogue, nbest);
      assertThat(peeking.interpret(dialogue, nbest).toResult()).isEqualTo(expected.get(i));
    }
  }

  @Test
  void settlingReplacesThePreviousGoal() {
    Result remembered = afterAnOrder(null);

    assertThat(afterAnOrder("order")).isEqualTo(remembered);
    assertThat(afterAnOrder("cancel").confidence()).isNotEqualTo(remembered.confidence());
  }

  @Test
  void aResultThatTheCallerOwnsOutlivesLaterTurns() {
    Interpretation mine = new Interpretation();
    nbest.add(new StringBuilder("a table for twenty one people"));
    assertThat(interpreter.interpret(dialogue, nbest, mine)).isSameAs(mine);
    Result before = mine.toResult();

    interpreter.interpret(dialogue, nbest.clear().add("a table for ninety people"));

    assertThat(mine.toResult()).isEqualTo(before);
    assertThat(mine.valueIs(mine.indexOf("guests"), "21")).isTrue();
    assertThat(mine.indexOf("food")).isEqualTo(-1);
  }

  @Test
  void bytesIdsAndBuffersGiveWhatStringsGive() {
    String text = "i would like thai food café 😀";
    Result expected = interpreter.peek(dialogue, nbest.add(text, -1)).toResult();
    byte[] bytes = ("##" + text + "##").getBytes(UTF_8);
    List<String> symbols = List.of("😀", "café", "food", "thai", "like", "would", "i");
    int[] ids = {0, 6, 5, 4, 99, 3, 2, 1, 0, 0};
    StringBuilder buffer = new StringBuilder(text);
    NBest copied = new NBest().add(buffer, -1);
    buffer.setLength(0);

    assertThat(
            List.of(
                new NBest().addUtf8(bytes, 2, bytes.length - 4, -1),
                new NBest().addIds(symbols, ids, 1, 8, -1),
                copied))
        .extracting(list -> interpreter.peek(dialogue, list).toResult())
        .containsOnly(expected);
  }

  @Test
  void explainsALatticeAsItInterpretsIt() {
    Lattice lattice = new Lattice().clear(0, 2).add(0, 1, "thai", -1).add(1, 2, "food", 0);

    Explanation explanation = interpreter.explain(dialogue, lattice);

    assertThat(explanation.list().get(0).text()).isEqualTo("thai food");
    assertThat(explanation.result()).isEqualTo(interpreter.interpret(dialogue, lattice).toResult());
  }

  @Test
  void theColumnsThatAModelFileNamesAreThoseThatAreFilled() {
    Explanation explanation = interpreter.explain(dialogue, nbest.add("thai food"));

    assertThat(explanation.candidates().get(0).columns().keySet())
        .containsExactlyElementsOf(
            Column.names(Column.OF_FRAMES.stream().filter(c -> !c.needsTagger()).toList()));
  }

  private Result afterAnOrder(String settled) {
    interpreter.interpret(
        dialogue.reset().prompt("welcome"), nbest.clear().add("i would like thai food"));
    if (settled != null) {
      dialogue.settle(settled);
    }
    nbest.clear().add("yet", 0).add("know", -0.125);
    return interpreter.interpret(dialogue.prompt("check"), nbest).toResult();
  }
}
