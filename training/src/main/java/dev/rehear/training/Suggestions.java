package dev.rehear.training;

import dev.rehear.Concept;
import dev.rehear.Hypothesis;
import dev.rehear.Reason;
import dev.rehear.Result;
import dev.rehear.Turn;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.impl.bag.mutable.HashBag;

/**
 * Picks the turns that are most worth labelling.
 *
 * <p>A turn's traits are its words, its pairs of words and what the model took it to mean. A trait
 * is worth more the more doubtful turns have it, and less each time that a picked turn has it. So
 * the picks are uncertain, typical of what goes wrong, and unlike each other. A wording is picked
 * only once, however many turns have it.
 */
public final class Suggestions {
  private static final int HYPOTHESES = 3;

  /** What is left of a trait's worth after a turn that has it is picked. */
  private static final double DISCOUNT = 0.8;

  private final Object2IntMap<String> numbers = new Object2IntOpenHashMap<>();
  private final DoubleArrayList worths = new DoubleArrayList();

  private final MutableBag<List<String>> wordings = new HashBag<>();

  /**
   * One turn to label.
   *
   * @param turn with the model's guess as its reference, to be corrected
   * @param heard the recognizer's first hypothesis
   * @param occurrences how many of the unlabelled turns were taken to have the same words
   */
  public record Suggestion(Turn turn, String heard, int occurrences) {}

  private record Candidate(Outcome outcome, List<String> wording, IntList traits, double doubt) {}

  private record Bid(Candidate candidate, double gain) {}

  private Suggestions() {}

  /** The turns of {@link #of}, for a caller that needs no counts. */
  public static List<Turn> pick(Evaluation evaluation, int count) {
    return of(evaluation, count).stream().map(Suggestion::turn).toList();
  }

  /**
   * Picks up to {@code count} of the evaluated turns, best first. Turns that have a reference
   * already, have no words or are partial are left out.
   */
  public static List<Suggestion> of(Evaluation evaluation, int count) {
    Suggestions suggestions = new Suggestions();
    List<Candidate> candidates = new ArrayList<>();
    for (Outcome outcome : evaluation.outcomes()) {
      Reason reason = outcome.result().reason();
      boolean hasWords = reason != Reason.NO_INPUT && reason != Reason.LIMIT;
      if (hasWords && !outcome.isLabelled() && !outcome.turn().partial()) {
        candidates.add(suggestions.candidate(outcome));
      }
    }
    return suggestions.best(candidates, count);
  }

  private Candidate candidate(Outcome outcome) {
    double doubt = 1 - outcome.result().confidence();
    IntSet traits = new IntLinkedOpenHashSet();
    for (String trait : traits(outcome)) {
      int number = numbers.computeIfAbsent(trait, unseen -> numbers.size());
      if (traits.add(number)) {
        worths.size(numbers.size());
        worths.set(number, worths.getDouble(number) + doubt);
      }
    }
    List<String> wording = Transcripts.words(text(outcome));
    wordings.add(wording);
    return new Candidate(outcome, wording, new IntArrayList(traits), doubt);
  }

  private static List<String> traits(Outcome outcome) {
    Result result = outcome.result();
    List<String> traits = new ArrayList<>();
    traits.add("goal:" + result.goal() + " after:" + outcome.promptGoal());
    for (Concept concept : result.frame().concepts()) {
      traits.add("concept:" + concept);
    }
    List<String> texts = new ArrayList<>(List.of(result.text()));
    outcome.turn().nbest().stream().limit(HYPOTHESES).map(Hypothesis::text).forEach(texts::add);
    for (String text : texts) {
      String before = "";
      for (String word : Transcripts.words(text)) {
        traits.add(word);
        traits.add(before + " " + word);
        before = word;
      }
    }
    return traits;
  }

  /** Greedy. Gains only fall, so a bid is renewed only when it comes to the top. */
  private List<Suggestion> best(List<Candidate> candidates, int count) {
    Comparator<Bid> highestFirst =
        Comparator.comparingDouble((Bid bid) -> -bid.gain())
            .thenComparingInt(bid -> bid.candidate().outcome().index());
    PriorityQueue<Bid> bids = new PriorityQueue<>(highestFirst);
    candidates.forEach(candidate -> bids.add(bid(candidate)));
    List<Suggestion> picked = new ArrayList<>();
    Set<List<String>> takenWordings = new HashSet<>();
    Set<List<String>> takenHypotheses = new HashSet<>();
    while (picked.size() < count && !bids.isEmpty()) {
      Candidate candidate = bids.remove().candidate();
      if (takenWordings.contains(candidate.wording())) {
        continue;
      }
      Bid renewed = bid(candidate);
      if (!bids.isEmpty() && highestFirst.compare(renewed, bids.element()) > 0) {
        bids.add(renewed);
        continue;
      }
      String heard = TopHypothesis.of(candidate.outcome().turn()).text();
      if (takenHypotheses.add(Transcripts.words(heard))) {
        takenWordings.add(candidate.wording());
        candidate.traits().forEach(trait -> worths.set(trait, worths.getDouble(trait) * DISCOUNT));
        picked.add(
            new Suggestion(
                withGuess(candidate.outcome()),
                heard,
                wordings.occurrencesOf(candidate.wording())));
      }
    }
    return picked;
  }

  private Bid bid(Candidate candidate) {
    double worth = 0;
    for (int i = 0; i < candidate.traits().size(); i++) {
      worth += worths.getDouble(candidate.traits().getInt(i));
    }
    return new Bid(candidate, worth / candidate.traits().size() * Math.sqrt(candidate.doubt()));
  }

  private static Turn withGuess(Outcome outcome) {
    return outcome.turn().toBuilder()
        .reference(outcome.result().frame())
        .transcript(text(outcome))
        .build();
  }

  private static String text(Outcome outcome) {
    return Objects.requireNonNullElse(outcome.turn().transcript(), outcome.result().text());
  }
}
