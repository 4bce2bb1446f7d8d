package dev.rehear.training;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.rehear.Buffers;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Interpreter;
import dev.rehear.Lattice;
import dev.rehear.Model;
import dev.rehear.Reason;
import dev.rehear.Result;
import dev.rehear.Snapshots;
import dev.rehear.Turn;
import dev.rehear.WordGraph;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.LatticeLister;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;
import dev.rehear.training.corpus.BestPaths;
import dev.rehear.training.corpus.LatticeOptions;
import dev.rehear.training.corpus.Options;
import dev.rehear.training.corpus.TrainingCorpus;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Trains on lattices in which "thai" and "two" sound alike, and only the prompt tells which. */
class LatticeTrainingTest {
  private static final Domain DOMAIN =
      new Domain(
          Locale.UK,
          Map.of("food", Domain.Listed.of("thai", "greek")),
          Map.of("food", "food", "guests", "number"));
  private static final List<Model> MODELS =
      new Trainer(DOMAIN, Settings.defaults())
          .train(
              turns(),
              List.of(Settings.defaults(), Settings.defaults().withOption("lattice", "off")));
  private static final TrainingCorpus CORPUS = TrainingCorpus.of(DOMAIN, turns(), 1, advice -> {});
  private static final Frame THAI = Frame.of("inform", new Concept("food", "thai"));

  private final Interpreter interpreter = MODELS.get(0).newInterpreter();
  private final Dialogue dialogue = new Dialogue();
  private final Lattice lattice = new Lattice();

  @Test
  void listedAndGrammarValuesAreDrawnFromBehindManyRewordings() {
    lattice.clear(0, 2).add(0, 1, "tie", 0).add(0, 1, "thai", -4).add(0, 1, "ninety", -5);
    for (int i = 0; i < 20; i++) {
      lattice.add(1, 2, "um".repeat(i + 1), -i / 10.0);
    }
    assertThat(drawn("", Map.of())).hasSize(14).endsWith("thai um", "ninety um");
    assertThat(drawn("", Map.of("lattice", "standard"))).allMatch(text -> text.startsWith("tie"));
    assertThat(drawn("", Map.of("lattice", "structured"))).hasSize(12).contains("ninety umum");
  }

  @Test
  void boostingPutsFirstWhatThePromptExpects() {
    lattice.clear(0, 1).add(0, 1, "tie", 0).add(0, 1, "two", -0.01).add(0, 1, "thai", -0.02);
    assertThat(drawn("ask_food", Map.of())).containsExactly("thai", "tie", "two");
    assertThat(drawn("ask_guests", Map.of())).containsExactly("two", "tie", "thai");
    assertThat(drawn("unheard_of", Map.of())).containsExactly("tie", "two", "thai");
    assertThat(drawn("ask_food", Map.of("lattice-boost", "0"))).startsWith("tie", "two");
  }

  @Test
  void aLoggedLatticeReplaysToTheSameResult() {
    fill(lattice, new Random(1), "thai", "two");
    dialogue.prompt("ask_food");
    Result live = interpreter.interpret(dialogue, lattice).toResult();
    Turn logged = Turn.of(dialogue, lattice);
    assertThat(live.frame()).isEqualTo(THAI);
    assertThat(MODELS.get(0).newReplay().interpret(logged).toResult()).isEqualTo(live);
  }

  @Test
  void aTurnsOwnListServesWhenTheLatticeIsOffOrHasNoPath() {
    Turn both =
        Turn.builder()
            .nbest(List.of(new Hypothesis("thai please")))
            .lattice(lattice.clear(0, 1).add(0, 1, "greek please", 0).toGraph())
            .build();
    Turn pathless = both.toBuilder().lattice(new WordGraph(0, 1, List.of())).build();
    assertThat(text(MODELS.get(0), both)).isEqualTo("greek please");
    assertThat(text(MODELS.get(1), both)).isEqualTo("thai please");
    assertThat(text(MODELS.get(0), pathless)).isEqualTo("thai please");
  }

  @Test
  void aModelThatNeverSawALatticeReadsOne() {
    List<Turn> lists =
        turns().stream()
            .map(turn -> BestPaths.addTo(turn).toBuilder().lattice(null).build())
            .toList();
    Model model = new Trainer(DOMAIN, Settings.defaults()).train(lists);
    fill(lattice, new Random(1), "thai", "two");
    dialogue.prompt("ask_food");
    assertThat(model.newInterpreter().interpret(dialogue, lattice).toFrame()).isEqualTo(THAI);
  }

  @Test
  void aCycleIsPastALimitAndAnEmptyLatticeIsSilence() {
    lattice.clear(0, 1).add(0, 1, "thai", 0).add(1, 0, "thai", 0);
    assertThat(interpreter.interpret(dialogue, lattice).reason()).isEqualTo(Reason.LIMIT);
    assertThat(interpreter.interpret(dialogue, lattice.clear(0, 1)).reason())
        .isEqualTo(Reason.NO_INPUT);
  }

  @Test
  void readingALatticeAllocatesNothingOnceWarm() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Evidence evidence = new Evidence(lexicon(Map.of()));
    Turn turn = turns().get(0);
    Context context = Buffers.fill(new Context(), turn);
    Input input = new Input();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      evidence.read(context, Buffers.fill(input, turn));
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }

  private List<String> drawn(String prompt, Map<String, String> options) {
    Map<String, String> unphrased = new HashMap<>(options);
    unphrased.put("lattice-phrasing", "0");
    Lexicon lexicon = lexicon(unphrased);
    Input input = Buffers.fill(new Input(), Turn.builder().lattice(lattice.toGraph()).build());
    int number = lexicon.schema().prompts().indexOf(prompt);
    return Snapshots.hypotheses(new LatticeLister(lexicon).draw(input, number)).stream()
        .map(Hypothesis::text)
        .toList();
  }

  private static Lexicon lexicon(Map<String, String> options) {
    return CORPUS.with(LatticeOptions.of(new Options(options), "mixed")).lexicon();
  }

  private static String text(Model model, Turn turn) {
    return model.newReplay().interpret(turn).toResult().text();
  }

  private static List<Turn> turns() {
    String[][] kinds = {
      {"ask_food", "food", "thai", "thai", "two"},
      {"ask_food", "food", "greek", "greek", "three"},
      {"ask_guests", "guests", "2", "two", "thai"},
      {"ask_guests", "guests", "4", "four", "for"}
    };
    Random random = new Random(0);
    List<Turn> turns = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      String[] kind = kinds[i % kinds.length];
      turns.add(
          Turn.builder()
              .prompt(Frame.of(kind[0]))
              .lattice(fill(new Lattice(), random, kind[3], kind[4]).toGraph())
              .phones(List.of(new Turn.Phone(0, 0.8, -70)))
              .reference(Frame.of("inform", new Concept(kind[1], kind[2])))
              .transcript(kind[3] + " please")
              .build());
    }
    return turns;
  }

  private static Lattice fill(Lattice into, Random random, String said, String alike) {
    return into.clear(0, 2)
        .add(0, 1, said, 0, 0, 0.4, -40)
        .add(0, 1, alike, random.nextGaussian() - 0.5, 0, 0.4, -41)
        .add(1, 2, "please", 0, 0.4, 0.8, -40)
        .add(1, 2, "<sil>", -3 * random.nextDouble(), 0.4, 0.8, -44)
        .addPhone(0, 0.8, -70);
  }
}
