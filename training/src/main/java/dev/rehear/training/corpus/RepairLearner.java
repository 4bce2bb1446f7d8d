package dev.rehear.training.corpus;

import dev.rehear.Buffers;
import dev.rehear.features.cues.Cue;
import dev.rehear.features.cues.CueTable;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.turn.Conversations;
import dev.rehear.features.turn.Input;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import dev.rehear.training.language.Language;
import dev.rehear.training.language.Sections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.api.factory.Bags;
import org.jspecify.annotations.Nullable;

/**
 * Gives a lexicon its language's cues, and decides which of them may take a value out of a
 * sentence. The user's labels win: where they keep a value that follows "not", so does the model.
 */
final class RepairLearner {
  /** Fewer of a cue's values in the references than this share are slips of labelling. */
  private static final double MEANT = 0.25;

  /** A label that mostly follows "no" means a negated value, as in "no onions". */
  private static final double NEGATIVE = 0.6;

  /** The values of a type, or of a label, that a cue governs. A null cue stands for all of them. */
  private record Use(int subject, @Nullable Cue cue) {}

  private final Evidence evidence;
  private final MutableBag<Use> governed = Bags.mutable.empty();
  private final MutableBag<Use> meant = Bags.mutable.empty();
  private final MutableBag<Use> labelled = Bags.mutable.empty();

  private RepairLearner(Lexicon lexicon) {
    evidence = new Evidence(lexicon);
  }

  /** The cues of a locale's language, which repair nothing yet. */
  static CueTable cuesOf(Locale locale) {
    Sections sections = Language.of(locale).sections("cues.txt");
    Map<Cue, List<String>> phrases = new EnumMap<>(Cue.class);
    for (Cue cue : Cue.values()) {
      if (!sections.words(cue.toString()).isEmpty()) {
        phrases.put(cue, sections.words(cue.toString()));
      }
    }
    return new CueTable(Tokenizer.CURRENT, phrases, List.of());
  }

  static Lexicon teach(Lexicon lexicon, List<Example> examples) {
    if (lexicon.cues().isEmpty()) {
      return lexicon;
    }
    RepairLearner learner = new RepairLearner(lexicon);
    Conversations conversations = new Conversations();
    Input input = new Input();
    Set<String> typed = new HashSet<>();
    for (Example example : examples) {
      List<String> texts = example.sample().texts();
      // A typed example counts once, however many lists were made up for it.
      if (example.isGiven()
          && !example.targets().isEmpty()
          && !texts.isEmpty()
          && (!example.sample().isMadeUp() || typed.add(texts.get(0)))) {
        input.clear().list().add(texts.get(0), Double.NaN, Double.NaN);
        learner.evidence.read(Buffers.enter(conversations, example.turn()), input);
        learner.count(example);
      }
    }
    return lexicon.with(
        lexicon
            .cues()
            .withRepairs(
                IntStream.range(0, lexicon.schema().types().size())
                    .mapToObj(learner::repairs)
                    .toList()));
  }

  private void count(Example example) {
    HeardValues values = evidence.values();
    for (int m = 0; m < values.mentions(); m++) {
      HeardValue value = values.mentionValue(m);
      int[] labels =
          IntStream.of(evidence.schema().roles(value.type()))
              .filter(label -> example.has(label, value))
              .toArray();
      int before = evidence.cues().signalBefore(values.mentionFrom(m));
      int after = isFollowedByItsLike(m) ? evidence.cues().signalAfter(values.mentionTo(m) - 1) : 0;
      int governing =
          (before & Cue.maskOf(Cue.EXCLUSION, Cue.REPLACEMENT))
              | (after & Cue.maskOf(Cue.CORRECTION, Cue.DENIAL));
      for (Cue cue : Cue.values()) {
        if (cue.isIn(governing)) {
          governed.add(new Use(value.type(), cue));
          meant.addOccurrences(new Use(value.type(), cue), labels.length > 0 ? 1 : 0);
        }
      }
      for (int label : labels) {
        labelled.add(new Use(label, null));
        labelled.addOccurrences(new Use(label, Cue.DENIAL), Cue.DENIAL.isIn(before) ? 1 : 0);
      }
    }
  }

  private boolean isFollowedByItsLike(int mention) {
    HeardValues values = evidence.values();
    return IntStream.range(0, values.mentions())
        .anyMatch(
            m ->
                values.mentionFrom(m) > values.mentionTo(mention)
                    && values.mentionValue(m).type() == values.mentionValue(mention).type());
  }

  private List<Cue> repairs(int type) {
    // One "I can't make it on Monday" does not give every "not Monday" a meaning.
    boolean negatable =
        (isMeant(type, Cue.EXCLUSION) && meant.occurrencesOf(new Use(type, Cue.EXCLUSION)) > 1)
            || IntStream.of(evidence.schema().roles(type)).anyMatch(this::isNegative);
    Stream<Cue> cues =
        negatable
            ? Stream.of(Cue.REPLACEMENT, Cue.CORRECTION)
            : Stream.of(Cue.REPLACEMENT, Cue.CORRECTION, Cue.EXCLUSION, Cue.DENIAL);
    return cues.filter(cue -> cue == Cue.EXCLUSION || !isMeant(type, cue)).toList();
  }

  private boolean isMeant(int type, Cue cue) {
    Use use = new Use(type, cue);
    return meant.occurrencesOf(use) > MEANT * governed.occurrencesOf(use);
  }

  private boolean isNegative(int label) {
    return labelled.occurrencesOf(new Use(label, Cue.DENIAL))
        > NEGATIVE * labelled.occurrencesOf(new Use(label, null));
  }
}
