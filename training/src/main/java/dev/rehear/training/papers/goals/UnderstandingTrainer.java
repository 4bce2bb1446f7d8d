package dev.rehear.training.papers.goals;

import dev.rehear.core.engine.Mlp;
import dev.rehear.core.engine.Rows;
import dev.rehear.core.papers.goals.Relevance;
import dev.rehear.core.papers.goals.Understanding;
import dev.rehear.core.papers.goals.concepts.ConceptExtractor;
import dev.rehear.core.papers.goals.concepts.ConceptModel;
import dev.rehear.core.papers.goals.concepts.ConceptSets;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.counts.Counter;
import dev.rehear.training.learn.MlpTrainer;
import dev.rehear.training.learn.TrainingTable;
import dev.rehear.training.papers.goals.concepts.ConceptOptions;
import dev.rehear.training.papers.goals.concepts.ConceptTrainer;
import dev.rehear.training.stages.TrainingRun;
import java.util.BitSet;
import java.util.Random;
import java.util.function.Consumer;

/** Trains the tagger, and then the goal network on what it makes of turns that it never saw. */
final class UnderstandingTrainer {
  private static final int EPOCHS = 6;
  private static final int DECAY = 1000;

  private UnderstandingTrainer() {}

  static Folded<Understanding> train(TrainingRun run, ConceptOptions options, int goals) {
    TrainingCorpus corpus = run.corpus();
    run.begin("training the tagger", 0.1);
    Folded<ConceptModel> concepts = ConceptTrainer.train(run, options);
    run.begin("training the goal network", 0.3);
    int outputs = corpus.schema().goals().size();
    MlpTrainer learner = new MlpTrainer(Math.min(outputs, 128), outputs, EPOCHS, DECAY);
    Folded<Mlp> networks =
        Folded.train(
            fold -> vectors(corpus, fold, concepts.without(fold), run.seed()),
            tables -> learner.train(TrainingTable.concat(tables), run.seed()));
    Folded<Relevance> relevance =
        Folded.train(
            fold -> countLabels(corpus, fold),
            counters -> new Relevance(Counter.sum(counters).toTable()));
    return Folded.of(
        f ->
            new Understanding(
                concepts.without(f), networks.without(f), relevance.without(f), goals));
  }

  /** Each list and each transcript gives one of its readings, drawn by its probability. */
  private static TrainingTable vectors(
      TrainingCorpus corpus, int fold, ConceptModel model, long seed) {
    Candidates candidates = new Candidates(new Evidence(corpus.lexicon()));
    ConceptExtractor extractor = new ConceptExtractor(model, candidates);
    TrainingTable table = new TrainingTable(model.inputs(corpus.schema()));
    Rows row = new Rows(model.inputs(corpus.schema()));
    Random random = new Random(seed + fold);
    Consumer<Example> adder =
        example -> {
          if (!candidates.evidence().isSilent()) {
            candidates.clear();
            extractor.extract();
            ConceptSets readings = extractor.readings();
            BitSet drawn = readings.concepts(draw(readings, random.nextFloat()));
            table.add(
                example.goal(), model.describe(drawn, candidates.evidence().prompt(), row), 0);
          }
        };
    corpus.read(fold, candidates.evidence(), adder);
    corpus.readTranscripts(fold, candidates.evidence(), adder);
    return table;
  }

  private static int draw(ConceptSets readings, float point) {
    int reading = 0;
    for (float sum = readings.probability(0); sum < point && reading < readings.size() - 1; ) {
      sum += readings.probability(++reading);
    }
    return reading;
  }

  private static Counter countLabels(TrainingCorpus corpus, int fold) {
    Counter counter = new Counter(1);
    for (Example example : corpus.fold(fold)) {
      if (example.isGiven()) {
        counter.add(Relevance.key(example.goal(), Relevance.ANY), 1);
        example.targets().forEach(t -> counter.add(Relevance.key(example.goal(), t.label()), 1));
        counter.add(
            Relevance.key(example.goal(), Relevance.BARE), example.targets().isEmpty() ? 1 : 0);
      }
    }
    return counter;
  }
}
