package dev.rehear.training.open;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.text.Words;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;
import dev.rehear.features.values.open.GoalWeights;
import dev.rehear.features.values.open.Levels;
import dev.rehear.features.values.open.SpanLattice;
import dev.rehear.features.values.open.SpanScores;
import dev.rehear.features.values.open.SpanSearch;
import dev.rehear.features.values.open.SpanWeights;
import dev.rehear.features.values.open.Tags;
import dev.rehear.features.vectors.WordClasses;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.open.SpanGradient.Mark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.util.DoubleComparator;
import org.junit.jupiter.api.Test;

/** The lattice, its search and its gradient, against a list of every marking. */
class SpanLatticeTest {
  private static final Lexicon LEXICON = lexicon();

  private int slots = 2;
  private SpanScores scores;
  private GoalWeights goal;
  private SpanLattice lattice;

  @Property(tries = 40, seed = "1")
  void theSearchFindsEveryLikelyMarkingWithItsProbability(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int words) {
    read(seed, words, 0.4f);
    double floor = 0.01;
    List<Double> expected =
        markings(0).stream().map(this::probability).filter(p -> p > floor).sorted().toList();

    List<Double> found = search(floor).stream().sorted().toList();

    assertThat(found).hasSameSizeAs(expected);
    for (int i = 0; i < found.size(); i++) {
      assertThat(found.get(i)).isCloseTo(expected.get(i), within(1e-4));
    }
  }

  @Property(tries = 40, seed = "2")
  void theGradientIsTheCellsUsedLessThoseExpected(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int words) {
    read(seed, words, 0.4f);
    List<List<Mark>> markings = markings(0);
    List<Mark> right = markings.get(Math.floorMod(seed, markings.size()));
    double[] expected = new double[scores.cells()];
    cells(right).forEach(cell -> expected[cell]++);
    for (List<Mark> marking : markings) {
      double probability = probability(marking);
      cells(marking).forEach(cell -> expected[cell] -= probability);
    }

    float[] gradient = SpanGradient.of(scores, lattice, right);

    for (int cell = 0; cell < expected.length; cell++) {
      assertThat((double) gradient[cell]).isCloseTo(expected[cell], within(1e-3));
    }
  }

  @Property(tries = 40, seed = "3")
  void leavingOutNegligibleSpansKeepsTheLikelyMarkings(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int words) {
    read(seed, words, 2);
    double likeliest = Collections.max(search(1e-3));

    lattice = new SpanLattice(scores, 1e-4);
    lattice.read(goal);

    assertThat(Collections.max(search(1e-3))).isCloseTo(likeliest, within(0.01));
  }

  @Test
  void aLongHypothesisWithLargeWeightsDoesNotOverflow() {
    read(3, 1000, 2);

    assertThat(lattice.total(0, scores.start(), true)).isFinite().isPositive();
  }

  /** These weights are large enough for the totals to be scaled. */
  @Property(tries = 20, seed = "4")
  void scalingTheTotalsChangesNoProbability(@ForAll long seed) {
    read(seed, 5, 5);
    List<List<Mark>> markings = markings(0);
    double likeliest = probability(Collections.max(markings, Comparator.comparing(this::weight)));

    assertThat(Collections.max(search(1e-3))).isCloseTo(likeliest, within(1e-4));
  }

  @Test
  void moreSlotsThanALongHasBitsAreAllWeighed() {
    slots = Long.SIZE + 3;
    read(5, 1, 0.4f);
    List<Double> expected = markings(0).stream().map(this::probability).toList();

    assertThat(search(0))
        .usingElementComparator(new DoubleComparator(1e-6))
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  private void read(long seed, int words, float spread) {
    Evidence evidence = new Evidence(LEXICON);
    Input input = new Input();
    input.list().add("word ".repeat(words), Double.NaN, Double.NaN);
    evidence.read(new Context(), input);
    Tags tags =
        new Tags(
            Collections.nCopies(slots, new int[] {0}),
            List.of(IntStream.range(0, slots).toArray()));
    scores = new SpanScores(evidence, tags, new RandomWeights(new Random(seed), spread, slots));
    lattice = new SpanLattice(scores, 0);
    scores.begin(0);
    goal = new GoalWeights(scores);
    scores.readHypothesis(0);
    lattice.read(goal);
  }

  private List<Double> search(double floor) {
    List<Double> probabilities = new ArrayList<>();
    SpanSearch.Visitor visitor =
        new SpanSearch.Visitor() {
          @Override
          public long span(long before, int from, int to, int slot, double probability) {
            return 1;
          }

          @Override
          public void end(long spans, double probability) {
            probabilities.add(probability);
          }
        };
    new SpanSearch(scores, lattice, visitor).run(floor);
    return probabilities;
  }

  private List<List<Mark>> markings(int start) {
    List<List<Mark>> all = new ArrayList<>(List.of(List.of()));
    for (int from = start; from < scores.size(); from++) {
      for (int to = from + 1; to <= scores.size(); to++) {
        for (int slot = 0; slot < slots; slot++) {
          for (List<Mark> rest : markings(to)) {
            List<Mark> marking = new ArrayList<>(List.of(new Mark(from, to, slot)));
            marking.addAll(rest);
            all.add(marking);
          }
        }
      }
    }
    return all;
  }

  private double probability(List<Mark> marking) {
    return weight(marking) / markings(0).stream().mapToDouble(this::weight).sum();
  }

  private double weight(List<Mark> marking) {
    return Math.exp(cells(marking).stream().mapToInt(scores::level).sum() * Levels.STEP);
  }

  /** The cells whose sum is a marking's score. */
  private List<Integer> cells(List<Mark> marking) {
    List<Integer> cells = new ArrayList<>();
    Mark last = new Mark(0, 0, scores.start());
    for (Mark mark : marking) {
      cells.add(scores.transition(last.slot(), mark.slot()));
      if (mark.from() == last.to()) {
        cells.add(scores.transition(last.slot(), mark.slot()) + SpanScores.ADJACENT);
      }
      addCells(mark.from(), mark.to(), mark.slot(), cells);
      last = mark;
    }
    if (!marking.isEmpty()) {
      cells.add(scores.turn(last.slot()) + SpanScores.FINAL);
    }
    return cells;
  }

  private void addCells(int from, int to, int slot, List<Integer> cells) {
    cells.add(scores.length(to - from, slot));
    cells.add(scores.turn(slot));
    cells.add(scores.word(from, slot) + SpanScores.FIRST);
    cells.add(scores.word(to - 1, slot) + SpanScores.LAST);
    IntStream.range(from, to).forEach(w -> cells.add(scores.word(w, slot) + SpanScores.INSIDE));
    IntStream.range(0, SpanScores.WORDS_BEFORE)
        .forEach(i -> cells.add(scores.word(from - 1 - i, slot) + SpanScores.BEFORE + i));
    IntStream.range(0, SpanScores.WORDS_AFTER)
        .forEach(i -> cells.add(scores.word(to + i, slot) + SpanScores.AFTER + i));
    IntStream.range(scores.firstPhrase(from), scores.firstPhrase(from + 1))
        .filter(phrase -> scores.phraseEnd(phrase) == to)
        .forEach(phrase -> cells.add(scores.phrase(phrase, slot)));
    if (to - from == scores.size()) {
      cells.add(scores.turn(slot) + SpanScores.WHOLE);
    }
  }

  private static Lexicon lexicon() {
    Domain domain = new Domain(Locale.US, Map.of("any", Domain.Listed.OPEN), Map.of("note", "any"));
    Frame frame = Frame.of("note", new Concept("note", "word"));
    Turn turn = Turn.builder().transcript("note word").reference(frame).build();
    return TrainingCorpus.of(domain, List.of(turn), 1, advice -> {}).lexicon();
  }

  /** Gives every cell a weight of its own, and takes half of all runs of words for phrases. */
  private record RandomWeights(Random random, float spread, int slots) implements SpanWeights {
    @Override
    public int traits(Words words, int word) {
      return KNOWN | OPENS_PHRASE;
    }

    @Override
    public WordClasses classes() {
      return null;
    }

    @Override
    public boolean has(long key) {
      return random.nextBoolean();
    }

    @Override
    public void choose(int[] tags) {}

    @Override
    public void sum(long[] keys, int count, long[] cells, int block) {
      for (int cell = block; cell < block + slots * WIDTH; cell++) {
        Levels.set(cells, cell, spread * (float) random.nextGaussian());
      }
    }
  }
}
