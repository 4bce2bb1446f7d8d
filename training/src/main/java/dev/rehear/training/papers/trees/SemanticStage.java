package dev.rehear.training.papers.trees;

import dev.rehear.core.papers.trees.MaskedSentence;
import dev.rehear.core.papers.trees.SemanticTree;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.papers.trees.SemanticTreeTrainer.Sample;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Trains a semantic tree for each concept, on transcripts and on the recognizer's first guesses.
 */
final class SemanticStage {
  /** The trees judge a whole list, so they must have seen more than its head. */
  private static final int HYPOTHESES = 4;

  private record Utterance(IntList tokens, Example example) {}

  /** A distinct sentence, with the number of its turns that hold each concept. */
  private static final class Counts {
    private final int[] tokens;
    private final int[] positives;
    private int turns;

    Counts(IntList tokens, int concepts) {
      this.tokens = tokens.toIntArray();
      positives = new int[concepts];
    }
  }

  private SemanticStage() {}

  static Folded<List<SemanticTree>> train(TrainingCorpus corpus) {
    return Folded.trainPooled(
        fold -> utterances(corpus, fold), utterances -> grow(corpus, utterances));
  }

  private static List<Utterance> utterances(TrainingCorpus corpus, int fold) {
    Evidence evidence = new Evidence(corpus.lexicon());
    MaskedSentence sentence = new MaskedSentence();
    List<Utterance> utterances = new ArrayList<>();
    Consumer<Example> collect =
        example -> {
          for (int h = 0; h < Math.min(HYPOTHESES, evidence.words().hypotheses()); h++) {
            sentence.of(evidence, h);
            IntList tokens = new IntArrayList(sentence.tokens(), 0, sentence.length());
            if (example.isGiven() && !tokens.isEmpty()) {
              utterances.add(new Utterance(tokens, example));
            }
          }
        };
    corpus.read(fold, evidence, collect);
    corpus.readTranscripts(fold, evidence, collect);
    return utterances;
  }

  private static List<SemanticTree> grow(TrainingCorpus corpus, List<Utterance> utterances) {
    int concepts = corpus.schema().concepts().size();
    Map<IntList, Counts> distinct = new LinkedHashMap<>();
    for (Utterance utterance : utterances) {
      Counts counts = distinct.computeIfAbsent(utterance.tokens, t -> new Counts(t, concepts));
      counts.turns++;
      utterance.example.targets().stream()
          .mapToInt(target -> corpus.schema().concept(target.label()))
          .distinct()
          .forEach(concept -> counts.positives[concept]++);
    }
    SemanticTreeTrainer trainer = new SemanticTreeTrainer(corpus.lexicon().tokens());
    return IntStream.range(0, concepts)
        .mapToObj(
            concept ->
                distinct.values().stream()
                    .map(
                        counts -> Sample.of(counts.tokens, counts.turns, counts.positives[concept]))
                    .toList())
        .map(trainer::train)
        .toList();
  }
}
