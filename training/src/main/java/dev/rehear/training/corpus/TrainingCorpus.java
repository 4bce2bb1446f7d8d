package dev.rehear.training.corpus;

import dev.rehear.Buffers;
import dev.rehear.Domain;
import dev.rehear.Turn;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Conversations;
import dev.rehear.features.turn.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The training turns in {@link #FOLDS} folds, with the lexicon that was learned from them. */
public final class TrainingCorpus {
  public static final int FOLDS = 5;

  private static final int ENOUGH_CALLS = 200;

  private final Locale locale;
  private final Lexicon lexicon;
  private final Privacy privacy;
  private final List<String> idleTalk;
  private final List<List<Example>> folds;

  private TrainingCorpus(
      Locale locale,
      Lexicon lexicon,
      Privacy privacy,
      List<String> idleTalk,
      List<List<Example>> folds) {
    this.locale = locale;
    this.privacy = privacy;
    this.idleTalk = idleTalk;
    this.lexicon = lexicon;
    this.folds = folds;
  }

  /** Prepares the turns, telling {@code advice} of anything in them that looks wrong. */
  public static TrainingCorpus of(
      Domain declared, List<Turn> turns, long seed, Consumer<String> advice) {
    Advice.check(declared, turns, advice);
    List<Turn> listed = turns.stream().map(BestPaths::addTo).toList();
    Domain domain = UndeclaredConcepts.declare(declared, listed, advice);
    CommonGoals common = new CommonGoals(domain.locale(), listed);
    List<Sample> given =
        Groups.assign(Stream.concat(listed.stream(), common.examples(advice).stream()).toList());
    Inventory inventory = new Inventory(domain, given, advice);
    List<String> talk = new ArrayList<>(common.idleTalk());
    Collections.shuffle(talk, new Random(seed));
    int taught = Augmentation.isNarrow(listed) ? talk.size() / 2 : 0;
    List<Sample> samples =
        Augmentation.of(domain, given, turns.size(), talk.subList(taught, talk.size()), seed);
    Lexicon lexicon = LexiconBuilder.build(domain, inventory, samples);
    int[] foldOfGroup = Groups.folds(samples, seed);
    List<Example> examples =
        samples.stream().map(sample -> inventory.encode(sample, lexicon.schema())).toList();
    return new TrainingCorpus(
        domain.locale(),
        RepairLearner.teach(lexicon, examples),
        inventory.privacy(),
        List.copyOf(talk.subList(0, taught)),
        IntStream.range(0, FOLDS)
            .mapToObj(
                f -> examples.stream().filter(e -> foldOfGroup[e.sample().group()] == f).toList())
            .toList());
  }

  /** The same turns, with a lexicon that reads lattices in this way. */
  public TrainingCorpus with(LatticeOptions options) {
    List<Example> all = folds.stream().flatMap(List::stream).toList();
    Lexicon taught = LatticeLearner.teach(lexicon, all, PhrasingLearner.learn(this), options);
    return new TrainingCorpus(locale, taught, privacy, idleTalk, folds);
  }

  public Locale locale() {
    return locale;
  }

  public Lexicon lexicon() {
    return lexicon;
  }

  /** Which of the turns' words a model may keep. The lexicon's vocabulary has no others. */
  public Privacy privacy() {
    return privacy;
  }

  /** Sentences that mean nothing here and are in no fold, for a corpus of few turns. */
  public List<String> idleTalk() {
    return idleTalk;
  }

  public Schema schema() {
    return lexicon.schema();
  }

  /** A fold's examples, each conversation in order. It may be empty if there are few turns. */
  public List<Example> fold(int fold) {
    return folds.get(fold);
  }

  /**
   * Reads each example of a fold into the evidence, exactly as serving would, and shows it to the
   * visitor. The visitor returns the goal that the conversation remembers as the previous one.
   */
  public void replay(int fold, Evidence evidence, ToIntFunction<Example> visitor) {
    Conversations conversations = new Conversations();
    Input input = new Input();
    for (Example example : folds.get(fold)) {
      Context context = Buffers.enter(conversations, example.turn());
      evidence.read(context, Buffers.fill(input, example.turn()));
      int goal = visitor.applyAsInt(example);
      context.remember(input, schema().goals().get(goal));
    }
  }

  /** As {@link #replay}, with the references as previous goals. */
  public void read(int fold, Evidence evidence, Consumer<Example> visitor) {
    replay(
        fold,
        evidence,
        example -> {
          visitor.accept(example);
          return example.goal();
        });
  }

  /**
   * As {@link #read}, over the recognized turns alone if there are enough of them. Made-up lists
   * and stripped copies have no acoustic scores, and would blur what a small learner sees of those.
   */
  public void readRecognized(int fold, Evidence evidence, Consumer<Example> visitor) {
    boolean enough =
        folds.stream().flatMap(List::stream).filter(Example::isRecognized).count() >= ENOUGH_CALLS;
    read(
        fold,
        evidence,
        example -> {
          if (example.isRecognized() || !enough) {
            visitor.accept(example);
          }
        });
  }

  /** As {@link #read}, over the given turns that have a transcript, with that as the whole list. */
  public void readTranscripts(int fold, Evidence evidence, Consumer<Example> visitor) {
    Conversations conversations = new Conversations();
    Input input = new Input();
    for (Example example : folds.get(fold)) {
      Context context = Buffers.enter(conversations, example.turn());
      String transcript = example.turn().transcript();
      if (example.isGiven() && transcript != null) {
        input.clear().list().add(transcript, Double.NaN, Double.NaN);
        evidence.read(context, input);
        visitor.accept(example);
      }
      context.remember(input, schema().goals().get(example.goal()));
    }
  }
}
