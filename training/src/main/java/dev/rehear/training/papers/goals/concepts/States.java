package dev.rehear.training.papers.goals.concepts;

import dev.rehear.core.papers.tagger.Bigrams;
import dev.rehear.core.papers.tagger.NgramModel;
import it.unimi.dsi.fastutil.longs.Long2DoubleMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * Clusters training sentences into dialogue states, numbered from 1. State 0 is for those that
 * belong to the general model alone.
 *
 * @param size counts state 0 too
 */
record States(int size, ToIntFunction<Utterance> stateOf) {
  static final States GENERAL = new States(1, utterance -> 0);

  /** A state with fewer sentences than this would have too poor a model. */
  private static final int LEAST_SENTENCES = 40;

  private static final int MOST_GOALS = 64;

  int of(Utterance utterance) {
    return stateOf.applyAsInt(utterance);
  }

  /** A state for each common prompt. */
  static States byPrompt(List<Utterance> utterances) {
    List<Integer> prompts = commonest(utterances, Utterance::prompt, NgramModel.MOST_STATES - 1);
    return new States(prompts.size() + 1, utterance -> prompts.indexOf(utterance.prompt()) + 1);
  }

  /**
   * Merges the two groups of goals whose sentences are most alike, until few enough are left.
   * Likeness is Damashek's: the cosine of their n-gram counts, here of words and pairs of words.
   */
  static States byGoal(List<Utterance> utterances, int wanted) {
    Map<Integer, Cluster> ofGoal = new HashMap<>();
    List<Cluster> clusters = new ArrayList<>();
    for (int goal : commonest(utterances, Utterance::goal, MOST_GOALS)) {
      Cluster cluster = new Cluster();
      utterances.stream().filter(utterance -> utterance.goal() == goal).forEach(cluster::add);
      ofGoal.put(goal, cluster);
      clusters.add(cluster);
    }
    while (clusters.size() > wanted) {
      mergeNearest(clusters, ofGoal);
    }
    return new States(clusters.size() + 1, u -> clusters.indexOf(ofGoal.get(u.goal())) + 1);
  }

  @SuppressWarnings("ReferenceEquality")
  private static void mergeNearest(List<Cluster> clusters, Map<Integer, Cluster> ofGoal) {
    int first = 0;
    int second = 1;
    double nearest = -1;
    for (int a = 0; a < clusters.size(); a++) {
      for (int b = a + 1; b < clusters.size(); b++) {
        double cosine = clusters.get(a).cosine(clusters.get(b));
        if (cosine > nearest) {
          nearest = cosine;
          first = a;
          second = b;
        }
      }
    }
    Cluster kept = clusters.get(first);
    Cluster gone = clusters.remove(second);
    kept.absorb(gone);
    ofGoal.replaceAll((goal, cluster) -> cluster == gone ? kept : cluster);
  }

  private static List<Integer> commonest(
      List<Utterance> utterances, ToIntFunction<Utterance> key, int most) {
    Map<Integer, Double> counts =
        utterances.stream()
            .collect(
                Collectors.groupingBy(
                    key::applyAsInt, TreeMap::new, Collectors.summingDouble(Utterance::weight)));
    return counts.entrySet().stream()
        .filter(entry -> entry.getValue() >= LEAST_SENTENCES)
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(most)
        .map(Map.Entry::getKey)
        .toList();
  }

  private static final class Cluster {
    private final Long2DoubleOpenHashMap counts = new Long2DoubleOpenHashMap();

    void add(Utterance utterance) {
      int[] tokens = utterance.tokens();
      for (int i = 1; i < tokens.length; i++) {
        counts.addTo(Bigrams.key(tokens[i - 1], tokens[i]), utterance.weight());
        if (i > 1) {
          counts.addTo(Bigrams.key(-1, tokens[i - 1]), utterance.weight());
        }
      }
    }

    void absorb(Cluster other) {
      other
          .counts
          .long2DoubleEntrySet()
          .forEach(e -> counts.addTo(e.getLongKey(), e.getDoubleValue()));
    }

    double cosine(Cluster other) {
      return dot(other) / Math.sqrt(dot(this) * other.dot(other));
    }

    private double dot(Cluster other) {
      double sum = 0;
      for (Long2DoubleMap.Entry entry : counts.long2DoubleEntrySet()) {
        sum += entry.getDoubleValue() * other.counts.get(entry.getLongKey());
      }
      return sum;
    }
  }
}
