package dev.rehear.training.classifier;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.ngrams.NgramBag;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;
import dev.rehear.features.vectors.SubwordBag;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.Sample;
import dev.rehear.training.corpus.TrainingCorpus;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.collections.api.bag.Bag;
import org.eclipse.collections.api.factory.Bags;

/**
 * What the classifier learns from: transcripts, recognized lists and the goals' own names. Made-up
 * lists are left out, since with word vectors their errors only blur the goals.
 */
final class GoalExamples {
  /** At 1 a common goal weighs no more than a usual one, and at 0 it swamps the rare ones. */
  private static final double BALANCE = 0.8;

  private final TrainingCorpus corpus;
  private final InputSpace space;
  private final List<List<GoalExample>> folds;
  private final List<GoalExample> made;

  GoalExamples(TrainingCorpus corpus, InputSpace space) {
    this.corpus = corpus;
    this.space = space;
    folds = Folded.eachFold(this::read);
    made = readNamesAndTalk();
  }

  /** The distinct examples outside a fold. A goal with more than most has each count for less. */
  List<GoalExample> without(int fold) {
    List<GoalExample> examples =
        Stream.concat(
                IntStream.range(0, folds.size())
                    .filter(other -> other != fold)
                    .mapToObj(folds::get)
                    .flatMap(List::stream),
                made.stream())
            .distinct()
            .toList();
    Bag<Integer> counts = Bags.mutable.fromStream(examples.stream().map(GoalExample::goal));
    // The geometric mean, which the common goals' many wordings do not pull far up.
    double usual =
        Math.exp(
            counts.toSet().stream()
                .mapToDouble(goal -> Math.log(counts.occurrencesOf(goal)))
                .average()
                .orElse(0));
    return examples.stream()
        .map(e -> e.weighing(weight(usual / counts.occurrencesOf(e.goal()))))
        .toList();
  }

  private static float weight(double scarcity) {
    return (float) Math.pow(Math.min(1, scarcity), BALANCE);
  }

  private List<GoalExample> read(int fold) {
    Evidence evidence = new Evidence(corpus.lexicon());
    NgramBag ngrams = new NgramBag(space.index().ngrams(), evidence);
    SubwordBag bag = new SubwordBag(space.index(), evidence);
    List<GoalExample> examples = new ArrayList<>();
    corpus.readTranscripts(fold, evidence, e -> examples.add(of(e, bag.of(ngrams.ofList()))));
    corpus.read(
        fold,
        evidence,
        e -> {
          if (e.sample().origin() == Sample.Origin.RECOGNIZED) {
            examples.add(of(e, bag.of(ngrams.ofList())));
          }
        });
    return examples;
  }

  /** A word outside the vocabulary may be private, so not even its pieces are learned from. */
  private GoalExample of(Example example, SubwordBag bag) {
    return GoalExample.of(bag, space::isOfUnknownWord, example.goal());
  }

  /** A name such as lost_card or BookTable is one more example, and often the plainest. */
  private List<GoalExample> readNamesAndTalk() {
    Evidence evidence = new Evidence(corpus.lexicon());
    NgramBag ngrams = new NgramBag(space.index().ngrams(), evidence);
    SubwordBag bag = new SubwordBag(space.index(), evidence);
    Input input = new Input();
    List<GoalExample> examples = new ArrayList<>();
    for (int goal = 0; goal < corpus.schema().goals().size(); goal++) {
      String name = corpus.schema().goals().get(goal);
      for (String words : goal == Schema.NONE ? corpus.idleTalk() : List.of(wordsOf(name))) {
        input.clear().list().add(words, Double.NaN, Double.NaN);
        evidence.read(new Context(), input);
        examples.add(GoalExample.of(bag.of(ngrams.ofList()), id -> false, goal));
      }
    }
    return examples;
  }

  private static String wordsOf(String name) {
    return name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{M}]+", " ");
  }
}
