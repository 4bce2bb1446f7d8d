package dev.rehear.training.corpus;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.training.corpus.Sample.Origin;
import dev.rehear.training.simulation.ListSimulator;
import dev.rehear.training.simulation.Rewordings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Adds turns for what a model will meet and its training turns may lack. */
final class Augmentation {
  private static final double LEAST_MEANINGLESS = 0.02;
  private static final int LEAST_DISTRACTORS = 90;

  /** Few people type examples of talk that means nothing, so each typed turn adds to the share. */
  private static final double MORE_FOR_TYPED = 0.04;

  /** The noises for each transcribed turn of a call. More doubts short answers more. */
  private static final double NOISES = 0.04;

  /** So many turns show by themselves what a new wording looks like, and what a goal is not. */
  private static final int FEW_TURNS = 100;

  /** But only if they have so many different words. */
  private static final int FEW_WORDS = 120;

  /** The tries at a list of rival values: what the scorers know of rank against time. */
  private static final int RIVAL_LISTS = 400;

  private Augmentation() {}

  /**
   * Whether the turns cover so little of the language that a classifier of them alone would find a
   * goal in any words. Wider ones lose by idle talk, which is much like their own open values.
   */
  static boolean isNarrow(List<Turn> turns) {
    Stream<String> words =
        turns.stream()
            .flatMap(turn -> PrivateValues.texts(turn).stream().limit(1))
            .flatMap(text -> Tokenizer.CURRENT.split(text).stream());
    return turns.size() < FEW_TURNS || words.distinct().count() < FEW_WORDS;
  }

  /** Of the given samples, so many at the start are the user's own. */
  static List<Sample> of(Domain domain, List<Sample> given, int own, List<String> talk, long seed) {
    ListSimulator simulator =
        new ListSimulator(domain, given.stream().map(Sample::turn).toList(), seed);
    List<Sample> samples = SimulatedTurns.of(given, simulator, seed);
    List<Sample> distractors = distractors(samples, talk, simulator, new Random(seed));
    distractors.addAll(noises(samples, simulator, new Random(seed)));
    samples.addAll(DegradedCopies.copies(samples, seed));
    samples.addAll(distractors);
    List<Sample> all = VerbatimCopies.addTo(samples, seed);
    all.addAll(reworded(domain.locale(), given, own, new Random(seed)));
    all.addAll(amongRivals(given, simulator, new Random(seed)));
    return all;
  }

  private static List<Sample> amongRivals(
      List<Sample> given, ListSimulator simulator, Random random) {
    List<Sample> valued =
        given.stream()
            .filter(
                s -> s.isMadeUp() && s.reference().concepts().stream().anyMatch(Concept::hasValue))
            .toList();
    List<Sample> copies = new ArrayList<>();
    for (int i = 0; i < RIVAL_LISTS && !valued.isEmpty(); i++) {
      Sample sample = valued.get(random.nextInt(valued.size()));
      simulator
          .hearAmongRivals(sample.turn().toBuilder().dialogue(null).build())
          .ifPresent(turn -> copies.add(sample.with(turn)));
    }
    return copies;
  }

  /** Few typed examples are also heard, each as a list of one, in other words. */
  private static List<Sample> reworded(Locale locale, List<Sample> given, int own, Random random) {
    List<Sample> typed = given.stream().limit(own).filter(Sample::isMadeUp).toList();
    if (typed.isEmpty() || own >= FEW_TURNS) {
      return List.of();
    }
    Rewordings rewordings =
        new Rewordings(locale, given.stream().flatMap(s -> s.texts().stream()).toList());
    List<Sample> copies = new ArrayList<>();
    for (int i = 0; i < 2 * (FEW_TURNS - own); i++) {
      Sample sample = typed.get(i % typed.size());
      Hypothesis heard = new Hypothesis(rewordings.of(sample.turn(), random));
      copies.add(
          sample.with(sample.turn().toBuilder().dialogue(null).nbest(List.of(heard)).build()));
    }
    return copies;
  }

  /** A model that never saw a turn without meaning would find one in any talk. */
  private static List<Sample> distractors(
      List<Sample> samples, List<String> talk, ListSimulator simulator, Random random) {
    long present = samples.stream().filter(s -> s.reference().goal().equals(Frame.NONE)).count();
    long typed = samples.stream().filter(Sample::isMadeUp).count();
    double missing = LEAST_MEANINGLESS * samples.size() + MORE_FOR_TYPED * typed - present;
    // Real turns that mean nothing are mostly noise, not talk, so some are added in any case.
    double wanted = Math.max(LEAST_DISTRACTORS, missing);
    List<Sample> distractors = new ArrayList<>();
    for (int i = 0; i < wanted; i++) {
      Sample host = samples.get(random.nextInt(samples.size()));
      // A list that is longer than any real one would give itself away.
      int length = Math.max(1, host.turn().nbest().size());
      int sentence = i % 3 == 0 || talk.isEmpty() ? -1 : random.nextInt(talk.size());
      List<Hypothesis> list =
          sentence < 0
              ? simulator.offTopic()
              : heard(mention(talk.get(sentence), host, random), simulator, random);
      // A sentence stays in one fold, or the detectors would know it by heart.
      int group = (sentence < 0 ? host : samples.get(sentence % samples.size())).group();
      Turn turn =
          Turn.builder()
              .prompt(host.turn().prompt())
              .values(host.isMadeUp() ? host.turn().values() : Map.of())
              .nbest(list.stream().limit(length).toList())
              .reference(Frame.of(Frame.NONE))
              .build();
      distractors.add(new Sample(turn, group, Origin.DISTRACTOR));
    }
    return distractors;
  }

  /** Transcripts do not show that a recognizer writes "ok" or "hi" for the noises of a call. */
  private static List<Sample> noises(List<Sample> samples, ListSimulator simulator, Random random) {
    List<Sample> hosts = samples.stream().filter(Sample::isTranscribed).toList();
    List<Sample> noises = new ArrayList<>();
    for (int i = 0; i < NOISES * hosts.size(); i++) {
      Sample host = hosts.get(random.nextInt(hosts.size()));
      Turn turn =
          Turn.builder()
              .prompt(host.turn().prompt())
              .nbest(simulator.noise())
              .reference(Frame.of(Frame.NONE))
              .build();
      noises.add(new Sample(turn, host.group(), Origin.DISTRACTOR));
    }
    return noises;
  }

  /** Talk with one of a typed example's values in it, lest a value alone decide the goal. */
  private static String mention(String talk, Sample host, Random random) {
    String said = host.isMadeUp() ? Objects.requireNonNullElse(host.turn().transcript(), "") : "";
    return host.reference().concepts().stream()
        .map(Concept::value)
        .filter(
            value ->
                !value.isEmpty()
                    && Pattern.compile(value, Pattern.LITERAL | Pattern.CASE_INSENSITIVE)
                        .matcher(said)
                        .find())
        .findFirst()
        .map(value -> random.nextBoolean() ? value + " " + talk : talk + " " + value)
        .orElse(talk);
  }

  /** A sentence word for word, or as often a list made up for it. */
  private static List<Hypothesis> heard(String sentence, ListSimulator simulator, Random random) {
    Turn typed = Turn.builder().transcript(sentence).reference(Frame.of(Frame.NONE)).build();
    return random.nextBoolean() ? List.of(new Hypothesis(sentence)) : simulator.hear(typed).nbest();
  }
}
