package dev.rehear.training.simulation;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.training.language.Segmenter;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * One made-up hearing of a sentence. As in a recognizer, each stretch of it has a few rivals with
 * scores, and the list is the best ways through them. So hypotheses differ where the sound was
 * unclear and agree elsewhere, even where all are wrong.
 */
final class SimulatedDecoding {
  private static final int RIVALS = 3;

  /** How the lead of the truth over its best rival varies, and grows with its length. */
  private static final double WORD_SPREAD = 2.0;

  private static final double LEAD_PER_LETTER = 0.15;
  private static final double LEAD_OVER_STRAYS = 2.0;
  private static final double RIVAL_SPACING = 1.0;

  private static final double DROPPED = 0.25;
  private static final double SPLIT = 0.2;
  private static final double JOINED = 0.15;
  private static final double RESPELLED = 0.15;
  private static final int SHORTEST_RESPELLED = 4;
  private static final int SHORTEST_SPLIT = 5;

  private final SoundAlikes soundAlikes;
  private final Random random;
  private final List<String> written;
  private final List<String> plain;
  private final double clarity;

  SimulatedDecoding(String sentence, SoundAlikes soundAlikes, Random random, double clarity) {
    this.soundAlikes = soundAlikes;
    this.random = random;
    written = Segmenter.written(sentence);
    plain = written.stream().map(word -> String.join("", Tokenizer.CURRENT.split(word))).toList();
    this.clarity = clarity;
  }

  /** The best hypotheses, best first. */
  List<ScoredText> best(int count) {
    List<ScoredText> paths = strays(0);
    int at = 0;
    while (at < written.size()) {
      int next = at + (at + 1 < written.size() && random.nextDouble() < JOINED ? 2 : 1);
      paths = extend(extend(paths, rivals(at, next), count), strays(next), count);
      at = next;
    }
    return paths;
  }

  /** The truth and its rivals for one word, or for two that run together. */
  private List<ScoredText> rivals(int from, int to) {
    String sound = String.join("", plain.subList(from, to));
    List<ScoredText> rivals = new ArrayList<>();
    rivals.add(new ScoredText(String.join(" ", written.subList(from, to)), 0));
    double score = -lead(LEAD_PER_LETTER * sound.length());
    for (int i = 0; i < RIVALS; i++) {
      rivals.add(new ScoredText(rival(sound, word(from - 1), word(to)), score));
      score -= spacing();
    }
    return rivals;
  }

  private String rival(String sound, String before, String after) {
    double chance = random.nextDouble();
    if (chance < DROPPED) {
      return "";
    }
    if (chance > 1 - RESPELLED && sound.length() >= SHORTEST_RESPELLED) {
      return soundAlikes.respell(sound, random);
    }
    if (chance < DROPPED + SPLIT && sound.length() >= SHORTEST_SPLIT) {
      int middle = sound.length() / 2;
      String first = soundAlikes.like(sound.substring(0, middle), before, "", random);
      return first + " " + soundAlikes.like(sound.substring(middle), first, after, random);
    }
    return soundAlikes.like(sound, before, after, random);
  }

  /** Silence and its rivals before a word. */
  private List<ScoredText> strays(int at) {
    boolean outer = at == 0 || at == written.size();
    double score = -lead(outer ? LEAD_OVER_STRAYS / 2 : LEAD_OVER_STRAYS);
    List<ScoredText> strays = new ArrayList<>(List.of(new ScoredText("", 0)));
    for (int i = 0; i < (outer ? RIVALS : 1); i++) {
      strays.add(new ScoredText(soundAlikes.stray(word(at - 1), word(at), random), score));
      score -= spacing();
    }
    return strays;
  }

  private double lead(double more) {
    return clarity + more + WORD_SPREAD * random.nextGaussian();
  }

  private double spacing() {
    return RIVAL_SPACING * -Math.log(1 - random.nextDouble());
  }

  private String word(int at) {
    return at < 0 || at >= plain.size() ? "" : plain.get(at);
  }

  /** The best paths with one choice more. Only those are written out, which is most of the work. */
  private static List<ScoredText> extend(
      List<ScoredText> paths, List<ScoredText> choices, int count) {
    int width = choices.size();
    double[] costs = new double[paths.size() * width];
    Arrays.setAll(costs, i -> -paths.get(i / width).score() - choices.get(i % width).score());
    int[] order = IntStream.range(0, costs.length).toArray();
    DoubleArrays.quickSortIndirect(order, costs);
    Map<String, ScoredText> best = new LinkedHashMap<>();
    for (int i = 0; i < order.length && best.size() < count; i++) {
      ScoredText path = paths.get(order[i] / width).then(choices.get(order[i] % width));
      best.putIfAbsent(path.text(), path);
    }
    return List.copyOf(best.values());
  }
}
