package dev.rehear.it.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rehear.Answer;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Hypothesis;
import dev.rehear.Interpreter;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Reason;
import dev.rehear.Replay;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.ValueList;
import dev.rehear.formats.TurnReader;
import dev.rehear.formats.TurnWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a conversation keeps, for how long, and where. */
class ConversationTest {
  private static final Concept ADA = new Concept("person", "Ada Byron");
  private static final Map<String, List<String>> CONTACTS = Map.of("person", List.of(ADA.value()));
  private static final List<ValueList> LISTS =
      List.of(
          ValueList.of("person", List.of("Anna  Smyth", " Pete Jones", "Mari\u0301a Lopes")),
          ValueList.of("person", List.of("Ann Smith", "Pete\u00a0Jones", "Tom Woo")),
          ValueList.of("person", List.of("Tom Woo")),
          ValueList.of("food", List.of()));

  @Test
  void valuesLastUntilTheLastTurn() {
    Replay replay = Desk.model().newReplay();

    assertThat(knowsAda(replay, call("a").values(CONTACTS))).isTrue();
    assertThat(knowsAda(replay, call("b"))).isFalse();
    assertThat(knowsAda(replay, call("a").last(true).partial(true))).isTrue();
    assertThat(knowsAda(replay, call("a").last(true))).isTrue();
    assertThat(knowsAda(replay, call("a"))).isFalse();
  }

  @Test
  void aFirstTurnForgetsTheConversationOfTheSameName() {
    Replay replay = Desk.model().newReplay();
    replay.interpret(call("a").values(CONTACTS).build());
    replay.interpret(call("b").build());

    assertThat(knowsAda(replay, call("a").first(true))).isFalse();
  }

  @Test
  void todayLastsForTheConversation() {
    Dialogue dialogue = new Dialogue().set(call("a").today(Desk.TODAY).build());

    assertThat(Turn.of(dialogue.set(call("a").build()), new NBest()).today()).isEqualTo(Desk.TODAY);
  }

  @ParameterizedTest
  @MethodSource(Serving.EVERY_METHOD)
  void aLogOfAllThatAHostCanDoReplaysFromItsFile(Model model, @TempDir Path folder)
      throws IOException {
    Random random = new Random(4);
    Interpreter interpreter = model.newInterpreter();
    List<Dialogue> calls = List.of(new Dialogue().id("a"), new Dialogue().id("b"));
    NBest nbest = new NBest();
    List<Turn> log = new ArrayList<>();
    List<Result> live = new ArrayList<>();
    for (Turn turn : Desk.turns(400, 4)) {
      int line = random.nextInt(calls.size());
      Dialogue call = calls.get(line);
      switch (random.nextInt(12)) {
        case 0 -> call.reset().id(line == 0 ? "a" : "b");
        case 1, 2 -> call.addValues(Desk.pick(LISTS, random)).addValues(Desk.pick(LISTS, random));
        default -> {}
      }
      call.set(turn);
      nbest.set(turn);
      switch (random.nextInt(8)) {
        case 0 -> call.today(null).retry();
        case 1, 2, 3 -> call.retry();
        case 4 -> call.retry().refuse("food", Desk.pick(Desk.FOODS, random));
        default -> {}
      }
      if (random.nextInt(4) == 0) {
        live.add(interpreter.peek(call, nbest).toResult());
        log.add(Turn.ofPartial(call, nbest));
      }
      Turn before = Turn.of(call, nbest);
      live.add(interpreter.interpret(call, nbest).toResult());
      assertThat(Turn.of(call, nbest)).isEqualTo(before);
      log.add(before);
    }
    TurnWriter.writeAll(log, folder.resolve("log.jsonl"));

    assertThat(log).anyMatch(turn -> !turn.lists().isEmpty());
    assertThat(Serving.replay(model, TurnReader.readAll(folder.resolve("log.jsonl"))))
        .isEqualTo(live);
  }

  @Test
  void aClientThatCarriesTheStateGetsTheSameResultsFromAnyCopy() {
    Random random = new Random(6);
    Replay keeper = Desk.model().newReplay();
    String state = "";
    for (Turn given : Desk.turns(200, 6)) {
      Turn.Builder turn =
          given.toBuilder()
              .dialogue("a")
              .retry(random.nextBoolean())
              .partial(random.nextInt(5) == 0)
              .last(random.nextInt(9) == 0)
              .values(random.nextInt(9) == 0 ? Map.of("person", LISTS.get(1).values()) : Map.of());
      Result expected = keeper.interpret(turn.build()).toResult();
      Answer answer = Desk.model().newReplay().answer(turn.state(state).build());
      state = answer.state();

      assertThat(answer.result()).isEqualTo(expected);
    }
  }

  @Test
  void aDamagedStateIsRefusedOrServedButNeverCrashes() {
    Replay replay = Desk.model().newReplay();
    String state = replay.answer(call(null).values(CONTACTS).state("").build()).state();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> replay.answer(call(null).state(state.substring(0, 20)).build()))
        .withMessageContaining("'state'");
    for (int at = 0; at < state.length(); at++) {
      String damaged = state.substring(0, at) + '_' + state.substring(at + 1);
      try {
        Result result = replay.answer(call(null).retry(true).state(damaged).build()).result();
        assertThat(result.confidence()).isBetween(0.0, 1.0);
      } catch (IllegalArgumentException refused) {
        assertThat(refused).hasMessageContaining("'state'");
      }
    }
  }

  @Test
  void manyCallsWithManyContactsFitASmallHeap(@TempDir Path folder) throws IOException {
    assertThat(Jvm.run(ConversationTest.class, folder, "-Xmx48m", "-XX:+UseSerialGC"))
        .containsExactly("true", Reason.LIMIT.toString(), "true");
  }

  /** Prints what a recent call remembers, and what becomes of a call with too many contacts. */
  public static void main(String[] arguments) {
    Replay replay = Desk.model().newReplay();
    for (int call = 0; call < 600; call++) {
      replay.interpret(call("call " + call).values(contacts(call, 200)).build());
    }
    System.out.println(knowsAda(replay, call("call 0")));
    System.out.println(
        replay.interpret(call("huge").values(contacts(0, 100_000)).build()).reason());
    System.out.println(knowsAda(replay, call("large").values(contacts(0, 5_000))));
  }

  private static Map<String, List<String>> contacts(int seed, int count) {
    Random random = new Random(seed);
    List<String> names = new ArrayList<>(List.of(ADA.value()));
    IntStream.range(1, count).forEach(i -> names.add(word(random) + " " + word(random)));
    return Map.of("person", names);
  }

  private static String word(Random random) {
    return new String(random.ints(6, 'a', 'z' + 1).toArray(), 0, 6);
  }

  private static Turn.Builder call(String dialogue) {
    return Turn.builder().dialogue(dialogue).nbest(List.of(new Hypothesis("call ada byron")));
  }

  private static boolean knowsAda(Replay replay, Turn.Builder turn) {
    return replay.interpret(turn.build()).toFrame().concepts().contains(ADA);
  }
}
