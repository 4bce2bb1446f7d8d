package dev.rehear.training.doubts;

import dev.rehear.core.pipeline.doubts.Keywords;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.HeardValues;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.api.factory.Bags;

/** Finds the words that name a goal, and the past forms of those that goals often have. */
final class KeywordLearner {
  /** The share of a goal's sentences that makes a word typical. Less doubts more sentences. */
  private static final double TYPICAL = 0.25;

  /** So few sentences show nothing. */
  private static final int LEAST_SENTENCES = 3;

  /** The share of a word's sentences that one goal must have, for the word to name it. */
  private static final double OWNED = 0.75;

  /** A distinct sentence of a goal, as its known words outside values. */
  private record Sentence(int goal, Set<String> words) {}

  private record Use(int goal, String word) {}

  private KeywordLearner() {}

  static Folded<Keywords> learn(TrainingCorpus corpus) {
    PastForms pastForms = new PastForms(corpus.locale());
    return Folded.train(
        fold -> sentences(corpus, fold),
        folds -> learn(folds.stream().flatMap(Set::stream).collect(Collectors.toSet()), pastForms));
  }

  private static Set<Sentence> sentences(TrainingCorpus corpus, int fold) {
    Evidence evidence = new Evidence(corpus.lexicon());
    Set<Sentence> sentences = new HashSet<>();
    corpus.readTranscripts(fold, evidence, example -> sentences.add(sentence(example, evidence)));
    return sentences;
  }

  private static Sentence sentence(Example example, Evidence evidence) {
    Words words = evidence.words();
    return new Sentence(
        example.goal(),
        IntStream.range(0, words.size())
            .filter(w -> evidence.sentences().wordToken(w) != Lexicon.UNKNOWN)
            .filter(w -> !isInValue(evidence.values(), w))
            .mapToObj(words::text)
            .collect(Collectors.toSet()));
  }

  static boolean isInValue(HeardValues values, int word) {
    return IntStream.range(0, values.mentions())
        .anyMatch(m -> values.mentionFrom(m) <= word && word < values.mentionTo(m));
  }

  private static Keywords learn(Set<Sentence> sentences, PastForms pastForms) {
    MutableBag<Integer> goals = Bags.mutable.fromStream(sentences.stream().map(Sentence::goal));
    MutableBag<Use> uses =
        Bags.mutable.fromStream(
            sentences.stream().flatMap(s -> s.words.stream().map(word -> new Use(s.goal, word))));
    MutableBag<String> words = uses.countBy(Use::word).toBag();
    SortedMap<Long, Long> presents = new TreeMap<>();
    uses.forEachWithOccurrences(
        (use, count) -> {
          if (use.goal != Schema.NONE
              && count >= Math.max(LEAST_SENTENCES, TYPICAL * goals.occurrencesOf(use.goal))) {
            pastForms
                .of(use.word)
                .forEach(past -> presents.merge(hash(past), hash(use.word), KeywordLearner::first));
            if (count >= OWNED * words.occurrencesOf(use.word)) {
              presents.put(hash(use.word), 0L);
            }
          }
        });
    Set<Long> kept = new HashSet<>(presents.keySet());
    kept.addAll(presents.values());
    return new Keywords(
        new KeyIndex(presents.keySet().stream().mapToLong(word -> word).toArray()),
        presents.values().stream().mapToLong(word -> word).toArray(),
        new KeyIndex(
            uses.toSet().stream()
                .filter(use -> kept.contains(hash(use.word)))
                .mapToLong(use -> Keywords.use(use.goal, hash(use.word)))
                .sorted()
                .distinct()
                .toArray()));
  }

  /** Whatever order they are met in, a word that names a goal stays one. */
  private static long first(long present, long other) {
    return Long.compareUnsigned(present, other) <= 0 ? present : other;
  }

  private static long hash(String word) {
    Words words = Tokenizer.CURRENT.read(word);
    return words.size() == 0 ? 0 : words.hash(0);
  }
}
