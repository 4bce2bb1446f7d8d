package dev.rehear.training.corpus;

import dev.rehear.Buffers;
import dev.rehear.Concept;
import dev.rehear.features.measures.ListWeights;
import dev.rehear.features.measures.ListWeights.Scale;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.turn.Input;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Learns how to weigh a list: a temperature for each recognizer's scores and an exponent for ranks,
 * each making the hypotheses that are nearest the truth as likely as they can be.
 */
final class ScaleLearner {
  private static final int LEAST_LISTS = 20;
  private static final int ENOUGH_LISTS = 3000;

  /** How far, in nats, a usual list's hypotheses lie below its best once flattened. */
  private static final double USUAL_STEP = 2;

  /** How many lists' worth of trust the usual values get. */
  private static final double PRIOR = 10;

  /** One list: what each hypothesis is ranked by, and which are nearest the truth. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Ranking(String recognizer, double[] scores, boolean[] best, double step) {
    Ranking byRank() {
      double[] logs =
          IntStream.rangeClosed(1, scores.length).mapToDouble(r -> -Math.log(r)).toArray();
      return new Ranking(recognizer, logs, best, step);
    }

    double logLikelihood(double factor) {
      double all = 0;
      double right = 0;
      for (int h = 0; h < scores.length; h++) {
        double weight = Math.exp(factor * scores[h]);
        all += weight;
        right += best[h] ? weight : 0;
      }
      return Math.log(right / all + 1e-4);
    }
  }

  private ScaleLearner() {}

  static ListWeights learn(List<Sample> samples) {
    Input input = new Input();
    List<Ranking> rankings =
        samples.stream()
            .filter(Sample::isGiven)
            .filter(sample -> sample.turn().nbest().size() > 1)
            .map(sample -> rank(sample, Buffers.fill(input, sample.turn())))
            .toList();
    Map<String, List<Ranking>> scored =
        rankings.stream()
            .filter(ranking -> ranking.step > 0 && Double.isFinite(ranking.step))
            .collect(Collectors.groupingBy(Ranking::recognizer, TreeMap::new, Collectors.toList()));
    List<Scale> scales =
        scored.values().stream()
            .filter(lists -> lists.size() >= LEAST_LISTS)
            .sorted(Comparator.comparingInt(lists -> -lists.size()))
            .map(ScaleLearner::scale)
            .toList();
    double exponent = maximise(rankings.stream().map(Ranking::byRank).toList(), 1);
    return new ListWeights((float) exponent, scales);
  }

  private static Scale scale(List<Ranking> lists) {
    double[] steps = lists.stream().mapToDouble(Ranking::step).sorted().toArray();
    int tail = steps.length / 500;
    double factor = maximise(lists, USUAL_STEP / steps[steps.length / 2]);
    return new Scale(
        lists.get(0).recognizer,
        (float) (1 / factor),
        (float) (steps[tail] / 2),
        (float) (2 * steps[steps.length - 1 - tail]));
  }

  /** Searches a geometric grid around the usual value. */
  private static double maximise(List<Ranking> lists, double usual) {
    int stride = 1 + lists.size() / ENOUGH_LISTS;
    DoubleUnaryOperator fit =
        shift ->
            IntStream.iterate(0, i -> i < lists.size(), i -> i + stride)
                    .mapToDouble(i -> lists.get(i).logLikelihood(usual * Math.exp(shift)))
                    .sum()
                - PRIOR * shift * shift;
    double best = 0;
    for (double step = 1; step > 0.05; step /= 2) {
      double here = fit.applyAsDouble(best);
      if (fit.applyAsDouble(best + step) > here) {
        best += step;
      } else if (fit.applyAsDouble(best - step) > here) {
        best -= step;
      }
    }
    return usual * Math.exp(best);
  }

  private static Ranking rank(Sample sample, Input input) {
    Hypotheses list = input.list();
    int[] merits = merits(sample, list);
    int most = IntStream.of(merits).max().orElse(0);
    double highest =
        IntStream.range(0, merits.length)
            .mapToDouble(list::score)
            .filter(Double::isFinite)
            .max()
            .orElse(0);
    double[] scores = new double[merits.length];
    boolean[] best = new boolean[merits.length];
    for (int h = 0; h < merits.length; h++) {
      scores[h] = Double.isNaN(list.score(h)) ? 0 : list.score(h) - highest;
      best[h] = merits[h] == most;
    }
    return new Ranking(input.recognizer().get().toString(), scores, best, ListWeights.step(list));
  }

  /** How near each hypothesis is to the transcript or, without one, to the reference's values. */
  private static int[] merits(Sample sample, Hypotheses list) {
    String transcript = sample.turn().transcript();
    List<String> values = sample.reference().concepts().stream().map(Concept::value).toList();
    LongSet wanted =
        wordsOf(
            Tokenizer.CURRENT.read(transcript != null ? transcript : String.join(" ", values)), 0);
    Words words = Tokenizer.CURRENT.newWords().read(list);
    int[] merits = new int[list.size()];
    for (int h = 0; h < merits.length; h++) {
      LongSet own = wordsOf(words, h);
      int shared = (int) own.longStream().filter(wanted::contains).count();
      merits[h] = transcript != null ? 2 * shared - own.size() : shared;
    }
    return merits;
  }

  private static LongSet wordsOf(Words words, int hypothesis) {
    LongSet hashes = new LongOpenHashSet();
    for (int w = words.first(hypothesis); w < words.limit(hypothesis); w++) {
      hashes.add(words.hash(w));
    }
    return hashes;
  }
}
