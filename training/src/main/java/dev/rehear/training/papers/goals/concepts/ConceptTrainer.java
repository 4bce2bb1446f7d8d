package dev.rehear.training.papers.goals.concepts;

import dev.rehear.core.papers.goals.concepts.ConceptBeliefs;
import dev.rehear.core.papers.goals.concepts.ConceptModel;
import dev.rehear.core.papers.goals.concepts.Markers;
import dev.rehear.core.papers.tagger.StateModels;
import dev.rehear.core.papers.tagger.Units;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.counts.Counter;
import dev.rehear.training.stages.TrainingRun;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Trains a {@link ConceptModel}. */
public final class ConceptTrainer {
  private static final float GRAMMAR_BONUS = 1;
  private static final int GOAL_CLUSTERS = 6;

  private final Lexicon lexicon;
  private final Schema schema;
  private final List<List<Utterance>> folds;

  private ConceptTrainer(TrainingRun run) {
    lexicon = run.corpus().lexicon();
    schema = lexicon.schema();
    folds = run.shared("aligned sentences", () -> UtteranceReader.of(run.corpus()));
  }

  public static Folded<ConceptModel> train(TrainingRun run, ConceptOptions options) {
    ConceptTrainer trainer = new ConceptTrainer(run);
    Folded<StateModels> taggers =
        run.shared("tagger " + options.states() + options.merge(), () -> trainer.taggers(options));
    Folded<Markers> markers = run.shared("markers", trainer::markers);
    List<String> strategies = options.strategies();
    Folded<StateModels> words = strategies.contains("i1") ? trainer.wordModels() : null;
    return Folded.of(
        fold ->
            new ConceptModel(
                taggers.without(fold),
                options.sequences(),
                options.grammars() ? GRAMMAR_BONUS : 0,
                markers.without(fold),
                words == null ? null : words.without(fold),
                strategies.contains("i3") ? trainer.beliefs(fold, markers.without(fold)) : null,
                strategies.contains("i4") ? trainer.beliefs(fold, markers.without(fold)) : null));
  }

  private Folded<StateModels> taggers(ConceptOptions options) {
    States states =
        switch (options.states()) {
          case "prompt" -> States.byPrompt(all());
          case "goal" -> States.byGoal(all(), GOAL_CLUSTERS);
          default -> States.GENERAL;
        };
    NgramTrainer trainer =
        new NgramTrainer(lexicon.tokens(), schema.labels() + 1, this::roles, states);
    return StateMerging.train(
        folds, trainer, schema.prompts().size(), options.merge().equals("maximum"));
  }

  /** A type's placeholder may be any concept of that type, and a word any of an open type. */
  private IntStream roles(int token) {
    int type = token - lexicon.placeholder(0);
    IntStream types =
        type >= 0
            ? IntStream.of(type)
            : lexicon.listings().stream().filter(Listing::open).mapToInt(Listing::type);
    return token == lexicon.boundary()
        ? IntStream.empty()
        : types.flatMap(t -> Arrays.stream(schema.roles(t))).map(Units::tagOf);
  }

  private Folded<StateModels> wordModels() {
    return StateMerging.train(
        folds.stream().map(fold -> fold.stream().map(Utterance::untagged).toList()).toList(),
        new NgramTrainer(lexicon.tokens(), 1, token -> IntStream.empty(), States.byPrompt(all())),
        schema.prompts().size(),
        false);
  }

  private Folded<Markers> markers() {
    return MarkerLearner.learn(folds, lexicon.tokens(), schema.goals().size());
  }

  private ConceptBeliefs beliefs(int without, Markers markers) {
    Counter counter = new Counter(1);
    for (int fold = 0; fold < folds.size(); fold++) {
      for (Utterance utterance : fold == without ? List.<Utterance>of() : folds.get(fold)) {
        for (int concept : conceptsOf(utterance, markers)) {
          counter.add(ConceptBeliefs.key(utterance.prompt(), concept), utterance.weight());
          counter.add(ConceptBeliefs.key(ConceptBeliefs.ANY, concept), utterance.weight());
        }
      }
    }
    return new ConceptBeliefs(counter.toTable());
  }

  private int[] conceptsOf(Utterance utterance, Markers markers) {
    IntStream present =
        IntStream.range(1, utterance.tokens().length - 1)
            .map(i -> markers.concept(utterance.tokens()[i], utterance.tags()[i], schema.labels()))
            .filter(concept -> concept != Markers.NONE);
    return IntStream.concat(IntStream.of(ConceptBeliefs.ANY), present).distinct().toArray();
  }

  private List<Utterance> all() {
    return folds.stream().flatMap(List::stream).toList();
  }
}
