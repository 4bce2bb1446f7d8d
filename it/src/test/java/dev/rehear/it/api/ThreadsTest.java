package dev.rehear.it.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Dialogue;
import dev.rehear.Interpretation;
import dev.rehear.Interpreter;
import dev.rehear.InterpreterPool;
import dev.rehear.Model;
import dev.rehear.NBest;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** No thread ever gets another caller's values. */
@Timeout(60)
class ThreadsTest {
  @Test
  void twoThreadsInOneInterpreterGetTheirOwnResultsOrAnException() throws Exception {
    Interpreter shared = Desk.model().newInterpreter();
    AtomicInteger caught = new AtomicInteger();
    eachOrders(
        Desk.FOODS.subList(0, 2),
        food -> {
          while (caught.get() < 1000) {
            try {
              assertOrders(food, shared.interpret(question(), answer(food)));
            } catch (ConcurrentModificationException e) {
              caught.incrementAndGet();
            }
          }
        });

    assertOrders("thai", shared.interpret(question(), answer("thai")));
  }

  @Test
  void anotherThreadsTurnDoesNotOverwriteAResultThatIsStillBeingRead() {
    Interpreter shared = Desk.model().newInterpreter();
    Interpretation mine = shared.interpret(question(), answer("thai"));
    Interpretation theirs =
        CompletableFuture.supplyAsync(() -> shared.interpret(question(), answer("greek"))).join();

    assertOrders("thai", mine);
    assertOrders("greek", theirs);
  }

  @Test
  void aPoolServesMoreThreadsThanItHasInterpretersThroughSwaps() throws Exception {
    List<Model> models = List.of(Desk.model(), Desk.models().get(Desk.models().size() - 1));
    InterpreterPool pool = new InterpreterPool(models.get(0), 2);
    Set<String> used = ConcurrentHashMap.newKeySet();
    eachOrders(
        Desk.FOODS,
        food -> {
          Interpretation result = new Interpretation();
          for (int turn = 1; turn <= 3000; turn++) {
            assertOrders(food, pool.interpret(question(), answer(food), result));
            used.add(result.model());
            if (turn % 500 == 0) {
              pool.swap(models.get(turn / 500 % 2));
            }
          }
        });

    assertThat(used).containsOnly(models.get(0).fingerprint(), models.get(1).fingerprint());
  }

  private static void eachOrders(List<String> foods, Consumer<String> caller) throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(foods.size());
    try {
      List<Callable<Object>> callers =
          foods.stream().map(food -> Executors.callable(() -> caller.accept(food))).toList();
      for (Future<Object> done : threads.invokeAll(callers)) {
        done.get();
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private static Dialogue question() {
    return new Dialogue().prompt("ask_food");
  }

  private static NBest answer(String food) {
    return new NBest().add(food + " please");
  }

  private static void assertOrders(String food, Interpretation result) {
    assertThat(result.toFrame()).hasToString("order(food=" + food + ")");
  }
}
