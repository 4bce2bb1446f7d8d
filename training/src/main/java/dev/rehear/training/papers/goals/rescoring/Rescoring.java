package dev.rehear.training.papers.goals.rescoring;

import dev.rehear.core.papers.goals.rescoring.Interpolation;
import dev.rehear.core.papers.goals.rescoring.Network;
import dev.rehear.core.papers.goals.rescoring.Rescorer;
import dev.rehear.core.papers.goals.rescoring.Svm.Kernel;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.learn.MlpTrainer;
import dev.rehear.training.learn.TrainingTable;
import java.util.List;
import java.util.function.Function;

/** The paper's ways to rescore the N best goals, in the order of its Table 3. */
public enum Rescoring {
  NONE("goal-ann"),
  PRODUCT("belief-product"),
  LINEAR("belief-linear"),
  ANN1("belief-ann1"),
  ANN2("belief-ann2"),
  SVM_LINEAR("belief-svm-linear"),
  SVM_RBF("belief-svm-rbf"),
  SVM_POLY("belief-svm-poly"),
  SVM_RANK("belief-svm-rank");

  private static final int HIDDEN = 32;
  private static final int EPOCHS = 5;
  private static final int DECAY = 1000;

  private final String method;

  Rescoring(String method) {
    this.method = method;
  }

  /** The name that a user gives. */
  public String method() {
    return method;
  }

  /** Trains on each fold's lists, whose rows have these columns. */
  public Folded<Rescorer> train(List<List<GoalList>> folds, List<String> columns, long seed) {
    SvmTrainer svms = new SvmTrainer(columns);
    Function<List<GoalList>, Rescorer> trainer =
        switch (this) {
          case NONE -> lists -> Interpolation.NONE;
          case PRODUCT -> lists -> LinearRescorers.product(lists, columns);
          case LINEAR -> lists -> LinearRescorers.interpolation(lists, columns.size());
          case ANN1 -> lists -> network(lists, columns, 1, seed);
          case ANN2 -> lists -> network(lists, columns, 2, seed);
          case SVM_LINEAR -> svms.classifier(Kernel.LINEAR, folds);
          case SVM_RBF -> svms.classifier(Kernel.RBF, folds);
          case SVM_POLY -> svms.classifier(Kernel.CUBIC, folds);
          case SVM_RANK -> svms.ranker(folds);
        };
    return Folded.trainPooled(folds::get, trainer);
  }

  /** As in the paper, each goal is a sample of its own. */
  private static Network network(
      List<GoalList> lists, List<String> columns, int outputs, long seed) {
    TrainingTable table = new TrainingTable(columns);
    for (GoalList list : lists) {
      for (int row = 0; row < list.rows().length; row++) {
        table.add(row == list.right() ? 1 : 0, list.rows()[row]);
      }
    }
    return new Network(new MlpTrainer(HIDDEN, outputs, EPOCHS, DECAY).train(table, seed));
  }
}
