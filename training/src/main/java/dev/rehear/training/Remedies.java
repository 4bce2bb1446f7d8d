package dev.rehear.training;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.training.Remedy.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.collections.api.bag.Bag;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.multimap.bag.MutableBagMultimap;
import org.eclipse.collections.api.multimap.list.MutableListMultimap;
import org.eclipse.collections.api.partition.list.PartitionMutableList;
import org.eclipse.collections.impl.bag.mutable.HashBag;
import org.eclipse.collections.impl.multimap.bag.HashBagMultimap;
import org.eclipse.collections.impl.multimap.list.FastListMultimap;

/** Finds the patterns in wrong turns that someone can act on. */
final class Remedies {
  /** Under this, more examples are the likeliest cure; a higher bar would name every goal. */
  private static final int FEW_EXAMPLES = 20;

  /** One turn is an accident. A higher bar would leave small test sets without advice. */
  private static final int FEWEST_TURNS = 2;

  /** Of the smaller goal's turns. Lower, and large goals would overlap with everything. */
  private static final double OVERLAPPING_SHARE = 0.05;

  /** Of the turns that say a word. Lower, and "the" would head the list. */
  private static final double MISSED_SHARE = 0.2;

  /** Lower, and the model's own mistakes would crowd out the labeller's. */
  private static final double SURE = 0.9;

  private static final int MOST_VALUES_NAMED = 12;

  private record Utterance(String prompt, List<String> words) {}

  private final Trial trial;
  private final List<Outcome> labelled;
  private final MutableListMultimap<String, Outcome> untaught = new FastListMultimap<>();
  private final MutableListMultimap<String, Outcome> unlistedByType = new FastListMultimap<>();
  private final MutableBagMultimap<String, String> valuesByType = new HashBagMultimap<>();
  private final Map<String, List<String>> splits = new HashMap<>();
  private final List<Remedy> remedies = new ArrayList<>();

  Remedies(Trial trial, Evaluation evaluation) {
    this.trial = trial;
    labelled = evaluation.outcomes().stream().filter(Outcome::isLabelled).toList();
  }

  void addUntaught(String label, Outcome outcome) {
    untaught.put(label, outcome);
  }

  void addUnlisted(String type, String value, Outcome outcome) {
    unlistedByType.put(type, outcome);
    valuesByType.put(type, value);
  }

  /** Adds what the other wrong turns call for, and puts what concerns the most turns first. */
  List<Remedy> rank(MutableList<Outcome> notChosen, MutableList<Outcome> neverHeard) {
    unlistedByType.forEachKeyMutableList(this::adviseValues);
    untaught.forEachKeyMutableList(
        (label, turns) ->
            advise(
                Kind.EXAMPLES,
                turns,
                "Add examples of '" + label + "', which the model lacks, or correct the label."));
    PartitionMutableList<Outcome> doubtful = partitionByDoubtfulLabel(notChosen);
    advise(
        Kind.LABELS,
        doubtful.getSelected(),
        "Check these labels: the same words are labelled otherwise elsewhere, or the model heard"
            + " them rightly and is sure of another meaning.");
    MutableList<Outcome> wrongGoals = doubtful.getRejected().reject(o -> o.match().sameGoal());
    wrongGoals.groupBy(o -> o.reference().goal()).forEachKeyMutableList(this::adviseExamples);
    // Where the words were wrong, the goals are not to blame: "no" may have been heard as "yo".
    adviseOverlaps(wrongGoals.select(o -> o.wordErrors().errors() == 0));
    adviseMissedWords(neverHeard);
    remedies.sort(
        Comparator.comparingInt((Remedy remedy) -> -remedy.outcomes().size())
            .thenComparing(Remedy::kind)
            .thenComparing(Remedy::advice));
    return List.copyOf(remedies);
  }

  private void adviseValues(String type, MutableList<Outcome> turns) {
    Map<String, Integer> values = Counts.commonestFirst(valuesByType.get(type));
    String named =
        values.entrySet().stream()
            .limit(MOST_VALUES_NAMED)
            .map(value -> value.getKey() + " (" + value.getValue() + ")")
            .collect(Collectors.joining(", "));
    int others = values.size() - MOST_VALUES_NAMED;
    String rest = others > 0 ? ", and " + others + " more; or make the type open." : ".";
    advise(Kind.VALUES, turns.distinct(), "Add to the list '" + type + "': " + named + rest);
  }

  private PartitionMutableList<Outcome> partitionByDoubtfulLabel(MutableList<Outcome> wrong) {
    MutableBagMultimap<Utterance, Frame> labels = new HashBagMultimap<>();
    labelled.forEach(outcome -> labels.put(utterance(outcome), outcome.reference()));
    return wrong.partition(
        outcome -> {
          Bag<Frame> given = labels.get(utterance(outcome));
          boolean outvoted =
              given.occurrencesOf(outcome.result().frame())
                  >= given.occurrencesOf(outcome.reference());
          boolean sure =
              outcome.result().confidence() >= SURE && outcome.wordErrors().errors() == 0;
          return outcome.turn().transcript() != null && (outvoted || sure);
        });
  }

  private void adviseExamples(String goal, MutableList<Outcome> turns) {
    OptionalInt examples = Provenance.examplesOf(goal, trial.modelOf(turns.get(0).index()));
    if (examples.isPresent() && examples.getAsInt() < FEW_EXAMPLES) {
      advise(
          Kind.EXAMPLES,
          turns,
          "Add examples of the goal '" + goal + "': training had " + examples.getAsInt() + ".");
    }
  }

  private void adviseOverlaps(MutableList<Outcome> wrongGoals) {
    MutableBag<String> sizes = new HashBag<>();
    labelled.forEach(outcome -> sizes.add(outcome.reference().goal()));
    wrongGoals
        .groupBy(o -> Stream.of(o.reference().goal(), o.result().goal()).sorted().toList())
        .forEachKeyMutableList(
            (pair, turns) -> {
              int smaller = pair.stream().mapToInt(sizes::occurrencesOf).min().orElseThrow();
              if (turns.size() >= Math.max(FEWEST_TURNS, OVERLAPPING_SHARE * smaller)) {
                String goals = "'" + String.join("' and '", pair) + "'";
                advise(
                    Kind.OVERLAP,
                    turns,
                    "The goals "
                        + goals
                        + " overlap. Add examples that tell them apart"
                        + (pair.contains(Frame.NONE) ? "." : ", or merge them."));
              }
            });
  }

  private void adviseMissedWords(MutableList<Outcome> neverHeard) {
    MutableListMultimap<String, Outcome> missed = new FastListMultimap<>();
    for (Outcome outcome : neverHeard) {
      HeardWords heard = new HeardWords(outcome.turn());
      saidWords(outcome)
          .filter(word -> !heard.mentions(List.of(word)))
          .forEach(word -> missed.put(word, outcome));
    }
    MutableBag<String> said = new HashBag<>();
    labelled.stream().flatMap(this::saidWords).filter(missed::containsKey).forEach(said::add);
    missed.forEachKeyMutableList(
        (word, turns) -> {
          if (turns.size() >= Math.max(FEWEST_TURNS, MISSED_SHARE * said.occurrencesOf(word))) {
            advise(
                Kind.RECOGNIZER,
                turns,
                "The recognizer keeps missing '"
                    + word
                    + "', which is said in "
                    + said.occurrencesOf(word)
                    + " turns. Add it to its vocabulary, or boost it.");
          }
        });
  }

  /** Without a transcript, the values' words stand in; figures may have been said in any way. */
  private Stream<String> saidWords(Outcome outcome) {
    String transcript = outcome.turn().transcript();
    Stream<String> texts =
        transcript != null
            ? Stream.of(transcript)
            : outcome.reference().concepts().stream()
                .map(Concept::value)
                .filter(value -> value.chars().noneMatch(Character::isDigit));
    return texts.flatMap(text -> words(text).stream()).distinct();
  }

  private Utterance utterance(Outcome outcome) {
    String transcript = outcome.turn().transcript();
    return new Utterance(outcome.promptGoal(), words(transcript == null ? "" : transcript));
  }

  private List<String> words(String text) {
    return splits.computeIfAbsent(text, Transcripts::words);
  }

  private void advise(Kind kind, List<Outcome> turns, String advice) {
    if (!turns.isEmpty()) {
      remedies.add(new Remedy(kind, advice, turns));
    }
  }
}
