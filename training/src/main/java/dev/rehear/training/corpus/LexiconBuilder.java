package dev.rehear.training.corpus;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.features.lexicon.LatticeGuide;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.lexicon.PipelineSpec;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Names;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.near.LetterConfusions;
import dev.rehear.training.near.ConfusionLearner;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Learns the {@link Lexicon} from all the training turns. */
final class LexiconBuilder {
  private static final int LEAST_GROUPS = 2;
  private static final int MOST_WORDS = 20_000;

  /** So many calls at or under a recognizer's confidence show what it is worth. */
  private static final int ENOUGH_UNSURE = 20;

  /** Detectors that met no confusion network would take its faint words for words of the list. */
  private static final float UNTAUGHT_FLATTENING = 0.7f;

  /** A model that knows calls only by their transcripts is too sure of each concept. */
  private static final float TRANSCRIBED_BREAK_EVEN = 0.55f;

  private LexiconBuilder() {}

  static Lexicon build(Domain domain, Inventory inventory, List<Sample> samples) {
    List<Frame> prompts =
        samples.stream().map(s -> s.turn().prompt()).filter(Objects::nonNull).toList();
    Stream<String> goals = samples.stream().map(s -> s.reference().goal()).sorted();
    Schema schema =
        new Schema(
            new Names(Stream.concat(Stream.of(Frame.NONE), goals).distinct().toList()),
            inventory.types(),
            inventory.labels(),
            names(prompts.stream().map(Frame::goal)),
            names(prompts.stream().flatMap(p -> p.concepts().stream()).map(Concept::name)));
    List<Listing> listings = inventory.listings();
    KeyIndex vocabulary = vocabulary(samples, inventory.privacy());
    return new Lexicon(
        spec(samples),
        schema,
        vocabulary,
        listings,
        inventory.grammars(),
        WordingBuilder.build(domain, inventory.patterns().list(), listings, vocabulary, samples),
        confusions(domain, inventory, listings, samples),
        ScaleLearner.learn(samples),
        LatticeGuide.bestPath(schema),
        RepairLearner.cuesOf(domain.locale()));
  }

  private static PipelineSpec spec(List<Sample> samples) {
    PipelineSpec usual = PipelineSpec.CURRENT;
    Tuning tuning = usual.tuning().with(Constant.PICK_WELL_HEARD, wellHeard(samples));
    if (samples.stream().allMatch(sample -> sample.turn().confusion().isEmpty())) {
      tuning = tuning.with(Constant.NETWORK_FLATTENING, UNTAUGHT_FLATTENING);
    }
    if (samples.stream().allMatch(Sample::isMadeUp)
        && samples.stream().anyMatch(Sample::isTranscribed)) {
      tuning = tuning.with(Constant.PICK_BREAK_EVEN, TRANSCRIBED_BREAK_EVEN);
    }
    return new PipelineSpec(usual.tokenizer(), usual.sources(), tuning);
  }

  /** Down to the confidences that enough calls had, the scorers learn what those are worth. */
  private static float wellHeard(List<Sample> samples) {
    double taught =
        samples.stream()
            .flatMap(sample -> sample.turn().nbest().stream().limit(1))
            .mapToDouble(Hypothesis::confidence)
            .filter(Double::isFinite)
            .sorted()
            .skip(ENOUGH_UNSURE)
            .findFirst()
            .orElse(1);
    return (float) Math.min(taught, Tuning.CURRENT.get(Constant.PICK_WELL_HEARD));
  }

  private static Names names(Stream<String> names) {
    return new Names(names.distinct().sorted().toList());
  }

  /** Made-up errors stay unknown words, so that a model learns to look for values near those. */
  private static KeyIndex vocabulary(List<Sample> samples, Privacy privacy) {
    SpeakerCounts speakers = new SpeakerCounts();
    for (Sample sample : samples) {
      Words words = Tokenizer.CURRENT.read(sample.texts().toArray(String[]::new));
      int typed = sample.turn().transcript() == null ? 0 : words.limit(0);
      for (int w = 0; w < (sample.isMadeUp() ? typed : words.size()); w++) {
        if (privacy.allows(words.hash(w))) {
          speakers.add(words.hash(w), sample, w < typed);
        }
      }
    }
    return new KeyIndex(speakers.keys(LEAST_GROUPS, MOST_WORDS));
  }

  private static LetterConfusions confusions(
      Domain domain, Inventory inventory, List<Listing> listings, List<Sample> samples) {
    ConfusionLearner learner = new ConfusionLearner(domain.locale());
    for (Sample sample : samples) {
      if (sample.origin() == Sample.Origin.RECOGNIZED) {
        for (Value value : inventory.listedValues(sample)) {
          learner.add(
              Tokenizer.CURRENT.read(
                  sample.turn().nbest().stream().map(Hypothesis::text).toArray(String[]::new)),
              value.text(),
              listings.stream().anyMatch(list -> list.type() == value.type() && list.spelled()));
        }
      }
    }
    return learner.learn(inventory.privacy()::allowsText);
  }
}
