package dev.rehear.training.frames;

import dev.rehear.core.engine.Kernels;
import dev.rehear.core.engine.Mlp;
import dev.rehear.core.engine.Rows;
import dev.rehear.core.engine.StoredScorer;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.pipeline.counts.Beliefs;
import dev.rehear.core.pipeline.counts.Shapes;
import dev.rehear.core.pipeline.counts.ValueRecords;
import dev.rehear.core.pipeline.detectors.Detectors;
import dev.rehear.core.pipeline.detectors.Roles;
import dev.rehear.core.pipeline.detectors.ValueConfusions;
import dev.rehear.core.pipeline.frames.BaseModels;
import dev.rehear.core.pipeline.frames.ClaimStage;
import dev.rehear.core.pipeline.frames.Column;
import dev.rehear.core.pipeline.frames.FrameMethod;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.measures.TrigramSet;
import dev.rehear.features.values.open.Tagger;
import dev.rehear.training.classifier.ClassifierStage;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.Options;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.counts.RecordCounter;
import dev.rehear.training.counts.ShapeCounter;
import dev.rehear.training.detectors.DetectorStage;
import dev.rehear.training.doubts.DoubtTrainer;
import dev.rehear.training.hearing.HearingTrainer;
import dev.rehear.training.learn.ForestTrainer;
import dev.rehear.training.learn.MlpTrainer;
import dev.rehear.training.learn.TrainingTable;
import dev.rehear.training.open.TaggerStage;
import dev.rehear.training.stages.Fitted;
import dev.rehear.training.stages.MethodTrainer;
import dev.rehear.training.stages.TrainingRun;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Trains the default method's three stages, each on held-out outputs of the one before. */
public final class FrameTrainer implements MethodTrainer {
  /** The option that hides groups of columns. */
  public static final String WITHOUT = "without";

  private static final String TREES = "trees";

  /** Δloop's group, which is left to the hearing: a network could learn to count it backwards. */
  private static final String LOOP = "acoustic";

  /** This group gains nothing on any corpus. It is still served, for format 1's models. */
  private static final String USELESS = "prompt";

  private static final int MOST_TREES = 1000;
  private static final int EPOCHS = 24;
  private static final float DECAY = 2500;
  private static final List<String> COLUMNS = Column.names(List.of(Column.values()));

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
        COLUMNS.stream()
            .filter(c -> hidden.contains(group(c)) || group(c).equals(LOOP))
            .collect(Collectors.toSet());
    float decay = DECAY * repetition(run.corpus());
    MlpTrainer learner = new MlpTrainer(Kernels.BLOCK, 1, EPOCHS, decay).ignoring(ignored);
    int trees = options.number(TREES, 0, 0, MOST_TREES);
    TrainingCorpus corpus = run.corpus();
    run.begin("training the detectors", 0.1);
    Folded<BaseModels> models = run.shared("models", () -> models(run));
    run.begin("training the concept scorer", 0.5);
    Folded<StoredScorer> claimScorers =
        Folded.train(
            fold -> claimRows(corpus, fold, models.without(fold)),
            tables ->
                trees == 0
                    ? learner.train(TrainingTable.concat(tables), run.seed())
                    : ForestTrainer.withTrees(trees).train(TrainingTable.concat(tables), ignored));
    run.begin("training the frame scorer", 0.7);
    Folded<Mlp> frameScorers =
        Folded.train(
            f -> frameRows(corpus, f, models.without(f), claimScorers.without(f)),
            tables -> learner.train(TrainingTable.concat(tables), run.seed()));
    run.begin("weighing unexplained words", 0.9);
    Folded<Method> doubting =
        DoubtTrainer.train(
            run,
            Folded.of(
                f -> method(models.without(f), claimScorers.without(f), frameScorers.without(f))));

    Folded<Method> methods = HearingTrainer.train(corpus, doubting, !hidden.contains(LOOP));

    run.begin("choosing the thresholds", 0.95);
    return Fitted.of(corpus, methods);
  }

  /**
   * How often each given turn is heard. Decay goes by the number of rows, but more hearings of the
   * same typed examples do not keep a scorer from learning those by heart.
   */
  private static float repetition(TrainingCorpus corpus) {
    List<Example> given =
        IntStream.range(0, TrainingCorpus.FOLDS)
            .mapToObj(corpus::fold)
            .flatMap(List::stream)
            .filter(Example::isGiven)
            .toList();
    List<Example> typed = given.stream().filter(example -> example.sample().isMadeUp()).toList();
    long sentences = typed.stream().map(example -> example.turn().transcript()).distinct().count();
    return given.size() / (float) (given.size() - typed.size() + sentences);
  }

  private static Folded<BaseModels> models(TrainingRun run) {
    Folded<Detectors> detectors =
        ClassifierStage.addTo(DetectorStage.overLists(run), run.corpus(), run.seed());
    Folded<Roles> roles = DetectorStage.roles(run);
    Folded<ValueConfusions> valueConfusions = DetectorStage.valueConfusions(run);
    Folded<ValueRecords> records = RecordCounter.count(run.corpus());
    Folded<Shapes> shapes = ShapeCounter.count(run.corpus());
    Folded<Beliefs> beliefs = run.beliefs();
    Folded<TrigramSet> trigrams = run.trigrams();
    Optional<Folded<Tagger>> taggers = TaggerStage.train(run.corpus(), run.seed());
    return Folded.of(
        fold ->
            new BaseModels(
                detectors.without(fold),
                roles.without(fold),
                valueConfusions.without(fold),
                records.without(fold),
                beliefs.without(fold),
                shapes.without(fold),
                trigrams.without(fold),
                taggers.map(folded -> folded.without(fold)).orElse(null)));
  }

  private static TrainingTable claimRows(TrainingCorpus corpus, int fold, BaseModels models) {
    Candidates candidates = new Candidates(new Evidence(corpus.lexicon()));
    ClaimStage stage = new ClaimStage(models, usable(Column.OF_CLAIMS, models), candidates);
    TrainingTable table = new TrainingTable(Column.names(usable(Column.OF_CLAIMS, models)));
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
      TrainingCorpus corpus, int fold, BaseModels models, StoredScorer claimScorer) {
    TrainingTable table = new TrainingTable(Column.names(usable(Column.OF_FRAMES, models)));
    Mlp untrained = MlpTrainer.withOutputs(1).train(table, 0);
    Pipeline pipeline = new Pipeline(corpus.lexicon(), method(models, claimScorer, untrained));
    corpus.replay(
        fold,
        pipeline.evidence(),
        example -> {
          table.addGroup(pipeline.fillRows(), example.rightFrame(pipeline.candidates()));
          return pipeline.candidates().goal(0);
        });
    return table;
  }

  private static FrameMethod method(BaseModels models, StoredScorer claims, Mlp frames) {
    return new FrameMethod(
        models, usable(Column.OF_CLAIMS, models), claims, usable(Column.OF_FRAMES, models), frames);
  }

  /**
   * Leaves out the columns that would only cost time, such as those that these models never fill.
   */
  private static List<Column> usable(List<Column> columns, BaseModels models) {
    return columns.stream()
        .filter(c -> !group(c.toString()).equals(USELESS))
        .filter(c -> models.tagger() != null || !c.needsTagger())
        .filter(c -> models.detectors().classifier() != null || !c.needsClassifier())
        .toList();
  }

  private static String group(String column) {
    return column.substring(0, column.indexOf('.'));
  }
}
