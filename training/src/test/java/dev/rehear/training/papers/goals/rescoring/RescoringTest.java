package dev.rehear.training.papers.goals.rescoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import dev.rehear.core.engine.Rows;
import dev.rehear.core.papers.goals.GoalMethod;
import dev.rehear.core.papers.goals.rescoring.Interpolation;
import dev.rehear.core.papers.goals.rescoring.Product;
import dev.rehear.core.papers.goals.rescoring.Rescorer;
import dev.rehear.core.papers.goals.rescoring.Svm;
import dev.rehear.core.papers.goals.rescoring.Svm.Kernel;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.papers.goals.rescoring.SvmSolvers.Sample;
import it.unimi.dsi.fastutil.floats.FloatList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import libsvm.svm;
import libsvm.svm_model;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RescoringTest {
  private static final float[][] TWO_GOALS = {{0.6f, 0.1f, 0.02f}, {0.4f, 0.6f, 0.28f}};

  /** With β = 1/4, P_B is 0.04 and 0.36; the products are 0.36 × 0.2 and 0.16 × 0.6. */
  @Test
  void equations6And8() {
    assertThat(score(new Product(2, 0.5f, new float[] {0.25f, 0.75f}), TWO_GOALS))
        .containsExactly(new float[] {3 / 7f, 4 / 7f}, within(1e-4f));
  }

  /** With λ = 0.8: 0.48 + 0.2 × 0.04, and 0.32 + 0.2 × 0.36. */
  @Test
  void equations7And8() {
    assertThat(score(new Interpolation(new float[] {0.8f, 0.05f, 0.15f}), TWO_GOALS))
        .containsExactly(new float[] {0.488f, 0.392f}, within(1e-6f));
  }

  /** The targets are 3/4 at a margin of 2 and 1/3 at 0, which a sigmoid can meet exactly. */
  @Test
  void plattsSigmoidMeetsItsTargets() {
    Platt platt = Platt.fit(FloatList.of(2, 2), FloatList.of(0));
    assertThat((double) platt.shift()).isCloseTo(-Math.log(2), within(1e-4));
    assertThat((double) platt.slope()).isCloseTo(Math.log(6) / 2, within(1e-4));
  }

  @Property(tries = 30, seed = "5")
  void marginsAreTheSolversOwn(@ForAll long seed, @ForAll Kernel kernel, @ForAll boolean flip) {
    Random random = new Random(seed);
    List<Sample> samples =
        IntStream.range(0, 40)
            .mapToObj(i -> new Sample(row(random, i % 2 * 0.3f), (i % 2 == 0) == flip))
            .toList();
    float[] row = row(random, 0.1f);
    double[] theirs = new double[1];
    double label;
    Svm ours;
    if (kernel == Kernel.LINEAR) {
      Model model = SvmSolvers.solveLinear(samples, 1);
      label = Linear.predictValues(model, SvmSolvers.features(row), theirs);
      ours = SvmSolvers.copy(model);
    } else {
      svm_model model = SvmSolvers.solve(samples, kernel, 2, 1);
      label = svm.svm_predict_values(model, SvmSolvers.nodes(row), theirs);
      ours = SvmSolvers.copy(model, kernel, 3);
    }
    assertThat((double) ours.margin(rows(new float[][] {row}), 0))
        .isCloseTo(label * Math.abs(theirs[0]), within(1e-3));
  }

  @ParameterizedTest
  @EnumSource(value = Rescoring.class, mode = EnumSource.Mode.EXCLUDE, names = "NONE")
  void eachLearnsToFollowABeliefThatKnowsBetter(Rescoring rescoring) {
    Random random = new Random(6);
    List<GoalList> lists =
        IntStream.range(0, 30)
            .mapToObj(i -> new GoalList(rivals(0.5f + random.nextFloat() / 10, i % 2), i % 2))
            .toList();
    Rescorer rescorer = train(rescoring, lists);
    for (int right = 0; right < 2; right++) {
      float[] scores = score(rescorer, rivals(0.55f, right));
      assertThat(scores[right]).isGreaterThan(scores[1 - right]).isLessThanOrEqualTo(1);
    }
  }

  @ParameterizedTest
  @EnumSource(Rescoring.class)
  void eachScoresUnknownInputsAfterTrainingOnNothing(Rescoring rescoring) {
    float[][] unknown = {{Float.NaN, 0.5f, Float.NaN}};
    assertThat(score(train(rescoring, List.of()), unknown)[0]).isBetween(0f, 1f);
  }

  private static Rescorer train(Rescoring rescoring, List<GoalList> lists) {
    return rescoring
        .train(Collections.nCopies(TrainingCorpus.FOLDS, lists), GoalMethod.COLUMNS, 1)
        .whole();
  }

  private static float[][] rivals(float first, int believed) {
    float belief = believed == 0 ? 0.9f : 0.1f;
    return new float[][] {{first, belief, 0.5f}, {1 - first, 1 - belief, 0.5f}};
  }

  private static float[] row(Random random, float shift) {
    return new float[] {shift + random.nextFloat() / 2, random.nextFloat(), random.nextFloat()};
  }

  private static Rows rows(float[][] cells) {
    return new GoalList(cells, 0).copyTo(new Rows(GoalMethod.COLUMNS));
  }

  private static float[] score(Rescorer rescorer, float[][] cells) {
    float[] scores = new float[2 * cells.length];
    rescorer.score(rows(cells), scores);
    return Arrays.copyOf(scores, cells.length);
  }
}
