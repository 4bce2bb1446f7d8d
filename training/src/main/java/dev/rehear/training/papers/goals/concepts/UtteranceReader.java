package dev.rehear.training.papers.goals.concepts;

import dev.rehear.core.papers.goals.concepts.TaggerInput;
import dev.rehear.core.papers.tagger.Units;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Label;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.values.open.OpenText;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Example.Target;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.Sample;
import dev.rehear.training.corpus.TrainingCorpus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Gathers a corpus's transcripts and best hypotheses, with the references aligned to them. */
final class UtteranceReader {
  private static final int HYPOTHESES = 3;

  private final Evidence evidence;
  private final TaggerInput sentence;
  private final List<Utterance> all = new ArrayList<>();

  private UtteranceReader(TrainingCorpus corpus) {
    evidence = new Evidence(corpus.lexicon());
    sentence = new TaggerInput(evidence);
  }

  /** Those of each fold. */
  static List<List<Utterance>> of(TrainingCorpus corpus) {
    List<List<Utterance>> folds = Folded.eachFold(f -> new UtteranceReader(corpus).read(corpus, f));
    ConceptAligner.align(folds.stream().flatMap(List::stream).toList());
    return folds;
  }

  private List<Utterance> read(TrainingCorpus corpus, int fold) {
    corpus.readTranscripts(fold, evidence, this::addList);
    corpus.read(
        fold,
        evidence,
        example -> {
          if (example.sample().origin() != Sample.Origin.DEGRADED) {
            addList(example);
          }
        });
    return all;
  }

  private void addList(Example example) {
    int count = Math.min(HYPOTHESES, evidence.words().hypotheses());
    double total = IntStream.range(0, count).mapToDouble(evidence::weight).sum();
    for (int h = 0; h < count && total > 0; h++) {
      sentence.read(h);
      if (sentence.length() > 2 && evidence.weight(h) > 0) {
        withValues(example, (float) (evidence.weight(h) / total)).ifPresent(all::add);
      }
    }
  }

  /**
   * A concept is aligned to its own value or, if that was misheard, to another of its type. Nothing
   * shows where a misheard open value is, so such a sentence teaches nothing.
   */
  private Optional<Utterance> withValues(Example example, float weight) {
    int[] tags = new int[sentence.length()];
    List<Target> unsaid = new ArrayList<>();
    for (Target target : example.targets()) {
      if (!mark(tags, target, m -> sentence.value(m).key() == target.key())) {
        unsaid.add(target);
      }
    }
    // "York" may be said both alone and in "New York".
    List<Target> open =
        unsaid.stream()
            .filter(this::isOpen)
            .sorted(Comparator.comparingInt(target -> -target.value().length()))
            .toList();
    if (!open.stream().allMatch(target -> markWords(tags, target))) {
      return Optional.empty();
    }
    unsaid.removeAll(open);
    int[] loose =
        unsaid.stream()
            .filter(target -> !mark(tags, target, mention -> true))
            .mapToInt(target -> Units.tagOf(target.label()))
            .distinct()
            .toArray();
    int[] tokens = Arrays.copyOf(sentence.tokens(), sentence.length());
    return Optional.of(
        new Utterance(tokens, tags, loose, evidence.prompt(), example.goal(), weight));
  }

  private boolean isOpen(Target target) {
    Label label = evidence.schema().label(target.label());
    Listing listing = label.isSaid() ? evidence.lexicon().listing(label.type()) : null;
    return listing != null && listing.open();
  }

  /** Tags the first free words that have the letters of the target's value, if there are any. */
  private boolean markWords(int[] tags, Target target) {
    String wanted = OpenText.letters(target.value());
    for (int from = sentence.firstWord(); from < sentence.limitWord(); from++) {
      String said = "";
      for (int word = from;
          word < sentence.limitWord()
              && tags[sentence.position(word)] == Units.UNTAGGED
              && wanted.startsWith(said);
          word++) {
        said += evidence.words().text(word);
        if (said.equals(wanted)) {
          Arrays.fill(
              tags,
              sentence.position(from),
              sentence.position(word) + 1,
              Units.tagOf(target.label()));
          return true;
        }
      }
    }
    return false;
  }

  /** Tags the longest free mention that suits the target, if there is one. */
  private boolean mark(int[] tags, Target target, IntPredicate suits) {
    int type = evidence.schema().label(target.label()).type();
    int mention =
        IntStream.range(0, sentence.mentions())
            .filter(m -> sentence.value(m).type() == type && suits.test(m))
            .filter(m -> Arrays.stream(tags, sentence.first(m), sentence.last(m) + 1).sum() == 0)
            .boxed()
            .max(Comparator.comparingInt(sentence::words))
            .orElse(-1);
    if (mention >= 0) {
      Arrays.fill(
          tags, sentence.first(mention), sentence.last(mention) + 1, Units.tagOf(target.label()));
    }
    return mention >= 0;
  }
}
