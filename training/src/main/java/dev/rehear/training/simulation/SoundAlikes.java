package dev.rehear.training.simulation;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.near.Aligner;
import dev.rehear.features.values.near.EditCosts;
import dev.rehear.features.values.near.LetterConfusions;
import dev.rehear.features.values.near.NearIndex;
import dev.rehear.features.values.near.SymbolLattice;
import dev.rehear.training.language.Language;
import dev.rehear.training.language.Segmenter;
import dev.rehear.training.near.ConfusionLearner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.eclipse.collections.api.bag.sorted.MutableSortedBag;
import org.eclipse.collections.api.factory.SortedBags;
import org.eclipse.collections.api.multimap.set.MutableSetMultimap;
import org.eclipse.collections.api.set.SetIterable;
import org.eclipse.collections.impl.factory.Multimaps;

/**
 * Draws the words that a recognizer might hear in the place of others: the more alike they sound,
 * the more common they are and the better they fit their neighbours, the likelier.
 */
final class SoundAlikes {
  private static final int MOST_WORDS = 3000;
  private static final double UNKNOWN_OFF_TOPIC = 0.3;
  private static final int KEPT = 40;

  /**
   * So many words at least are aligned to find those. More finds other spellings of a sound,
   * slowly.
   */
  private static final int ALIGNED = 60;

  private static final int LONGEST_STRAY = 4;
  private static final double SHARPNESS = 2.5;
  private static final double FREQUENCY_POWER = 0.5;
  private static final double FIT = 4;

  private final LetterConfusions confusions;
  private final List<Choice> vocabulary;
  private final List<String> common;
  private final boolean latin;
  private final NearIndex index;
  private final List<Choice> strays;
  private final long[] letters;
  private final MutableSetMultimap<String, String> followers = Multimaps.mutable.set.empty();
  private final MutableSetMultimap<String, String> forerunners = Multimaps.mutable.set.empty();
  private final Map<String, List<Choice>> neighbours = new HashMap<>();
  private final SymbolLattice readings = new SymbolLattice();
  private final Aligner aligner = new Aligner();

  private record Choice(String word, double weight) {}

  /** Takes its words from sentences, from other phrases of the domain, and from the language. */
  SoundAlikes(Locale locale, List<String> sentences, List<String> phrases) {
    confusions = new ConfusionLearner(locale).learn();
    MutableSortedBag<String> counts = SortedBags.mutable.empty();
    for (String sentence : sentences) {
      String before = "";
      for (String word : Segmenter.plain(sentence)) {
        counts.addOccurrences(word, 2);
        followers.put(before, word);
        before = word;
      }
      followers.put(before, "");
    }
    followers.forEachKeyValue((first, second) -> forerunners.put(second, first));
    common =
        Language.of(locale).spelling().words("common words").stream()
            .flatMap(word -> Segmenter.plain(word).stream())
            .toList();
    common.forEach(word -> counts.addOccurrences(word, 2));
    phrases.stream()
        .flatMap(phrase -> Segmenter.plain(phrase).stream())
        .distinct()
        .filter(word -> !counts.contains(word))
        .forEach(counts::add);
    List<Choice> all = new ArrayList<>();
    counts.forEachWithOccurrences(
        (word, count) -> all.add(new Choice(word, Math.pow(count, FREQUENCY_POWER))));
    vocabulary = heaviest(all, MOST_WORDS);
    List<String> words = vocabulary.stream().map(Choice::word).toList();
    latin = 2 * words.stream().filter(word -> word.charAt(0) < 0x80).count() >= words.size();
    letters = words.stream().mapToLong(SoundAlikes::lettersOf).toArray();
    index = NearIndex.of(Tokenizer.CURRENT, words, words, false);
    strays =
        heaviest(
            all.stream().filter(choice -> choice.word().length() <= LONGEST_STRAY).toList(), KEPT);
  }

  /** Another word like this one, between two words that are empty at the ends of a sentence. */
  String like(String word, String before, String after, Random random) {
    return draw(neighbours.computeIfAbsent(word, this::neighboursOf), before, after, random);
  }

  /** A short word that a recognizer might hear in a noise between two words. */
  String stray(String before, String after, Random random) {
    return draw(strays, before, after, random);
  }

  /** A word of everyday talk, or one that the model cannot know. */
  String offTopic(Random random) {
    if (common.isEmpty() || random.nextDouble() < UNKNOWN_OFF_TOPIC) {
      return latin
          ? Long.toString(random.nextLong() >>> 36, 36).replaceAll("\\d", "e")
          : blend(random);
    }
    // The commonest words are listed first.
    return common.get((int) (common.size() * Math.pow(random.nextDouble(), 2)));
  }

  /** A made-up word in the domain's own script: the start of one word and the end of another. */
  private String blend(Random random) {
    String first = vocabulary.get(random.nextInt(vocabulary.size())).word();
    String second = vocabulary.get(random.nextInt(vocabulary.size())).word();
    return first.substring(0, (first.length() + 1) / 2) + second.substring(second.length() / 2);
  }

  /** A word as a recognizer with other habits might write it: cut in two, or a letter off. */
  String respell(String word, Random random) {
    if (word.length() < 2) {
      return word;
    }
    int at = 1 + random.nextInt(word.length() - 1);
    String other = word.substring(random.nextInt(word.length())).substring(0, 1);
    return switch (random.nextInt(4)) {
      case 0 -> word.substring(0, at) + " " + word.substring(at);
      case 1 -> word.substring(0, at) + word.substring(at + 1);
      case 2 -> word.substring(0, at) + other + word.substring(at);
      default -> word.substring(0, at) + other + word.substring(at + 1);
    };
  }

  private List<Choice> neighboursOf(String word) {
    Words words = Tokenizer.CURRENT.read(word);
    readings.read(words, 0, words.size(), confusions, false);
    List<Choice> choices = new ArrayList<>();
    for (int i : words.size() == 0 ? new int[0] : shortlist(word)) {
      Choice other = vocabulary.get(i);
      aligner.align(index, i, readings, confusions.costs(false), 0);
      if (aligner.cost() > 0) {
        double distance = (double) aligner.cost() / EditCosts.UNIT;
        choices.add(new Choice(other.word(), other.weight() * Math.exp(-SHARPNESS * distance)));
      }
    }
    return heaviest(choices, KEPT);
  }

  /** The words of the vocabulary that are most like this one in their letters and length. */
  private int[] shortlist(String word) {
    long own = lettersOf(word);
    int[] gaps = new int[letters.length];
    int[] counts = new int[Long.SIZE];
    for (int i = 0; i < gaps.length; i++) {
      int longer = vocabulary.get(i).word().length() - word.length();
      gaps[i] = Math.min(Long.bitCount(own ^ letters[i]) + Math.abs(longer), counts.length - 1);
      counts[gaps[i]]++;
    }
    Arrays.parallelPrefix(counts, Integer::sum);
    long widest = Arrays.stream(counts).filter(within -> within < ALIGNED).count();
    return IntStream.range(0, gaps.length).filter(i -> gaps[i] <= widest).toArray();
  }

  /** The set of a word's letters, as bits by their number modulo 64. */
  private static long lettersOf(String word) {
    return word.chars().mapToLong(letter -> 1L << letter).reduce(0, (a, b) -> a | b);
  }

  private String draw(List<Choice> choices, String before, String after, Random random) {
    String drawn = "";
    double total = 0;
    SetIterable<String> fitBefore = followers.get(before);
    SetIterable<String> fitAfter = forerunners.get(after);
    for (Choice choice : choices) {
      double weight = choice.weight() * fit(fitBefore, choice) * fit(fitAfter, choice);
      total += weight;
      if (random.nextDouble() * total < weight) {
        drawn = choice.word();
      }
    }
    return drawn;
  }

  private static double fit(SetIterable<String> seen, Choice choice) {
    return seen.contains(choice.word()) ? FIT : 1;
  }

  private static List<Choice> heaviest(List<Choice> choices, int count) {
    return choices.stream()
        .sorted(Comparator.comparingDouble(Choice::weight).reversed())
        .limit(count)
        .toList();
  }
}
