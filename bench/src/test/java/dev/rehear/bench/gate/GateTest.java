package dev.rehear.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GateTest {
  private static final Budgets BUDGETS = Budgets.above(run(0.4, 0), "here");

  @Test
  void unchangedCodePassesAfterThreeRuns() throws Exception {
    assertThat(actions(0.41, 0.39, 0.9)).isEmpty();
  }

  @Test
  void aNoisyStartIsMeasuredAgain() throws Exception {
    assertThat(actions(0.6, 0.6, 0.4, 0.41, 0.4)).isEmpty();
  }

  @Test
  void aSlowdownOfThirtyPercentFailsWithItsFigures() throws Exception {
    assertThat(actions(0.52, 0.4, 0.52, 0.52, 0.52, 0.52, 0.4, 0.52, 0.52))
        .containsExactly("plain takes 0.520 times the yardstick; its budget is 0.460");
  }

  @Test
  void oneAllocationInAThousandListsFailsOnAnyMachine() throws Exception {
    assertThat(Gate.actions(BUDGETS.on("elsewhere"), () -> run(0.52, 0.016)))
        .containsExactly("plain allocates 0.016 bytes a list; its budget is 0");
  }

  @Test
  void aWorkloadWithoutABudgetFails() {
    assertThat(BUDGETS.breaches(Map.of("new", new Reading(0, 0))))
        .containsExactly("new has no budget");
  }

  @Test
  void theCheckedInFileBudgetsEveryWorkloadWithNoBytes() throws IOException {
    Path file = Path.of(System.getProperty("rehear.root"), "bench", "budgets.txt");
    Budgets budgets = Budgets.parse(Files.readAllLines(file));
    assertThat(budgets.workloads().keySet())
        .containsExactlyElementsOf(Stream.of(Workload.values()).map(Workload::toString).toList());
    assertThat(budgets.workloads().values()).allMatch(most -> most.bytes() == 0);
    assertThat(Budgets.parse(budgets.text().lines().toList())).isEqualTo(budgets);
  }

  @Test
  void aMistypedBudgetIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Budgets.parse(List.of("whole 0,9 0")))
        .withMessageContaining("whole 0,9 0");
  }

  /** Fails if the gate asks for more runs than are given, or for fewer. */
  private static List<String> actions(double... ratios) throws Exception {
    Iterator<Double> runs = DoubleStream.of(ratios).iterator();
    List<String> breaches = Gate.actions(BUDGETS, () -> run(runs.next(), 0));
    assertThat(runs).isExhausted();
    return breaches;
  }

  private static Map<String, Reading> run(double ratio, double bytes) {
    return Map.of("plain", new Reading(ratio, bytes));
  }
}
