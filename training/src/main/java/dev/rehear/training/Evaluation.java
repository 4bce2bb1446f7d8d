package dev.rehear.training;

import dev.rehear.Concept;
import dev.rehear.Model;
import dev.rehear.Result;
import dev.rehear.Turn;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.collections.api.multimap.list.MutableListMultimap;
import org.eclipse.collections.impl.multimap.list.FastListMultimap;
import org.eclipse.collections.impl.utility.ListIterate;
import org.jspecify.annotations.Nullable;

/**
 * How well a model did on some turns. Immutable and thread-safe.
 *
 * <pre>{@code
 * Evaluation evaluation = Evaluation.of(model, turns);
 * double f1 = evaluation.get(Measure.F1);
 * }</pre>
 *
 * <p>Turns without a reference count only towards the measures that need none. Values that differ
 * only in capitals, spaces, Unicode composition or idle punctuation are equal.
 */
public final class Evaluation {
  private static final double KEPT = 0.92;

  private final List<Outcome> outcomes;
  private final List<Outcome> surestFirst;
  private final Set<Outcome> leastSure;
  private final Totals total = new Totals();
  private @Nullable List<Totals> draws;

  Evaluation(List<Outcome> outcomes) {
    this.outcomes = List.copyOf(outcomes);
    this.surestFirst =
        outcomes.stream()
            .filter(Outcome::isLabelled)
            .sorted(Comparator.comparingDouble(outcome -> -outcome.result().confidence()))
            .toList();
    int labelled = surestFirst.size();
    this.leastSure =
        new HashSet<>(surestFirst.subList((int) Math.round(KEPT * labelled), labelled));
    for (int turn = 0; turn < outcomes.size(); turn++) {
      addTo(total, turn);
    }
  }

  /** Interprets the turns in order, as they were heard live, and scores the results. */
  public static Evaluation of(Model model, List<Turn> turns) {
    return Trial.of(model, turns).evaluate();
  }

  /** The same, but the model is given only the first hypothesis of each turn. */
  public static Evaluation ofTopHypotheses(Model model, List<Turn> turns) {
    return Trial.of(model, turns).evaluateTopHypotheses();
  }

  /**
   * Scores results against their turns.
   *
   * @throws IllegalArgumentException unless there is one result for each turn
   */
  public static Evaluation of(List<Turn> turns, List<Result> results) {
    if (turns.size() != results.size()) {
      throw new IllegalArgumentException(
          turns.size() + " turns but " + results.size() + " results");
    }
    return new Evaluation(
        IntStream.range(0, turns.size())
            .mapToObj(i -> new Outcome(i, turns.get(i), results.get(i)))
            .toList());
  }

  /** Every turn, in input order. */
  public List<Outcome> outcomes() {
    return outcomes;
  }

  /** The number of turns that have a reference. */
  public int labelled() {
    return surestFirst.size();
  }

  /** A measure's value, or NaN if these turns hold nothing to measure it on. */
  public double get(Measure measure) {
    return measure.of(total);
  }

  /**
   * A measure with its 95% confidence interval, from a seeded bootstrap that resamples whole
   * speakers or else whole dialogues, where there are at least ten of them.
   */
  public Estimate estimate(Measure measure) {
    List<Totals> resampled = draws();
    IntToDoubleFunction ofDraw = draw -> measure.of(resampled.get(draw));
    return measure == Measure.ACCEPTED_ERRORS
        ? Bootstrap.estimateErrors(get(measure), total.get(Totals.Sum.LABELLED_ACCEPTS), ofDraw)
        : Bootstrap.estimate(get(measure), ofDraw);
  }

  /**
   * This measure less the baseline's, with the 95% interval of a paired bootstrap.
   *
   * @throws IllegalArgumentException if the baseline was evaluated on another number of turns
   */
  public Estimate differenceFrom(Evaluation baseline, Measure measure) {
    if (baseline.outcomes.size() != outcomes.size()) {
      throw new IllegalArgumentException("the baseline was evaluated on other turns");
    }
    List<Totals> ours = draws();
    List<Totals> theirs = baseline.draws();
    return Bootstrap.estimate(
        get(measure) - baseline.get(measure),
        draw -> measure.of(ours.get(draw)) - measure.of(theirs.get(draw)));
  }

  /**
   * The same turns, had the best of each one's candidate frames and hypotheses been chosen.
   * Confidences and actions stay the model's, so measures of those say nothing here.
   */
  public Evaluation bestChoice() {
    return new Evaluation(outcomes.stream().map(Outcome::bestChoice).toList());
  }

  /** The turns whose frame is wrong, surest first. */
  public List<Outcome> errors() {
    return surestFirst.stream().filter(Outcome::isWrong).toList();
  }

  /** The understanding error rate with the least sure 0%, 1%, ... 100% of the turns rejected. */
  public double[] uerByRejection() {
    double[] rates = new double[101];
    Totals kept = new Totals();
    for (int percent = 100, next = 0; percent >= 0; percent--) {
      for (long size = Math.round((100 - percent) / 100.0 * labelled()); next < size; next++) {
        kept.add(surestFirst.get(next), true);
      }
      rates[percent] = Measure.UER.of(kept);
    }
    return rates;
  }

  /** The labelled turns in ten bins of confidence, from 0 to 0.1 upwards. */
  public List<Bin> reliability() {
    return total.frames.toList();
  }

  /**
   * For each concept's name, the turns that hold or should hold it, without their other concepts.
   */
  public SortedMap<String, Evaluation> byConcept() {
    MutableListMultimap<String, Outcome> groups = new FastListMultimap<>();
    for (Outcome outcome : outcomes.stream().filter(Outcome::isLabelled).toList()) {
      Stream.of(outcome.reference(), outcome.result().frame())
          .flatMap(frame -> frame.concepts().stream().map(Concept::name))
          .distinct()
          .forEach(name -> groups.put(name, outcome.only(name)));
    }
    return evaluateEach(groups);
  }

  /** The labelled turns by their reference's goal or, if none is labelled, by their result's. */
  public SortedMap<String, Evaluation> byGoal() {
    return evaluateEach(
        labelled() == 0
            ? ListIterate.groupBy(outcomes, outcome -> outcome.result().goal())
            : ListIterate.groupBy(
                ListIterate.select(outcomes, Outcome::isLabelled),
                outcome -> outcome.reference().goal()));
  }

  /** The turns by their prompt's goal; those without a prompt are under {@code ""}. */
  public SortedMap<String, Evaluation> byPrompt() {
    return evaluateEach(ListIterate.groupBy(outcomes, Outcome::promptGoal));
  }

  /** All the turns in ten bins of confidence, from 0 to 0.1 upwards. */
  public List<Evaluation> byConfidence() {
    MutableListMultimap<Integer, Outcome> bins =
        ListIterate.groupBy(outcomes, each -> CalibrationBins.binOf(each.result().confidence()));
    return IntStream.range(0, CalibrationBins.BINS)
        .mapToObj(bin -> new Evaluation(bins.get(bin)))
        .toList();
  }

  /** Which goal was taken for which, commonest first. */
  public List<Confusion> goalConfusions() {
    return MistakeCounter.ofGoals(surestFirst);
  }

  /** Which concept was missed, invented or given another value, commonest first. */
  public List<Confusion> conceptConfusions() {
    return MistakeCounter.ofConcepts(surestFirst);
  }

  private static SortedMap<String, Evaluation> evaluateEach(
      MutableListMultimap<String, Outcome> groups) {
    SortedMap<String, Evaluation> evaluations = new TreeMap<>();
    groups.forEachKeyMutableList((name, group) -> evaluations.put(name, new Evaluation(group)));
    return Collections.unmodifiableSortedMap(evaluations);
  }

  private synchronized List<Totals> draws() {
    if (draws == null) {
      Bootstrap bootstrap = new Bootstrap(outcomes.stream().map(Outcome::turn).toList());
      List<Totals> pools = Stream.generate(Totals::new).limit(bootstrap.pools()).toList();
      for (int turn = 0; turn < outcomes.size(); turn++) {
        addTo(pools.get(bootstrap.poolOf(turn)), turn);
      }
      draws = bootstrap.resample(drawn -> Totals.sum(pools, drawn));
    }
    return draws;
  }

  private void addTo(Totals totals, int turn) {
    Outcome outcome = outcomes.get(turn);
    totals.add(outcome, !leastSure.contains(outcome));
  }

  /**
   * A figure with its 95% confidence interval.
   *
   * @param value as measured
   * @param low the interval's lower end
   * @param high the interval's upper end
   */
  public record Estimate(double value, double low, double high) {
    /** For a difference: whether it is more than chance would explain. */
    public boolean excludesZero() {
      return low > 0 || high < 0;
    }
  }

  /**
   * The turns within one range of confidence.
   *
   * @param right how many have the right frame
   * @param wrong how many have not
   * @param confidence their mean confidence, or NaN if there are none
   */
  public record Bin(int right, int wrong, double confidence) {
    public int turns() {
      return right + wrong;
    }

    /** The fraction of them that is right, or NaN if there are none. */
    public double accuracy() {
      return (double) right / turns();
    }
  }

  /**
   * One kind of mistake.
   *
   * @param expected the reference's goal or concept, or {@code ""} if it has none
   * @param found the result's, or {@code ""} if it has none
   * @param outcomes the turns in which it was made
   */
  public record Confusion(String expected, String found, List<Outcome> outcomes) {
    /** Copies the list. */
    public Confusion {
      outcomes = List.copyOf(outcomes);
    }

    public int turns() {
      return outcomes.size();
    }
  }
}
