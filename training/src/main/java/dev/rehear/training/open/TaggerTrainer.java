package dev.rehear.training.open;

import dev.rehear.Buffers;
import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;
import dev.rehear.features.values.open.Attributes;
import dev.rehear.features.values.open.Entries;
import dev.rehear.features.values.open.GoalWeights;
import dev.rehear.features.values.open.Keys;
import dev.rehear.features.values.open.KnownWords;
import dev.rehear.features.values.open.LetterKeys;
import dev.rehear.features.values.open.SpanLattice;
import dev.rehear.features.values.open.SpanScores;
import dev.rehear.features.values.open.Tagger;
import dev.rehear.features.values.open.Tags;
import dev.rehear.features.vectors.WordClasses;
import dev.rehear.training.corpus.Privacy;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.open.MarkedSentence.MarkedValue;
import dev.rehear.training.open.SpanGradient.Mark;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Trains one tagger by stochastic descent, on sentences that are varied anew for each step. */
final class TaggerTrainer {
  /** Passes over the sentences: accuracy against time. */
  private static final int EPOCHS = 18;

  /** Few sentences get more passes, so that descent settles, and many get fewer, to save time. */
  private static final int LEAST_STEPS = 2_000;

  private static final int MOST_STEPS = 30_000;

  /** The size of the first steps, which falls to 0. More fits the examples' own words closer. */
  private static final float RATE = 0.15f;

  /**
   * A word seen n times passes for unknown in this many of n + this many steps. More leans on the
   * words around a value, and less on the values that were seen.
   */
  private static final double FORGETTING = 1;

  /** A span that weighs less against its rivals is left out: precision against time. */
  private static final double NEGLIGIBLE = 1e-4;

  private final Privacy privacy;
  private final List<MarkedSentence> sentences;
  private final long seed;
  private final SplittableRandom random;
  private final Map<List<Integer>, Integer> tagOfLabels = new HashMap<>();
  private final Tags tags;
  private final Long2IntOpenHashMap wordCounts = new Long2IntOpenHashMap();
  private final Long2ObjectMap<long[]> letterKeys = new Long2ObjectOpenHashMap<>();
  private final LearningWeights weights;
  private final Evidence evidence;
  private final SpanScores scores;
  private final SpanLattice lattice;
  private final Input input = new Input();
  private final Map<Frame, Context> contexts = new HashMap<>();

  TaggerTrainer(
      TrainingCorpus corpus, @Nullable WordClasses classes, List<MarkedSentence> all, long seed) {
    this.seed = seed;
    privacy = corpus.privacy();
    random = new SplittableRandom(seed);
    tags = tags(all, corpus.schema().goals().size());
    sentences = all.stream().filter(sentence -> tags.ofGoal(sentence.goal()).length > 0).toList();
    weights = new LearningWeights(tags, classes, random);
    evidence = new Evidence(corpus.lexicon());
    scores = new SpanScores(evidence, tags, weights);
    lattice = new SpanLattice(scores, NEGLIGIBLE);
  }

  Tagger train() {
    // A typed example is heard many times, which makes none of its words any commoner.
    List<MarkedSentence> distinct = sentences.stream().distinct().toList();
    distinct.forEach(this::chooseWords);
    choosePhrases(distinct);
    Variations variations = new Variations(sentences, random);
    List<MarkedSentence> order = new ArrayList<>(sentences);
    Random shuffler = new Random(seed);
    int steps = Math.max(LEAST_STEPS, Math.min(MOST_STEPS, EPOCHS * distinct.size()));
    for (int step = 0; step < steps && !order.isEmpty(); step++) {
      if (step % order.size() == 0) {
        Collections.shuffle(order, shuffler);
      }
      learn(variations.of(order.get(step % order.size())), RATE * (steps - step) / steps);
    }
    Entries entries = weights.toEntries();
    return new Tagger(tags, weights.classes(), entries, knownWords(entries.keys()));
  }

  private KnownWords knownWords(KeyIndex keys) {
    long[] commonestFirst = wordCounts.keySet().longStream().sorted().toArray();
    LongArrays.stableSort(commonestFirst, (a, b) -> wordCounts.get(b) - wordCounts.get(a));
    return new KnownWords(
        new KeyIndex(commonestFirst),
        Arrays.stream(commonestFirst)
            .limit(KnownWords.mostSummed(tags))
            .mapToObj(word -> Arrays.stream(letterKeys.get(word)).mapToInt(keys::indexOf))
            .map(numbers -> numbers.filter(key -> key >= 0).toArray())
            .toList());
  }

  private Tags tags(List<MarkedSentence> all, int goals) {
    List<int[]> labelsOfTag = new ArrayList<>();
    List<BitSet> allowed = IntStream.range(0, goals).mapToObj(goal -> new BitSet()).toList();
    for (MarkedSentence sentence : all) {
      for (MarkedValue value : sentence.values()) {
        if (tagOfLabels.putIfAbsent(value.labels(), labelsOfTag.size()) == null) {
          labelsOfTag.add(value.labels().stream().mapToInt(Integer::intValue).toArray());
        }
        allowed.get(sentence.goal()).set(tag(value));
      }
    }
    return new Tags(labelsOfTag, allowed.stream().map(set -> set.stream().toArray()).toList());
  }

  private int tag(MarkedValue value) {
    return tagOfLabels.getOrDefault(value.labels(), -1);
  }

  private void chooseWords(MarkedSentence sentence) {
    Words words = Tokenizer.CURRENT.read(sentence.text());
    long[] keys = new long[Attributes.MOST];
    for (int word = 0; word < words.size(); word++) {
      if (privacy.allows(words.hash(word)) && wordCounts.addTo(words.hash(word), 1) == 0) {
        weights.keep(Keys.word(words.hash(word)));
        long[] own = Arrays.copyOf(keys, LetterKeys.add(words, word, weights.classes(), keys, 0));
        letterKeys.put(words.hash(word), own);
        Arrays.stream(own).forEach(weights::allow);
      }
    }
  }

  /** A value that was met only once says nothing of how often such values come back. */
  private void choosePhrases(List<MarkedSentence> distinct) {
    Long2IntOpenHashMap counts = new Long2IntOpenHashMap();
    for (MarkedValue value : distinct.stream().flatMap(s -> s.values().stream()).toList()) {
      Words words = Tokenizer.CURRENT.read(value.text());
      long[] runs = new long[words.size() + 1];
      for (int word = 0; word < words.size(); word++) {
        runs[word + 1] = Keys.extend(runs[word], words.hash(word));
      }
      if (value.memorable()
          && privacy.allows(words, 0, words.size())
          && counts.addTo(runs[words.size()], 1) == 1) {
        weights.keep(Keys.phrase(runs[words.size()]));
        IntStream.range(1, words.size()).forEach(i -> weights.keep(Keys.phraseStart(runs[i])));
      }
    }
  }

  private void learn(MarkedSentence sentence, float rate) {
    input.clear().list().add(sentence.text(), Double.NaN, Double.NaN);
    evidence.read(contexts.computeIfAbsent(sentence.prompt(), TaggerTrainer::after), input);
    List<Mark> marks = marks(sentence);
    if (evidence.isSilent() || marks.size() < sentence.values().size()) {
      return;
    }
    weights.begin(hiddenWords());
    scores.begin(sentence.goal());
    GoalWeights goal = new GoalWeights(scores);
    scores.readHypothesis(0);
    lattice.read(goal);
    weights.step(scores, SpanGradient.of(scores, lattice, marks), rate);
  }

  /** The values as words of the evidence, less any that has no words of its own or too many. */
  private List<Mark> marks(MarkedSentence sentence) {
    Words words = evidence.words();
    int[] slotTags = tags.ofGoal(sentence.goal());
    List<Mark> marks = new ArrayList<>();
    int end = 0;
    int to = 0;
    for (int i = 0; i < sentence.values().size(); i++) {
      MarkedValue value = sentence.values().get(i);
      int start = end + sentence.around().get(i).length();
      end = start + value.text().length();
      int from = to;
      while (from < words.size() && words.textEnd(from) <= start) {
        from++;
      }
      to = from;
      while (to < words.size() && words.textStart(to) < end) {
        to++;
      }
      if (to > from && to - from <= SpanLattice.LONGEST_SPAN) {
        marks.add(new Mark(from, to, Arrays.binarySearch(slotTags, tag(value))));
      }
    }
    return marks;
  }

  /** Rare words now and then, and always those that would complete a private run of words. */
  private BitSet hiddenWords() {
    Words words = evidence.words();
    BitSet hidden = new BitSet();
    for (int word = 0, known = 0; word < words.size(); word++) {
      int count = wordCounts.get(words.hash(word));
      boolean hides = random.nextDouble() * (FORGETTING + count) < FORGETTING;
      for (int before = 1; before <= Math.min(known, words.isUnspaced(word) ? 2 : 1); before++) {
        hides |= !privacy.allows(words, word - before, word + 1);
      }
      hidden.set(word, hides);
      known = hides ? 0 : known + 1;
    }
    return hidden;
  }

  private static Context after(Frame prompt) {
    return Buffers.fill(new Context(), Turn.builder().prompt(prompt).nbest(List.of()).build());
  }
}
