package dev.rehear.training.frames;

import dev.rehear.core.counts.Beliefs;
import dev.rehear.core.counts.Shapes;
import dev.rehear.core.counts.ValueRecords;
import dev.rehear.core.detectors.Detectors;
import dev.rehear.core.detectors.Mishearings;
import dev.rehear.core.detectors.Roles;
import dev.rehear.core.frames.ClaimStage;
import dev.rehear.core.frames.FrameMethod;
import dev.rehear.core.frames.Knowledge;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.scoring.Kernels;
import dev.rehear.core.scoring.Mlp;
import dev.rehear.core.scoring.Rows;
import dev.rehear.core.scoring.StoredScorer;
import dev.rehear.core.turn.Evidence;
import dev.rehear.features.measures.TrigramSet;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.counts.RecordCounter;
import dev.rehear.training.counts.ShapeCounter;
import dev.rehear.training.detectors.DetectorStage;
import dev.rehear.training.learn.ForestTrainer;
import dev.rehear.training.learn.MlpTrainer;
import dev.rehear.training.learn.TrainingTable;
import dev.rehear.training.stages.Fitted;
import dev.rehear.training.stages.Folded;
import dev.rehear.training.stages.MethodTrainer;
import dev.rehear.training.stages.Options;
import dev.rehear.training.stages.TrainingRun;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Trains the default method's three stages, each on held-out outputs of the one before. */
public final class FrameTrainer implements MethodTrainer {
  /** The option that hides groups of columns. */
  public static final String WITHOUT = "without";

  private static final String TREES = "trees";
  private static final int MOST_TREES = 1000;
  private static final int EPOCHS = 24;
  private static final float DECAY = 2500;
  private static final List<String> COLUMNS =
      Stream.concat(FrameMethod.CLAIM_COLUMNS.stream(), FrameMethod.FRAME_COLUMNS.stream())
          .toList();

  /** The groups of columns. */
  public static final List<String> GROUPS =
      COLUMNS.stream().map(FrameTrainer::group).distinct().toList();

  @Override
  public Map<String, String> options() {
    return Map.of(
        WITHOUT,
        "groups of columns to hide from the scorers, joined by +: " + GROUPS,
        TREES,
        "score the concepts with a forest of so many trees; 0, the default, for a network");
  }

  @Override
  public Fitted fit(TrainingRun run, Options options) {
    List<String> hidden = options.subset(WITHOUT, List.of(), GROUPS);
    Set<String> ignored =
        COLUMNS.stream().filter(c -> hidden.contains(group(c))).collect(Collectors.toSet());
    MlpTrainer learner = new MlpTrainer(Kernels.BLOCK, 1, EPOCHS, DECAY).ignoring(ignored);
    int trees = options.number(TREES, 0, 0, MOST_TREES);
    TrainingCorpus corpus = run.corpus();
    run.begin("training the detectors", 0.1);
    Folded<Knowledge> knowledge = run.shared("knowledge", () -> knowledge(run));
    run.begin("training the concept scorer", 0.5);
    Folded<StoredScorer> claimScorers =
        Folded.train(
            fold -> claimRows(corpus, fold, knowledge.without(fold)),
            tables ->
                trees == 0
                    ? learner.train(TrainingTable.concat(tables), run.seed())
                    : ForestTrainer.withTrees(trees).train(TrainingTable.concat(tables), ignored));
    run.begin("training the frame scorer", 0.7);
    Folded<Mlp> frameScorers =
        Folded.train(
            f -> frameRows(corpus, f, knowledge.without(f), claimScorers.without(f)),
            tables -> learner.train(TrainingTable.concat(tables), run.seed()));
    run.begin("choosing the thresholds", 0.95);
    return Fitted.of(
        corpus,
        Folded.of(
            f ->
                new FrameMethod(
                    knowledge.without(f), claimScorers.without(f), frameScorers.without(f))));
  }

  private static Folded<Knowledge> knowledge(TrainingRun run) {
    Folded<Detectors> detectors = DetectorStage.overLists(run);
    Folded<Roles> roles = DetectorStage.roles(run);
    Folded<Mishearings> mishearings = DetectorStage.mishearings(run);
    Folded<ValueRecords> records = RecordCounter.count(run.corpus());
    Folded<Shapes> shapes = ShapeCounter.count(run.corpus());
    Folded<Beliefs> beliefs = run.beliefs();
    Folded<TrigramSet> trigrams = run.trigrams();
    return Folded.of(
        fold ->
            new Knowledge(
                detectors.without(fold),
                roles.without(fold),
                mishearings.without(fold),
                records.without(fold),
                beliefs.without(fold),
                shapes.without(fold),
                trigrams.without(fold)));
  }

  private static TrainingTable claimRows(TrainingCorpus corpus, int fold, Knowledge knowledge) {
    Candidates candidates = new Candidates(new Evidence(corpus.lexicon()));
    ClaimStage stage = new ClaimStage(knowledge, candidates);
    TrainingTable table = new TrainingTable(FrameMethod.CLAIM_COLUMNS);
    corpus.read(
        fold,
        candidates.evidence(),
        example -> {
          candidates.clear();
          Rows rows = stage.propose();
          for (int claim = 0; claim < rows.size(); claim++) {
            table.add(example.isRightClaim(candidates, claim) ? 1 : 0, rows, claim);
          }
        });
    return table;
  }

  /**
   * Until there is a frame scorer, the likeliest claims stand for the result of the turn before.
   */
  private static TrainingTable frameRows(
      TrainingCorpus corpus, int fold, Knowledge knowledge, StoredScorer claimScorer) {
    TrainingTable table = new TrainingTable(FrameMethod.FRAME_COLUMNS);
    Mlp untrained = MlpTrainer.withOutputs(1).train(table, 0);
    Pipeline pipeline =
        new Pipeline(corpus.lexicon(), new FrameMethod(knowledge, claimScorer, untrained));
    corpus.replay(
        fold,
        pipeline.evidence(),
        example -> {
          table.addGroup(pipeline.fillRows(), example.rightFrame(pipeline.candidates()));
          return pipeline.candidates().goal(0);
        });
    return table;
  }

  private static String group(String column) {
    return column.substring(0, column.indexOf('.'));
  }
}
