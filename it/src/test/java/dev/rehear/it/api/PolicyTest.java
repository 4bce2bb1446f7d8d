package dev.rehear.it.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rehear.Action;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Policy;
import dev.rehear.Reason;
import dev.rehear.Result;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PolicyTest {
  private static final Policy LENIENT = Policy.of(0.5, 0.2);
  private static final String MEAL = "bring me a small thai meal";

  @Test
  void aThresholdIsMetByAConfidenceEqualToIt() {
    double confidence = ask(LENIENT, "what is the phone number").confidence();
    double above = Math.nextUp(confidence);
    Policy policy = Policy.of(0, 0);

    assertThat(
            ask(policy.withAcceptForGoal("ask", confidence), "what is the phone number").action())
        .isEqualTo(Action.ACCEPT);
    assertThat(ask(Policy.of(above, confidence), "what is the phone number").action())
        .isEqualTo(Action.CONFIRM);
    assertThat(ask(Policy.of(above, above), "what is the phone number"))
        .extracting(Result::reason, Result::goal)
        .containsExactly(Reason.UNSURE, "ask");
  }

  @Test
  void moreCanBeAskedOfOneGoal() {
    Policy policy = LENIENT.withAcceptForGoal("cancel", 1);

    assertThat(ask(policy, "cancel the thai food").action()).isEqualTo(Action.CONFIRM);
    assertThat(ask(policy, "i would like thai food").action()).isEqualTo(Action.ACCEPT);
  }

  @Test
  void moreCanBeAskedOfOneConcept() {
    Result result = ask(LENIENT.withAcceptForConcept("size", 1), MEAL);

    assertThat(ask(LENIENT, MEAL).action()).isEqualTo(Action.ACCEPT);
    assertThat(result.action()).isEqualTo(Action.CONFIRM);
    assertThat(result.concepts())
        .extracting(item -> item.concept() + " " + item.action())
        .containsExactlyInAnyOrder("food=thai ACCEPT", "size=S CONFIRM");
  }

  @Test
  void twoValuesAreClarifiedJustWhileTheyCompete() {
    Model model = Desk.model().withPolicy(Policy.of(0.9, 0.4));
    Set<Action> actions = EnumSet.noneOf(Action.class);
    for (double gap = 0.125; gap < 3; gap += 0.125) {
      NBest nbest =
          new NBest().add("a ticket to boston please", 0).add("a ticket to austin please", -gap);
      Result result = Serving.ask(model, "welcome", nbest);
      Result.Alternative rival = result.alternatives().get(0);
      double ratio = rival.confidence() / result.confidence();
      actions.add(result.action());

      if (ratio > 0.5) {
        assertThat(result.action()).isEqualTo(Action.CLARIFY);
        assertThat(result.concepts()).extracting(Result.Item::action).containsOnly(Action.CLARIFY);
        assertThat(result.frame() + " " + rival.frame())
            .contains("travel(to=boston)", "travel(to=austin)");
      } else if (ratio < 0.3) {
        assertThat(result.action()).isNotEqualTo(Action.CLARIFY);
      }
    }
    assertThat(actions).contains(Action.CLARIFY, Action.CONFIRM);
  }

  @ParameterizedTest
  @MethodSource(Serving.EVERY_METHOD)
  void noPolicyAcceptsATurnThatMeansNothing(Model model) {
    assertThat(
            Serving.ask(model.withPolicy(Policy.of(0, 0)), "check", "hang on the dog is barking"))
        .extracting(Result::action, Result::reason)
        .containsExactly(Action.REJECT, Reason.NO_MATCH);
  }

  @Test
  void aMisspelledNameOrAPercentageIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Desk.model().withPolicy(LENIENT.withAcceptForGoal("cancle", 1)))
        .withMessageContainingAll("cancle", "cancel");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Desk.model().withPolicy(LENIENT.withAcceptForConcept("fod", 1)));
    assertThatIllegalArgumentException().isThrownBy(() -> LENIENT.withAccept(90));
    assertThatIllegalArgumentException().isThrownBy(() -> LENIENT.withConfirm(Double.NaN));
  }

  private static Result ask(Policy policy, String text) {
    return Serving.ask(Desk.model().withPolicy(policy), "welcome", text);
  }
}
