package dev.rehear.training.corpus;

import static java.util.stream.Collectors.joining;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.features.text.Hashes;
import dev.rehear.training.language.Segmenter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Copies conversations as a plainer recognizer or host would give them: with no network, lattice or
 * timed words, often with no scores or a shorter list, and now and then with no prompt. A scorer
 * that has never met such turns gives them wild confidences.
 */
final class DegradedCopies {
  private static final double SHARE_COPIED = 0.25;

  /** Few calls have a larger share copied, up to all of them. Made-up lists are plain already. */
  private static final double ENOUGH_COPIES = 2000;

  private static final double WITHOUT_PROMPT = 0.15;
  private static final double WITHOUT_SCORES = 0.7;
  private static final double TOP_ONLY = 0.3;
  private static final double SHORTENED = 0.25;
  private static final double WITH_STRANGE_WORD = 0.25;
  private static final int STRANGE_LETTERS = 6;

  private DegradedCopies() {}

  static List<Sample> copies(List<Sample> samples, long seed) {
    long calls = samples.stream().filter(sample -> !sample.isMadeUp()).count();
    double shareOfCalls = Math.max(SHARE_COPIED, ENOUGH_COPIES / Math.max(1, calls));
    Random random = new Random(seed);
    List<Sample> copies = new ArrayList<>();
    for (int i = 0; i < samples.size(); i++) {
      Sample sample = samples.get(i);
      String name = Objects.requireNonNullElse(sample.turn().dialogue(), "turn " + i);
      Random conversation = new Random(Hashes.pair(Hashes.of(name), seed));
      if (conversation.nextDouble() < (sample.isMadeUp() ? SHARE_COPIED : shareOfCalls)) {
        Turn turn = strip(sample.turn(), conversation.nextDouble() < WITHOUT_PROMPT, random);
        boolean real = sample.origin() == Sample.Origin.RECOGNIZED;
        copies.add(
            new Sample(turn, sample.group(), real ? Sample.Origin.DEGRADED : sample.origin()));
      }
    }
    return copies;
  }

  private static Turn strip(Turn turn, boolean withoutPrompt, Random random) {
    boolean scored = random.nextDouble() >= WITHOUT_SCORES;
    List<Hypothesis> list =
        turn.nbest().stream()
            .limit(drawLength(random))
            .map(h -> new Hypothesis(h.text(), scored ? h.score() : Double.NaN))
            .toList();
    if (!list.isEmpty() && random.nextDouble() < WITH_STRANGE_WORD) {
      list = withStrangeWord(list, random);
    }
    return turn.toBuilder()
        .dialogue(turn.dialogue() == null ? null : "stripped " + turn.dialogue())
        .prompt(withoutPrompt ? null : turn.prompt())
        .nbest(list)
        .confusion(list.isEmpty() ? turn.confusion() : List.of())
        .lattice(list.isEmpty() ? turn.lattice() : null)
        .phones(List.of())
        .transcript(list.isEmpty() ? null : turn.transcript())
        .build();
  }

  private static int drawLength(Random random) {
    double draw = random.nextDouble();
    if (draw < TOP_ONLY) {
      return 1;
    }
    return draw < TOP_ONLY + SHORTENED ? 2 + random.nextInt(4) : Integer.MAX_VALUE;
  }

  /**
   * Puts a word that no one knows in place of one of the top hypothesis's: there alone, or in every
   * hypothesis. Otherwise a model of a recognizer with a small vocabulary meets unknown words only
   * in talk that means nothing.
   */
  private static List<Hypothesis> withStrangeWord(List<Hypothesis> list, Random random) {
    String[] words = list.get(0).text().split(" ", -1);
    // In a script without spaces, a strange word is still made of known characters.
    if (words.length == 1 || Segmenter.isUnspaced(list.get(0).text())) {
      return list;
    }
    String victim = words[random.nextInt(words.length)];
    String strange =
        random.ints(STRANGE_LETTERS, 'a', 'z' + 1).mapToObj(Character::toString).collect(joining());
    List<Hypothesis> changed = new ArrayList<>(list);
    int reach = random.nextBoolean() ? 1 : list.size();
    for (int h = 0; h < reach; h++) {
      String text =
          Stream.of(list.get(h).text().split(" ", -1))
              .map(word -> word.equals(victim) ? strange : word)
              .collect(joining(" "));
      changed.set(h, new Hypothesis(text, list.get(h).score()));
    }
    return changed;
  }
}
