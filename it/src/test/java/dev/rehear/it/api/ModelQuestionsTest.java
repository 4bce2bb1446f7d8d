package dev.rehear.it.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.rehear.Interpretation;
import dev.rehear.Model;
import dev.rehear.Policy;
import dev.rehear.Replay;
import dev.rehear.Result;
import dev.rehear.Turn;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What a tool can ask a model, beyond its results. */
class ModelQuestionsTest {
  private final Model model = Desk.model();

  @Test
  void namesTheValuesThatAConceptCanHave() {
    assertThat(model.typeOf("to")).contains("city");
    assertThat(model.closedValues("to")).contains(Set.copyOf(Desk.CITIES));
    assertThat(model.typeOf("phone")).isEmpty();
    assertThat(model.closedValues("phone")).contains(Set.of(""));
    assertThat(model.closedValues("guests")).isEmpty();
  }

  @Test
  void saysWhatAnotherPolicyWouldHaveDone() {
    Policy other = Policy.of(0.99, 0.7).withAcceptForGoal("yes", 0.5);
    Replay own = model.newReplay();
    Replay changed = model.withPolicy(other).newReplay();
    assertThatIllegalStateException().isThrownBy(() -> own.actionUnder(other));
    for (Turn turn : Desk.turns(200, 5)) {
      Interpretation result = own.interpret(turn);
      Result before = result.toResult();
      assertThat(own.actionUnder(other)).isEqualTo(changed.interpret(turn).action());
      assertThat(result.toResult()).isEqualTo(before);
    }
  }
}
