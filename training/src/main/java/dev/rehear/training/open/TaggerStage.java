package dev.rehear.training.open;

import static dev.rehear.features.values.open.OpenText.letters;

import dev.rehear.Concept;
import dev.rehear.Turn;
import dev.rehear.features.lexicon.Label;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.values.open.Tagger;
import dev.rehear.features.vectors.WordClasses;
import dev.rehear.training.cldr.WordKinds;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Example.Target;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.open.MarkedSentence.MarkedValue;
import dev.rehear.training.vectors.WordTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.collections.api.multimap.list.MutableListMultimap;
import org.eclipse.collections.impl.factory.Multimaps;

/** Marks the open values in a corpus's turns, and trains a tagger without each fold. */
public final class TaggerStage {
  /** How many hypotheses of a recognized turn are learned from: accuracy against time. */
  private static final int HYPOTHESES = 3;

  private final TrainingCorpus corpus;
  private final MutableListMultimap<String, String> synonyms = Multimaps.mutable.list.empty();

  private TaggerStage(TrainingCorpus corpus) {
    this.corpus = corpus;
    for (Listing listing : corpus.lexicon().listings()) {
      for (int i = 0; listing.open() && i < listing.values().size(); i++) {
        synonyms.put(listing.values().get(i), listing.phrases().get(i));
      }
    }
  }

  /** The taggers, unless no turn has a concept of an open type. */
  public static Optional<Folded<Tagger>> train(TrainingCorpus corpus, long seed) {
    TaggerStage stage = new TaggerStage(corpus);
    if (IntStream.range(0, corpus.schema().labels()).noneMatch(stage::isOpen)) {
      return Optional.empty();
    }
    WordClasses classes = classes(corpus.locale());
    return Optional.of(
        Folded.trainPooled(
            stage::sentences,
            sentences -> new TaggerTrainer(corpus, classes, sentences, seed).train()));
  }

  private static WordClasses classes(Locale locale) {
    return WordTable.forLocale(locale)
        .map(WordTable::classes)
        .orElseGet(() -> WordKinds.of(locale));
  }

  /** What was said, and what a real recognizer made of it. */
  private List<MarkedSentence> sentences(int fold) {
    return corpus.fold(fold).stream()
        .filter(Example::isGiven)
        .flatMap(example -> Stream.concat(said(example), heard(example)))
        .toList();
  }

  /** A transcript that lacks one of its values would teach that the value's words are none. */
  private Stream<MarkedSentence> said(Example example) {
    String text = example.turn().transcript();
    if (text == null) {
      return Stream.empty();
    }
    ValueAligner aligner = align(example, text, target -> true);
    return aligner.foundAll() ? Stream.of(mark(example, text, aligner)) : Stream.empty();
  }

  /**
   * Misheard words stay unmarked, which teaches the tagger to prefer the hypothesis that has the
   * value right. Only where none has, and nothing else shows its place, are the nearest marked.
   */
  private Stream<MarkedSentence> heard(Example example) {
    Turn turn = example.turn();
    if (example.sample().isMadeUp()) {
      return Stream.empty();
    }
    Predicate<Target> unheard =
        target ->
            turn.transcript() == null
                && turn.nbest().stream()
                    .noneMatch(h -> letters(h.text()).contains(letters(target.value())));
    return turn.nbest().stream()
        .limit(HYPOTHESES)
        .map(h -> mark(example, h.text(), align(example, h.text(), unheard)));
  }

  private ValueAligner align(Example example, String text, Predicate<Target> mayBeNear) {
    List<Target> targets = example.targets().stream().filter(t -> isOpen(t.label())).toList();
    boolean spelled = targets.stream().anyMatch(target -> is(target.label(), Listing::spelled));
    return new ValueAligner(
        text, targets, this::wordings, mayBeNear, spelled ? corpus.lexicon().confusions() : null);
  }

  private MarkedSentence mark(Example example, String text, ValueAligner aligner) {
    List<String> around = new ArrayList<>();
    List<MarkedValue> values = new ArrayList<>();
    int end = 0;
    for (ValueAligner.Found found : aligner.found()) {
      // Folding may cut one character into two words, which then share their place in the text.
      int start = Math.max(end, found.start());
      String words = text.substring(start, found.end());
      boolean memorable = found.exact() && isPublic(example, found.labels().first(), words);
      around.add(text.substring(end, start));
      values.add(new MarkedValue(words, List.copyOf(found.labels()), memorable));
      end = found.end();
    }
    around.add(text.substring(end));
    return new MarkedSentence(example.goal(), example.turn().prompt(), around, values);
  }

  private List<String> wordings(Target target) {
    return Stream.concat(Stream.of(target.value()), synonyms.get(target.value()).stream()).toList();
  }

  private boolean isPublic(Example example, int label, String words) {
    Turn turn = example.turn();
    boolean authors =
        example.sample().isMadeUp() && turn.speaker() == null && turn.dialogue() == null;
    return authors
        || corpus.privacy().allows(new Concept(corpus.schema().label(label).concept(), words));
  }

  private boolean isOpen(int label) {
    return is(label, Listing::open);
  }

  private boolean is(int label, Predicate<Listing> kind) {
    Label named = corpus.schema().label(label);
    Listing listing = named.isSaid() ? corpus.lexicon().listing(named.type()) : null;
    return listing != null && kind.test(listing);
  }
}
