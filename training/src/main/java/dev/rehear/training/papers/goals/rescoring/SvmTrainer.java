package dev.rehear.training.papers.goals.rescoring;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.papers.goals.rescoring.Rescorer;
import dev.rehear.core.papers.goals.rescoring.Svm;
import dev.rehear.core.papers.goals.rescoring.Svm.Kernel;
import dev.rehear.training.papers.goals.rescoring.SvmSolvers.Sample;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.floats.FloatList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Trains support vector machines on rows with these columns, choosing C and γ on held-out lists.
 */
record SvmTrainer(List<String> columns) {
  /** A kernel machine's time, in training and in serving, grows with its samples. */
  private static final int KERNEL_LISTS = 1000;

  private static final int ENOUGH_LISTS = 3000;
  private static final int TUNING_FOLDS = 2;
  private static final List<Float> COSTS = List.of(0.1f, 1f);
  private static final List<Float> GAMMAS = List.of(0.5f, 2f);

  private record Setting(Kernel kernel, boolean ranks, float gamma, float cost) {}

  Function<List<GoalList>, Rescorer> classifier(Kernel kernel, List<List<GoalList>> folds) {
    List<Setting> settings = new ArrayList<>();
    for (float cost : COSTS) {
      for (float gamma : kernel == Kernel.LINEAR ? List.of(0f) : GAMMAS) {
        settings.add(new Setting(kernel, false, gamma, cost));
      }
    }
    return tuned(settings, folds);
  }

  /** Joachims's ranking SVM: a linear classifier of the differences between right and wrong. */
  Function<List<GoalList>, Rescorer> ranker(List<List<GoalList>> folds) {
    return tuned(
        COSTS.stream().map(cost -> new Setting(Kernel.LINEAR, true, 0, cost)).toList(), folds);
  }

  private Function<List<GoalList>, Rescorer> tuned(
      List<Setting> settings, List<List<GoalList>> folds) {
    List<GoalList> fitted = folds.stream().skip(TUNING_FOLDS).flatMap(List::stream).toList();
    List<GoalList> heldOut = folds.stream().limit(TUNING_FOLDS).flatMap(List::stream).toList();
    List<Long> right =
        settings.parallelStream().map(s -> countRight(solve(s, fitted), heldOut)).toList();
    Setting best = settings.get(right.indexOf(Collections.max(right)));
    return lists -> withSigmoid(solve(best, lists), lists);
  }

  private Svm solve(Setting setting, List<GoalList> lists) {
    boolean linear = setting.kernel == Kernel.LINEAR;
    List<Sample> samples = new ArrayList<>();
    for (GoalList list : GoalList.sample(lists, linear ? ENOUGH_LISTS : KERNEL_LISTS)) {
      samples.addAll(setting.ranks ? differences(list) : classes(list));
    }
    if (samples.stream().map(Sample::positive).distinct().count() < 2) {
      return networkAlone();
    }
    return linear
        ? SvmSolvers.copy(SvmSolvers.solveLinear(samples, setting.cost))
        : SvmSolvers.copy(
            SvmSolvers.solve(samples, setting.kernel, setting.gamma, setting.cost),
            setting.kernel,
            columns.size());
  }

  private Svm networkAlone() {
    float[] weights = Arrays.copyOf(new float[] {1}, columns.size());
    return new Svm(Kernel.LINEAR, 0, weights, new float[] {1}, 0, 1, 0);
  }

  private static List<Sample> classes(GoalList list) {
    return IntStream.range(0, list.rows().length)
        .mapToObj(row -> new Sample(list.rows()[row], row == list.right()))
        .toList();
  }

  /** Each pair is given both ways round, which leaves nothing for a bias to learn. */
  private static List<Sample> differences(GoalList list) {
    List<Sample> samples = new ArrayList<>();
    for (int row = 0; list.hasRight() && row < list.rows().length; row++) {
      if (row != list.right()) {
        samples.add(new Sample(minus(list.rows()[list.right()], list.rows()[row]), true));
        samples.add(new Sample(minus(list.rows()[row], list.rows()[list.right()]), false));
      }
    }
    return samples;
  }

  private static float[] minus(float[] a, float[] b) {
    float[] difference = new float[a.length];
    for (int c = 0; c < a.length; c++) {
      difference[c] = a[c] - b[c];
    }
    return difference;
  }

  /** How many of the lists the machine puts the right goal first in. */
  private long countRight(Svm svm, List<GoalList> lists) {
    Rows rows = new Rows(columns);
    long count = 0;
    for (GoalList list : GoalList.sample(lists, ENOUGH_LISTS)) {
      list.copyTo(rows);
      int best = 0;
      float most = Float.NEGATIVE_INFINITY;
      for (int row = 0; row < rows.size(); row++) {
        float margin = svm.margin(rows, row);
        best = margin > most ? row : best;
        most = Math.max(most, margin);
      }
      count += best == list.right() ? 1 : 0;
    }
    return count;
  }

  /** A sigmoid that fell or lay flat, as a handful of lists may give, would undo the ranking. */
  private Svm withSigmoid(Svm svm, List<GoalList> lists) {
    Rows rows = new Rows(columns);
    FloatList right = new FloatArrayList();
    FloatList wrong = new FloatArrayList();
    for (GoalList list : GoalList.sample(lists, ENOUGH_LISTS)) {
      list.copyTo(rows);
      for (int row = 0; row < rows.size(); row++) {
        (row == list.right() ? right : wrong).add(svm.margin(rows, row));
      }
    }
    Platt platt = Platt.fit(right, wrong);
    return platt.slope() > 0 ? svm.withSigmoid(platt.slope(), platt.shift()) : svm;
  }
}
