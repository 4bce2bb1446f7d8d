package dev.rehear.training.papers.goals.concepts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.core.papers.tagger.Mixture;
import dev.rehear.core.papers.tagger.NgramModel;
import dev.rehear.core.papers.tagger.SequenceTagger;
import dev.rehear.core.papers.tagger.StateModels;
import dev.rehear.core.papers.tagger.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Token 0 is the boundary. */
class SequenceTaggerTest {
  private static final Mixture HALVES = new Mixture(0, new int[] {1, 2}, new float[] {0.5f, 0.5f});
  private static final States TWO = new States(3, utterance -> utterance.prompt() + 1);

  /**
   * After prompt 0 the word 1 is said, and after prompt 1 the word 2. In state 1 the emissions are
   * 1.1, 1.1 and 0.1 over 2.3, and each seen pair keeps half. So a seen step has 1/2 + 11/46 =
   * 17/23. In state 2 the sentence "1" has (1/2 × 1/23) × 11/23.
   */
  @Test
  void equation5ByInterpolationAndByMaximum() {
    NgramModel model = trainer(3, 1).train(List.of(said(0, 1), said(1, 2)));
    double own = 17 / 23.0;
    double interpolated = (own + 1 / 46.0) / 2 * (own + 11 / 23.0) / 2;
    List<Mixture> rivals = List.of(Mixture.of(2, -0.1f), Mixture.of(1, -1));

    assertThat(bestScore(model, List.of(HALVES))).isCloseTo(Math.log(interpolated), within(1e-4));
    assertThat(bestScore(model, rivals)).isCloseTo(Math.log(own * own) - 1, within(1e-4));
  }

  /** In general "1" has (1/4 + 1/2 × 11/43) × (1/2 + 1/2 × 21/43). */
  @Test
  void aPromptsWordModelLiftsWhatIsSaidAfterIt() {
    NgramModel model = trainer(3, 1).train(List.of(said(0, 1), said(1, 2)));
    StateModels models = new StateModels(model, List.of(List.of(Mixture.of(1, 0))));
    double general = (0.25 + 5.5 / 43) * (0.5 + 10.5 / 43);
    assertThat((double) models.logLift(new int[] {0, 1, 0}, 3, -1))
        .isCloseTo(Math.log(17 * 17 / 23.0 / 23 / general), within(1e-4));
  }

  @Property(tries = 50, seed = "1")
  void whatFollowsAnyUnitSumsToOne(@ForAll long seed) {
    NgramModel model = randomModel(new Random(seed));
    int units = model.units().size();
    for (int previous = 0; previous < units; previous++) {
      double sum = 0;
      for (int unit = 0; unit < units; unit++) {
        sum += model.probability(previous, unit, HALVES);
      }
      assertThat(sum).isCloseTo(1, within(1e-4));
    }
  }

  @Property(tries = 200, seed = "2")
  void theBestSequencesAreThoseOfAnExhaustiveSearch(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int most, @ForAll boolean maximum) {
    Random random = new Random(seed);
    NgramModel model = randomModel(random);
    List<Mixture> mixtures =
        maximum ? List.of(Mixture.of(0, -1), Mixture.of(1, -0.5f)) : List.of(HALVES);
    SequenceTagger tagger =
        new SequenceTagger(
            new StateModels(model, List.of(mixtures)), most, Float.POSITIVE_INFINITY);
    for (int again = 0; again < 2; again++) {
      int[] tokens = sentence(random.ints(random.nextInt(6), 1, 5).toArray());
      List<Double> all = new ArrayList<>();
      enumerate(model, mixtures, tokens, new int[tokens.length], 1, all);
      all.sort(Comparator.reverseOrder());

      List<List<Integer>> sequences = new ArrayList<>();
      List<Double> found = new ArrayList<>();
      for (int s = 0, count = tagger.tag(tokens, tokens.length, -1); s < count; s++) {
        int sequence = s;
        int[] tags =
            IntStream.range(0, tokens.length).map(i -> tagger.tagAt(sequence, i)).toArray();
        found.add(score(model, mixtures, tokens, tags));
        sequences.add(IntStream.of(tags).boxed().toList());
        assertThat((double) tagger.score(s)).isCloseTo(found.get(s), within(1e-3));
      }
      found.sort(Comparator.reverseOrder());
      assertThat(sequences).doesNotHaveDuplicates().hasSize(Math.min(most, all.size()));
      for (int s = 0; s < found.size(); s++) {
        assertThat(found.get(s)).isCloseTo(all.get(s), within(1e-3));
      }
    }
  }

  @Test
  void aConceptIsAlignedToTheWordThatGoesWithIt() {
    int the = 1;
    int address = 2;
    int phone = 3;
    List<Utterance> all = new ArrayList<>();
    for (int i = 0; i < 10; i++) {
      all.add(meaning(new int[] {1}, the, address));
      all.add(meaning(new int[] {2}, the, phone));
      all.add(meaning(new int[0], the, 4));
    }
    Utterance both = meaning(new int[] {1, 2}, the, phone, the, address);
    Utterance unheard = meaning(new int[] {1});
    Collections.addAll(all, both, unheard);
    ConceptAligner.align(all);

    assertThat(both.tags()).containsExactly(0, 0, 2, 0, 1, 0);
    assertThat(unheard.tags()).containsOnly(0);
  }

  @Test
  void goalsThatAreSaidAlikeShareAState() {
    List<Utterance> goals = List.of(forGoal(0, 1, 2), forGoal(1, 3, 4), forGoal(2, 1, 2, 2));
    States states = States.byGoal(goals, 2);
    assertThat(goals.stream().map(states::of)).containsExactly(1, 2, 1);
    assertThat(states.of(forGoal(9, 1))).isZero();
  }

  private static void enumerate(
      NgramModel model,
      List<Mixture> mixtures,
      int[] tokens,
      int[] tags,
      int at,
      List<Double> all) {
    Units units = model.units();
    if (at == tokens.length - 1) {
      all.add(score(model, mixtures, tokens, tags));
      return;
    }
    for (int unit = units.first(tokens[at]); unit < units.limit(tokens[at]); unit++) {
      tags[at] = units.tag(unit);
      enumerate(model, mixtures, tokens, tags, at + 1, all);
    }
  }

  private static double score(NgramModel model, List<Mixture> mixtures, int[] tokens, int[] tags) {
    double best = Double.NEGATIVE_INFINITY;
    for (Mixture mixture : mixtures) {
      double sum = mixture.logPrior();
      for (int i = 1; i < tokens.length; i++) {
        int previous = model.units().find(tokens[i - 1], tags[i - 1]);
        sum +=
            Math.log(model.probability(previous, model.units().find(tokens[i], tags[i]), mixture));
      }
      best = Math.max(best, sum);
    }
    return best;
  }

  private static double bestScore(NgramModel model, List<Mixture> mixtures) {
    SequenceTagger tagger =
        new SequenceTagger(new StateModels(model, List.of(mixtures)), 3, Float.POSITIVE_INFINITY);
    assertThat(tagger.tag(sentence(1), 3, -1)).isEqualTo(1);
    return tagger.score(0);
  }

  private static NgramModel randomModel(Random random) {
    List<Utterance> utterances = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      int length = 1 + random.nextInt(4);
      int[] tokens = sentence(random.ints(length, 1, 5).toArray());
      int[] tags = sentence(random.ints(length, 0, 3).toArray());
      utterances.add(new Utterance(tokens, tags, new int[0], i % 2, 0, 0.1f + random.nextFloat()));
    }
    return trainer(5, 3).train(utterances);
  }

  private static NgramTrainer trainer(int tokens, int tags) {
    return new NgramTrainer(tokens, tags, token -> IntStream.empty(), TWO);
  }

  private static Utterance said(int prompt, int word) {
    return new Utterance(sentence(word), new int[3], new int[0], prompt, 0, 1);
  }

  private static Utterance meaning(int[] tags, int... words) {
    return new Utterance(sentence(words), new int[words.length + 2], tags, 0, 0, 1);
  }

  private static Utterance forGoal(int goal, int... words) {
    return new Utterance(
        sentence(words), new int[words.length + 2], new int[0], 0, goal, 99 - goal);
  }

  private static int[] sentence(int... words) {
    int[] tokens = new int[words.length + 2];
    System.arraycopy(words, 0, tokens, 1, words.length);
    return tokens;
  }
}
