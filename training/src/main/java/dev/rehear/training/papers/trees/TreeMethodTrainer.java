package dev.rehear.training.papers.trees;

import dev.rehear.core.papers.trees.DecisionTrees;
import dev.rehear.core.papers.trees.Labelling;
import dev.rehear.core.papers.trees.Layout;
import dev.rehear.core.papers.trees.ListCalibrations;
import dev.rehear.core.papers.trees.MeasureColumns;
import dev.rehear.core.papers.trees.Strategy;
import dev.rehear.core.papers.trees.TreeMethod;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.Options;
import dev.rehear.training.learn.TrainingTable;
import dev.rehear.training.learn.TreeTrainer;
import dev.rehear.training.papers.trees.LabelStage.Fold;
import dev.rehear.training.stages.Fitted;
import dev.rehear.training.stages.MethodTrainer;
import dev.rehear.training.stages.TrainingRun;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Trains the decision tree that rescores a list, and the strategy that picks from its scores. */
public final class TreeMethodTrainer implements MethodTrainer {
  private static final String HYPOTHESES = "hypotheses";
  private static final String INTERPRETATIONS = "interpretations";
  private static final String CRITERIA = "criteria";
  private static final String LEAST_ROWS = "least-rows";
  private static final String LEAST_EVIDENCE = "least-evidence";
  private static final String THRESHOLD = "threshold";
  private static final String UNSURE = "unsure";

  /** The paper's name for each group of columns. */
  private static final Map<String, String> CRITERION_OF_GROUP =
      Map.of("acoustic", "AC", "linguistic", "LC", "semantic", "SC", "rank", "R");

  private static final List<String> ALL_CRITERIA = List.of("AC", "LC", "SC", "R");

  private final boolean structured;

  private TreeMethodTrainer(boolean structured) {
    this.structured = structured;
  }

  /** For the first hypotheses of a list. */
  public static TreeMethodTrainer standard() {
    return new TreeMethodTrainer(false);
  }

  /** For the first hypotheses of each of a list's first interpretations. */
  public static TreeMethodTrainer structured() {
    return new TreeMethodTrainer(true);
  }

  @Override
  public Map<String, String> options() {
    Map<String, String> options = new HashMap<>();
    if (structured) {
      options.put(INTERPRETATIONS, "the interpretations in a list (3)");
      options.put(HYPOTHESES, "the hypotheses for each interpretation (4)");
    } else {
      options.put(HYPOTHESES, "the hypotheses in a list (12)");
    }
    options.put(CRITERIA, "the measures that the tree may ask about (AC+LC+SC+R)");
    options.put(LEAST_ROWS, "a node with fewer training rows is not split (50)");
    options.put(LEAST_EVIDENCE, "the least chi-square of a question that splits a node (10)");
    options.put(THRESHOLD, "the first candidate above this score, in percent, wins (learned)");
    options.put(UNSURE, "if no candidate is above it, take the best, or reject (best)");
    return options;
  }

  /** The strategy with rejection and, for structured lists as in Figure 1, fewer criteria. */
  @Override
  public List<Map<String, String>> variations() {
    Stream<String> criteria =
        structured ? Stream.of("AC+LC+SC", "R", "AC+R", "LC+R", "SC+R") : Stream.empty();
    return Stream.concat(
            Stream.of(Map.of(UNSURE, "reject")), criteria.map(set -> Map.of(CRITERIA, set)))
        .toList();
  }

  @Override
  public String latticeList() {
    return structured ? "structured" : "standard";
  }

  @Override
  public boolean readsOpenValues() {
    return false;
  }

  @Override
  public Fitted fit(TrainingRun run, Options options) {
    Layout layout = layout(options);
    TreeTrainer learner =
        new TreeTrainer(
            options.number(LEAST_ROWS, 50, 2, 1_000_000),
            options.number(LEAST_EVIDENCE, 10, 0, 1000),
            ignored(layout, options));
    boolean rejects = options.choice(UNSURE, "best", List.of("best", "reject")).equals("reject");
    Strategy given = new Strategy(options.number(THRESHOLD, 0, 0, 100) / 100f, rejects);
    LabelStage labels = LabelStage.of(run, layout);
    Folded<Labelling> labellings = labels.labellings();
    run.begin("growing the decision trees", 0.8);
    Folded<DecisionTrees> trees = Folded.train(labels.folds()::get, folds -> grow(learner, folds));
    Folded<Strategy> strategies =
        options.given().containsKey(THRESHOLD)
            ? Folded.of(fold -> given)
            : searchThreshold(run, labellings, trees, rejects);
    return ConfidenceStage.fit(
        run,
        (f, confidences) ->
            new TreeMethod(
                labellings.without(f), trees.without(f), strategies.without(f), confidences));
  }

  private Layout layout(Options options) {
    if (!structured) {
      return Layout.standard(options.number(HYPOTHESES, 12, 1, Candidates.CAPACITY));
    }
    int interpretations = options.number(INTERPRETATIONS, 3, 1, Candidates.CAPACITY / 4);
    return Layout.structured(
        interpretations, options.number(HYPOTHESES, 4, 1, Candidates.CAPACITY / interpretations));
  }

  private static Set<String> ignored(Layout layout, Options options) {
    List<String> criteria = options.subset(CRITERIA, ALL_CRITERIA, ALL_CRITERIA);
    return MeasureColumns.claimNames(layout).stream()
        .filter(c -> !criteria.contains(CRITERION_OF_GROUP.get(c.substring(0, c.indexOf('.')))))
        .collect(Collectors.toSet());
  }

  private static DecisionTrees grow(TreeTrainer learner, List<Fold> folds) {
    return new DecisionTrees(
        learner.train(TrainingTable.concat(folds, Fold::candidates)),
        learner.train(TrainingTable.concat(folds, Fold::claims)));
  }

  private static Folded<Strategy> searchThreshold(
      TrainingRun run, Folded<Labelling> labellings, Folded<DecisionTrees> trees, boolean rejects) {
    Folded<TreeMethod> methods =
        Folded.of(
            f ->
                new TreeMethod(
                    labellings.without(f), trees.without(f), Strategy.BEST, ListCalibrations.RAW));
    return Folded.trainPooled(
        fold -> ThresholdSearch.score(run.corpus(), fold, methods.without(fold)),
        rejects ? ThresholdSearch::rejecting : ThresholdSearch::fallingBack);
  }
}
