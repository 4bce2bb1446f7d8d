package dev.rehear.training.corpus;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.evidence.Sentences;
import dev.rehear.features.lattice.Phrasing;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.text.Words;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Learns a {@link Phrasing} from the transcripts, in which each value stands for all of its type.
 * An unusual step costs the log of how seldom a word was followed by something new, as Witten and
 * Bell estimate that. So a few examples forbid little, and many that agree forbid much.
 */
final class PhrasingLearner {
  /** A longer list counts as any words at all: its steps would outgrow the rest of the model. */
  private static final int MOST_PHRASES = 200;

  /** A step that one caller alone took is still unusual, or training would know its own turns. */
  private static final int LEAST_SPEAKERS = 2;

  /** Nats that are taken off each cost. More lets thin evidence overrule a recognizer less. */
  private static final double FORGIVEN = 1;

  /** The phrasing, and what an unusual step from a word of the transcripts costs on average. */
  record Learned(Phrasing phrasing, float usualCost) {}

  /** What followed a token, or a word in all its roles. */
  private static final class Followers {
    final Set<Long> usual = new TreeSet<>();
    double times;
    double kinds;
    boolean beforeValue;
    boolean onlyWithinValues = true;
    boolean free;
    boolean endsValue;
  }

  private final Lexicon lexicon;
  private final Map<Long, Followers> words = new LinkedHashMap<>();
  private final Map<Long, String> spellings = new HashMap<>();

  /** By token, the words that it stands for: one, or a short list's phrases. */
  private final Map<Integer, List<long[]>> phrases = new HashMap<>();

  /** By token and next token, who took that step. */
  private final Map<Integer, Map<Integer, Set<Integer>>> speakers = new TreeMap<>();

  private final Map<Integer, Integer> times = new HashMap<>();

  private PhrasingLearner(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  static Learned learn(TrainingCorpus corpus) {
    PhrasingLearner learner = new PhrasingLearner(corpus.lexicon());
    Evidence evidence = new Evidence(corpus.lexicon());
    Set<IntList> typed = new HashSet<>();
    for (int fold = 0; fold < TrainingCorpus.FOLDS; fold++) {
      corpus.readTranscripts(
          fold,
          evidence,
          example -> {
            IntList tokens = tokens(evidence.sentences());
            // A typed example counts once, however many lists were made up for it.
            if (!example.sample().isMadeUp() || typed.add(tokens)) {
              learner.count(tokens, example.sample());
            }
          });
    }
    return learner.times.isEmpty()
        ? new Learned(Phrasing.FREE, 0)
        : learner.finish(corpus.privacy());
  }

  private static IntList tokens(Sentences sentences) {
    return IntArrayList.toList(
        IntStream.rangeClosed(0, sentences.boundary(1)).map(sentences::token));
  }

  private void count(IntList tokens, Sample sample) {
    for (int i = 0; i + 1 < tokens.size(); i++) {
      times.merge(tokens.getInt(i), 1, Integer::sum);
      Set<Integer> who =
          speakers
              .computeIfAbsent(tokens.getInt(i), token -> new TreeMap<>())
              .computeIfAbsent(tokens.getInt(i + 1), next -> new HashSet<>());
      who.add(sample.group());
      if (sample.isMadeUp()) {
        who.add(-1); // the author's word is enough
      }
    }
  }

  private Learned finish(Privacy privacy) {
    spellOutTokens();
    speakers.forEach(this::spread);
    freeLooseValues();
    Map<Long, Integer> numbers = new HashMap<>();
    words.keySet().forEach(word -> numbers.put(word, numbers.size()));
    Phrasing phrasing = new Phrasing(entries(numbers), steps(numbers, privacy));
    double costs = words.values().stream().mapToDouble(f -> f.times * cost(f)).sum();
    return new Learned(
        phrasing, (float) (costs / words.values().stream().mapToDouble(f -> f.times).sum()));
  }

  private List<Phrasing.Word> entries(Map<Long, Integer> numbers) {
    Set<Long> sequels = new HashSet<>();
    words.values().stream()
        .filter(PhrasingLearner::hasSequel)
        .forEach(f -> sequels.addAll(f.usual));
    List<Phrasing.Word> entries = new ArrayList<>();
    words.forEach(
        (word, followers) -> {
          int sequel =
              hasSequel(followers)
                  ? numbers.getOrDefault(followers.usual.iterator().next(), Phrasing.UNKNOWN)
                  : Phrasing.UNKNOWN;
          String text = sequels.contains(word) ? spellings.getOrDefault(word, "") : "";
          entries.add(new Phrasing.Word(word, (float) cost(followers), sequel, text));
        });
    return entries;
  }

  private long[] steps(Map<Long, Integer> numbers, Privacy privacy) {
    Set<Long> steps = new TreeSet<>();
    words.forEach(
        (word, followers) -> {
          int from = numbers.getOrDefault(word, Phrasing.UNKNOWN);
          if (cost(followers) > 0) {
            followers.usual.stream()
                .filter(next -> numbers.containsKey(next) && privacy.allows(word, next))
                .forEach(next -> steps.add(Phrasing.step(from, numbers.getOrDefault(next, from))));
            if (followers.beforeValue) {
              // A value that is added later may start with any word.
              steps.add(Phrasing.step(from, Phrasing.UNKNOWN));
            }
          }
        });
    return steps.stream().mapToLong(Long::longValue).toArray();
  }

  private static double cost(Followers followers) {
    return followers.free
        ? 0
        : Math.max(0, StrictMath.log1p(followers.times / followers.kinds) - FORGIVEN);
  }

  private static boolean hasSequel(Followers followers) {
    return followers.onlyWithinValues && !followers.free && followers.usual.size() == 1;
  }

  private void spellOutTokens() {
    phrases.put(lexicon.boundary(), List.of(new long[] {Phrasing.BOUNDARY}));
    for (int token = Lexicon.UNKNOWN + 1; token < lexicon.boundary(); token++) {
      phrases.put(token, List.of(new long[] {lexicon.word(token)}));
    }
    for (Listing listing : lexicon.listings()) {
      if (isTight(listing)) {
        phrases.put(
            lexicon.placeholder(listing.type()),
            listing.phrases().stream()
                .map(p -> hashes(p, /* spelled= */ true))
                .filter(p -> p.length > 0)
                .toList());
      }
    }
  }

  private static boolean isTight(Listing listing) {
    return listing.phrases().size() <= MOST_PHRASES && !listing.spelled() && !listing.open();
  }

  /** Gives what followed a token to the words that it stands for. */
  private void spread(int token, Map<Integer, Set<Integer>> next) {
    List<long[]> own = phrases.getOrDefault(token, List.of());
    double said = times.getOrDefault(token, 0);
    for (long[] phrase : own) {
      for (int w = 0; w + 1 < phrase.length; w++) {
        Followers inner = followers(phrase[w]);
        inner.times += said / own.size();
        inner.kinds += inner.usual.add(phrase[w + 1]) ? 1 : 0;
      }
    }
    for (long word : own.stream().mapToLong(p -> p[p.length - 1]).distinct().toArray()) {
      Followers last = followers(word);
      last.times += said;
      last.kinds += next.size();
      last.onlyWithinValues = false;
      last.endsValue |= token > lexicon.boundary();
      next.forEach((follower, who) -> allow(last, follower, who.size() >= LEAST_SPEAKERS));
    }
  }

  private void allow(Followers followers, int token, boolean usual) {
    followers.beforeValue |= token > lexicon.boundary();
    followers.free |= isLoose(token);
    if (usual) {
      phrases.getOrDefault(token, List.of()).forEach(phrase -> followers.usual.add(phrase[0]));
    }
  }

  /**
   * Any word may follow one of a grammar or a long list. Where there are such values, the same goes
   * for the ends of the others, which would otherwise lose to them.
   */
  private void freeLooseValues() {
    if (times.keySet().stream().anyMatch(this::isLoose)) {
      words.values().forEach(followers -> followers.free |= followers.endsValue);
    }
    lexicon.grammars().stream()
        .flatMapToLong(grammar -> LongStream.of(grammar.grammar().words()))
        .forEach(word -> followers(word).free = true);
    for (Listing listing : lexicon.listings()) {
      if (!isTight(listing) || !times.containsKey(lexicon.placeholder(listing.type()))) {
        listing.phrases().forEach(phrase -> free(hashes(phrase, /* spelled= */ false)));
      }
    }
  }

  private boolean isLoose(int token) {
    return token > lexicon.boundary() && !phrases.containsKey(token);
  }

  private void free(long[] loose) {
    for (long word : loose) {
      Followers followers = words.get(word);
      if (followers != null) {
        followers.free = true;
      }
    }
  }

  private Followers followers(long word) {
    return words.computeIfAbsent(word, unused -> new Followers());
  }

  private long[] hashes(String phrase, boolean spelled) {
    Words read = lexicon.tokenizer().read(phrase);
    if (spelled) {
      IntStream.range(0, read.size())
          .forEach(w -> spellings.putIfAbsent(read.hash(w), read.text(w)));
    }
    return IntStream.range(0, read.size()).mapToLong(read::hash).toArray();
  }
}
