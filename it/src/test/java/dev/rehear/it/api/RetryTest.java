package dev.rehear.it.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Frame;
import dev.rehear.Interpreter;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Reason;
import dev.rehear.Result;
import dev.rehear.Turn;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Several tries at one question, and values that the caller has turned down. */
class RetryTest {
  private static final Frame GREEK = Frame.of("order", new Concept("food", "greek"));

  private final Dialogue dialogue = new Dialogue().prompt("ask_food");
  private Interpreter interpreter = Desk.model().newInterpreter();

  @Test
  void aValueThatBothTriesHoldBeatsEachOnesFavourite() {
    assertThat(say("thai please", "greek please").frame()).isNotEqualTo(GREEK);
    dialogue.retry();

    assertThat(say("french please", "greek please").frame()).isEqualTo(GREEK);
    assertThat(say("french please", "greek please").frame()).isNotEqualTo(GREEK);
  }

  @Test
  void eachTryMayBringOneOfTheValues() {
    dialogue.prompt("welcome");
    say("a train from paris to blorp", "a train from paris to snarf");
    dialogue.retry();

    assertThat(say("a train from blorp to berlin", "a train from snarf to berlin").frame())
        .isEqualTo(Frame.of("travel", new Concept("from", "paris"), new Concept("to", "berlin")));
  }

  @ParameterizedTest
  @MethodSource(Serving.EVERY_METHOD)
  void aCallerWhoPlainlySaysSomethingElseIsBelieved(Model model) {
    interpreter = model.newInterpreter();
    say("thai please");
    dialogue.retry();

    assertThat(say("greek please").frame()).isEqualTo(GREEK);
  }

  @ParameterizedTest
  @MethodSource(Serving.EVERY_METHOD)
  void aSilentTryKeepsTheEarlierFrameAndIsRejected(Model model) {
    interpreter = model.newInterpreter();
    say("greek please");
    dialogue.retry();
    Result silent = say();

    assertThat(silent.frame()).isEqualTo(GREEK);
    assertThat(silent.reason()).isEqualTo(Reason.NO_INPUT);
  }

  @Test
  void whatOnlyAnEarlierTrySaidIsNeverAccepted() {
    interpreter = Desk.model().withPolicy(Desk.model().policy().withAccept(0.1)).newInterpreter();
    dialogue.prompt("check").mention("food", "thai");
    say("yes");
    dialogue.retry();
    Result result = say("hang on the dog is barking");

    assertThat(result.goal()).isEqualTo("yes");
    assertThat(result.action()).isNotEqualTo(Action.ACCEPT);
  }

  @Test
  void anEarlierTryDoesNotQuellADoubt() {
    Result alone = say("not thai");
    say("thai please");
    dialogue.retry().settle("");

    assertThat(say("not thai")).isEqualTo(alone);
  }

  @Test
  void theTriesOutlastAConfirmationAndAChangeOfModel() {
    say("thai please", "greek please");
    dialogue.prompt("check").mention("food", "thai");
    say("no");
    interpreter = Desk.models().get(Desk.models().size() - 1).newInterpreter();
    dialogue.prompt("ask_food").retry().refuse("food", "thai");

    assertThat(say("french please", "greek please").frame()).isEqualTo(GREEK);
  }

  @Test
  void aRefusalPromotesTheNextValueForOneTurn() {
    dialogue.refuse("food", "THAI");

    assertThat(say("thai please", "greek please").frame()).isEqualTo(GREEK);
    assertThat(say("thai please", "greek please").frame()).isNotEqualTo(GREEK);
  }

  @Test
  void aRefusedValueThatIsSaidAgainAcceptsNothingInItsPlace() {
    dialogue.refuse("food", "thai");

    assertThat(say("thai please").action()).isEqualTo(Action.REJECT);
  }

  @ParameterizedTest
  @MethodSource(Serving.EVERY_METHOD)
  void aRefusedValueIsInNoResult(Model model) {
    interpreter = model.newInterpreter();
    NBest nbest = new NBest();
    int refusals = 0;
    for (Turn turn : Serving.mixedTurns(60, 3)) {
      List<Concept> refused =
          interpreter.interpret(dialogue.set(turn), nbest.set(turn)).toFrame().concepts();
      dialogue.set(turn.toBuilder().retry(refusals % 2 == 0).refused(refused).build());
      refusals += refused.size();
      Result partial = interpreter.peek(dialogue, nbest).toResult();
      for (Result result : List.of(partial, interpreter.interpret(dialogue, nbest).toResult())) {
        assertThat(result.confidence()).isBetween(0.0, 1.0);
        assertThat(frames(result).flatMap(f -> f.concepts().stream())).noneMatch(refused::contains);
      }
    }
    assertThat(refusals).isGreaterThan(30);
  }

  private static Stream<Frame> frames(Result result) {
    return Stream.concat(
        Stream.of(result.frame()), result.alternatives().stream().map(Result.Alternative::frame));
  }

  private Result say(String... hypotheses) {
    NBest nbest = new NBest();
    for (int rank = 0; rank < hypotheses.length; rank++) {
      nbest.add(hypotheses[rank], -0.5 * rank);
    }
    return interpreter.interpret(dialogue, nbest).toResult();
  }
}
