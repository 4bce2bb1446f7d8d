package dev.rehear.training.papers.trees;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.papers.trees.Consistency;
import dev.rehear.core.papers.trees.HypothesisFrame;
import dev.rehear.core.papers.trees.HypothesisModel;
import dev.rehear.core.papers.trees.Intervals;
import dev.rehear.core.papers.trees.Labelling;
import dev.rehear.core.papers.trees.Layout;
import dev.rehear.core.papers.trees.ListProposer;
import dev.rehear.core.papers.trees.MeasureColumns;
import dev.rehear.core.papers.trees.Measures;
import dev.rehear.core.papers.trees.Scales;
import dev.rehear.core.papers.trees.SemanticTree;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.measures.TrigramSet;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.learn.TrainingTable;
import dev.rehear.training.stages.TrainingRun;
import java.util.List;
import java.util.function.Function;

/**
 * The intervals of the measures for one layout of lists, and the decision trees' training rows.
 *
 * @param folds each fold's rows, as labelled by the stages that never saw it
 */
record LabelStage(Folded<Labelling> labellings, List<Fold> folds) {
  private static final int SEMANTIC_STEPS = 20;

  /** The rows of a fold's candidates, labelled ALL_OK or not, and of its claims. */
  record Fold(TrainingTable candidates, TrainingTable claims) {}

  private record Curves(
      AcceptanceCurve utteranceAcoustic,
      AcceptanceCurve conceptAcoustic,
      AcceptanceCurve linguistic,
      AcceptanceCurve semantic) {
    Curves() {
      this(
          new AcceptanceCurve(),
          new AcceptanceCurve(),
          new AcceptanceCurve(),
          new AcceptanceCurve());
    }
  }

  static LabelStage of(TrainingRun run, Layout layout) {
    return run.shared("labels of " + layout, () -> train(run, layout));
  }

  private static LabelStage train(TrainingRun run, Layout layout) {
    TrainingCorpus corpus = run.corpus();
    Folded<HypothesisModel> concepts = TopTrainer.concepts(run);
    run.begin("growing the semantic trees", 0.4);
    Folded<List<SemanticTree>> trees =
        run.shared("semantic trees", () -> SemanticStage.train(corpus));
    Folded<TrigramSet> trigrams = run.trigrams();
    Folded<Consistency> consistency =
        Folded.of(fold -> new Consistency(trigrams.without(fold), trees.without(fold)));
    run.begin("labelling the confidence measures", 0.6);
    Folded<Scales> scales =
        Folded.train(
            f -> curves(corpus, f, concepts.without(f), layout, consistency.without(f)),
            LabelStage::scales);
    Folded<Labelling> labellings =
        Folded.of(
            f ->
                new Labelling(
                    concepts.without(f), layout, consistency.without(f), scales.without(f)));
    return new LabelStage(
        labellings, Folded.eachFold(fold -> rows(corpus, fold, labellings.without(fold))));
  }

  private static Curves curves(
      TrainingCorpus corpus,
      int fold,
      HypothesisModel concepts,
      Layout layout,
      Consistency consistency) {
    Candidates candidates = new Candidates(new Evidence(corpus.lexicon()));
    ListProposer list = new ListProposer(concepts, layout, candidates);
    Measures measures = new Measures(consistency, candidates.evidence());
    Curves curves = new Curves();
    corpus.readRecognized(
        fold,
        candidates.evidence(),
        example -> {
          candidates.clear();
          list.propose();
          for (int c = 0; c < candidates.size(); c++) {
            HypothesisFrame reading = list.reading(c);
            boolean allOk = example.hasRightConcepts(candidates, c);
            curves.utteranceAcoustic.add(measures.acoustic(reading), allOk);
            curves.linguistic.add(measures.linguistic(reading), allOk);
            for (int i = 0; i < reading.size(); i++) {
              HypothesisFrame.Item item = reading.item(i);
              boolean right = item.claim() >= 0 && example.isRightClaim(candidates, item.claim());
              curves.conceptAcoustic.add(measures.acoustic(item), right);
              curves.semantic.add(coarse(measures.semantic(reading, item)), right);
            }
          }
        });
    return curves;
  }

  /**
   * A leaf's score creeps up with its rows, so the serving trees' lie just above the folds'. An
   * interval that ended between the two would send every such concept to the wrong leaf.
   */
  private static float coarse(float semantic) {
    return (float) Math.floor(semantic * SEMANTIC_STEPS) / SEMANTIC_STEPS;
  }

  private static Scales scales(List<Curves> parts) {
    return new Scales(
        intervals(parts, Curves::utteranceAcoustic),
        intervals(parts, Curves::conceptAcoustic),
        intervals(parts, Curves::linguistic),
        intervals(parts, Curves::semantic));
  }

  private static Intervals intervals(List<Curves> parts, Function<Curves, AcceptanceCurve> curve) {
    return AcceptanceCurve.merge(parts.stream().map(curve).toList()).intervals();
  }

  private static Fold rows(TrainingCorpus corpus, int fold, Labelling labelling) {
    Candidates candidates = new Candidates(new Evidence(corpus.lexicon()));
    ListProposer list = new ListProposer(labelling.concepts(), labelling.layout(), candidates);
    MeasureColumns columns = new MeasureColumns(list, labelling);
    Rows rows = new Rows(columns.names());
    Fold tables =
        new Fold(
            new TrainingTable(columns.names()),
            new TrainingTable(MeasureColumns.claimNames(labelling.layout())));
    corpus.readRecognized(
        fold,
        candidates.evidence(),
        example -> {
          candidates.clear();
          list.propose();
          columns.fill(rows.resize(candidates.size()));
          add(example, candidates, rows, columns.claimRows(), tables);
        });
    return tables;
  }

  private static void add(
      Example example, Candidates candidates, Rows rows, Rows claimRows, Fold tables) {
    for (int c = 0; c < rows.size(); c++) {
      tables.candidates.add(example.hasRightConcepts(candidates, c) ? 1 : 0, rows, c);
    }
    for (int claim = 0; claim < claimRows.size(); claim++) {
      tables.claims.add(example.isRightClaim(candidates, claim) ? 1 : 0, claimRows, claim);
    }
  }
}
