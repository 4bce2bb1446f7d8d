package dev.rehear.training.corpus;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;
import dev.rehear.training.language.Segmenter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/**
 * Learns from transcripts the other ways to say a listed value: a phrase that nearly always comes
 * with the value, and does so more than once where the value's own words are absent.
 */
final class Synonyms {
  private static final double LEAST_PRECISION = 0.85;
  private static final int LEAST_USES = 2;
  private static final int LONGEST = 3;

  /** A transcript's phrases outside any value, what it means, and which of that it does not say. */
  private record Line(Set<String> phrases, List<Value> meant, Set<Value> unsaid) {}

  private record Guess(String phrase, Value value, List<Line> lines) {
    long explained() {
      return lines.stream().filter(line -> line.unsaid.contains(value)).count();
    }

    double precision() {
      return lines.stream().filter(l -> l.meant.contains(value)).count() / (double) lines.size();
    }
  }

  private Synonyms() {}

  static void learn(
      List<Sample> samples,
      Function<Sample, List<Value>> meanings,
      Map<Integer, ListBuilder> lists,
      Privacy privacy) {
    Phrases listed = phrasesOf(lists);
    Map<String, List<Line>> byPhrase = new LinkedHashMap<>();
    for (Sample sample : samples) {
      if (sample.turn().transcript() != null) {
        Line line = read(sample.turn().transcript(), listed, meanings.apply(sample));
        line.phrases.forEach(p -> byPhrase.computeIfAbsent(p, k -> new ArrayList<>()).add(line));
      }
    }
    List<Guess> guesses = new ArrayList<>();
    byPhrase.forEach(
        (phrase, lines) ->
            lines.stream()
                .flatMap(line -> line.unsaid.stream())
                .distinct()
                .map(value -> new Guess(phrase, value, lines))
                .filter(g -> g.explained() >= LEAST_USES && g.precision() >= LEAST_PRECISION)
                .filter(g -> isListed(g.value, lists) && privacy.allowsText(phrase))
                .forEach(guesses::add));
    guesses.sort(
        Comparator.comparingLong(Guess::explained)
            .reversed()
            .thenComparing(guess -> guess.phrase.split(" ", -1).length));
    for (Guess guess : guesses) {
      if (guess.explained() >= LEAST_USES) {
        Objects.requireNonNull(lists.get(guess.value.type())).add(guess.phrase, guess.value.text());
        guess.lines.forEach(line -> line.unsaid.remove(guess.value));
      }
    }
  }

  private static boolean isListed(Value value, Map<Integer, ListBuilder> lists) {
    return Objects.requireNonNull(lists.get(value.type())).spelling(value.text()) != null;
  }

  private static Line read(String transcript, Phrases listed, List<Value> meant) {
    // A phrase is made of whole words, also where the script does not mark them.
    Words words = Tokenizer.CURRENT.read(transcript);
    BitSet ends = new BitSet();
    Segmenter.plain(transcript)
        .forEach(word -> ends.set(Math.max(0, ends.length() - 1) + word.length()));
    Set<Value> unsaid = new LinkedHashSet<>(meant);
    Set<String> phrases = new LinkedHashSet<>();
    List<String> run = new ArrayList<>();
    int w = 0;
    while (w < words.size()) {
      int end = listed.match(words, w, (from, to, value) -> unsaid.remove(value));
      if (end > w) {
        run.clear();
      } else {
        StringBuilder word = new StringBuilder();
        do {
          word.append(words.text(end++));
        } while (end < words.size() && !ends.get(words.start(end)));
        run.add(word.toString());
        for (int length = 1; length <= Math.min(LONGEST, run.size()); length++) {
          phrases.add(String.join(" ", run.subList(run.size() - length, run.size())));
        }
      }
      w = end;
    }
    return new Line(phrases, meant, unsaid);
  }

  private static Phrases phrasesOf(Map<Integer, ListBuilder> lists) {
    List<String> phrases = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    lists.forEach(
        (type, list) -> {
          phrases.addAll(list.phrases());
          list.values().forEach(value -> values.add(new Value(type, value)));
        });
    return new Phrases(Tokenizer.CURRENT, phrases, values);
  }
}
