package dev.rehear.training.papers.goals.concepts;

import dev.rehear.core.papers.goals.concepts.Markers;
import dev.rehear.training.corpus.Folded;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectAVLTreeMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the untagged words that point to a few goals. Those that point alike share a marker. */
final class MarkerLearner {
  private static final int MARKERS_A_GOAL = 4;
  private static final double LEAST_USES = 1.5;

  /** A word points to a goal that has this share of its uses, and more than of all words' uses. */
  private static final double LEAST_SHARE = 0.15;

  private static final double LEAST_LIFT = 1.3;

  /** The goals that a word points to must together have this share. */
  private static final double LEAST_COVER = 0.6;

  private final Int2ObjectMap<Int2DoubleOpenHashMap> goalsOfToken = new Int2ObjectAVLTreeMap<>();
  private final Int2DoubleOpenHashMap overall = new Int2DoubleOpenHashMap();

  private MarkerLearner(List<Utterance> utterances) {
    utterances.forEach(this::count);
  }

  /** All folds number the markers alike, so that one goal network serves them all. */
  static Folded<Markers> learn(List<List<Utterance>> folds, int tokens, int goals) {
    Folded<MarkerLearner> learners = Folded.trainPooled(folds::get, MarkerLearner::new);
    List<List<Integer>> markers =
        learners.whole().commonest(Math.min(MARKERS_A_GOAL * goals, Markers.MOST));
    return Folded.of(
        fold -> {
          int[] ofToken = new int[tokens];
          Arrays.setAll(ofToken, token -> markers.indexOf(learners.without(fold).goalsOf(token)));
          return new Markers(markers.size(), ofToken);
        });
  }

  private void count(Utterance utterance) {
    IntStream.range(0, utterance.tokens().length)
        .filter(utterance::isFree)
        .forEach(
            position -> {
              goalsOfToken
                  .computeIfAbsent(utterance.tokens()[position], t -> new Int2DoubleOpenHashMap())
                  .addTo(utterance.goal(), utterance.weight());
              overall.addTo(utterance.goal(), utterance.weight());
            });
  }

  private List<List<Integer>> commonest(int most) {
    Map<List<Integer>, Double> uses = new LinkedHashMap<>();
    for (int token : goalsOfToken.keySet()) {
      uses.merge(goalsOf(token), sum(goalsOfToken.get(token)), Double::sum);
    }
    uses.remove(List.<Integer>of());
    return uses.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(most)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The goals that a token points to, in order; none if it is rare or tells little. */
  private List<Integer> goalsOf(int token) {
    Int2DoubleOpenHashMap counts = goalsOfToken.get(token);
    if (counts == null || sum(counts) < LEAST_USES) {
      return List.of();
    }
    List<Integer> goals = new ArrayList<>();
    double uses = sum(counts);
    double all = sum(overall);
    double cover = 0;
    for (int goal : counts.keySet().intStream().sorted().toArray()) {
      double share = counts.get(goal) / uses;
      double usual = overall.get(goal) / all;
      if (share >= LEAST_SHARE && share / (1 - share) >= LEAST_LIFT * usual / (1 - usual)) {
        goals.add(goal);
        cover += share;
      }
    }
    return cover >= LEAST_COVER ? goals : List.of();
  }

  private static double sum(Int2DoubleOpenHashMap counts) {
    return counts.values().doubleStream().sum();
  }
}
