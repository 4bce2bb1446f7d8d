package dev.rehear.training.doubts;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.doubts.Doubt;
import dev.rehear.core.pipeline.doubts.DoubtFinder;
import dev.rehear.core.pipeline.doubts.Keywords;
import dev.rehear.features.cues.Cue;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.values.HeardValue;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.eclipse.collections.api.bag.Bag;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.api.factory.Bags;

/** Counts which cues the references of each goal, and the values of each label, go with. */
final class ExplainedCues {
  /** A cue in a smaller share of a goal's turns is a slip of the caller or the labeller. */
  private static final double USUAL = 0.015;

  /** A cue that turns a request round needs this share to be explained in all its uses. */
  private static final double TYPICAL = 0.15;

  /** Or so many different uses, and the usual share. */
  private static final int VARIED = 3;

  /**
   * A goal with this share of questions and complaints asks for no deed, so talk about it is the
   * goal itself. Less accepts more of such talk.
   */
  private static final double ASKING = 0.25;

  /** A negator may turn a deed round, so it takes this share to pass for a complaint. */
  private static final double MOSTLY_ASKING = 0.5;

  private static final Set<Doubt> ASKS = Set.of(Doubt.QUESTIONED, Doubt.INQUIRED, Doubt.NEGATED);
  private static final List<Doubt> TALK =
      List.of(Doubt.QUESTIONED, Doubt.INQUIRED, Doubt.HEDGED, Doubt.COMPLETED, Doubt.REPORTED);

  private final Candidates candidates;
  private final DoubtFinder finder;
  private final Set<Found> found = new HashSet<>();
  private Source source = new Source(0, false);

  /** How often each key was found with each goal. */
  private final MutableBag<Found> finds = Bags.mutable.empty();

  private final MutableBag<Source> turns = Bags.mutable.empty();
  private final MutableBag<Source> asked = Bags.mutable.empty();

  /** A goal's turns. The usual wordings count apart, or they would drown the user's few. */
  private record Source(int goal, boolean usualWording) {}

  /** A setting in which a goal's turn has a doubt's cue. */
  private record Found(Doubt doubt, int subject, long detail, Source source) {
    Found inAnyUse() {
      return new Found(doubt, subject, 0, source);
    }
  }

  private ExplainedCues(TrainingCorpus corpus, int fold) {
    Evidence evidence = new Evidence(corpus.lexicon());
    candidates = new Candidates(evidence);
    finder = new DoubtFinder(candidates, this::note, Keywords.NONE);
    corpus.readTranscripts(fold, evidence, this::count);
    if (corpus.fold(fold).stream().anyMatch(ExplainedCues::lacksTranscript)) {
      corpus.read(
          fold,
          evidence,
          example -> {
            if (lacksTranscript(example)) {
              count(example);
            }
          });
    }
  }

  static Folded<KeyIndex> count(TrainingCorpus corpus) {
    return Folded.train(fold -> new ExplainedCues(corpus, fold), ExplainedCues::merge);
  }

  private static KeyIndex merge(List<ExplainedCues> folds) {
    MutableBag<Found> finds = Bags.mutable.empty();
    MutableBag<Source> turns = Bags.mutable.empty();
    MutableBag<Source> asked = Bags.mutable.empty();
    for (ExplainedCues fold : folds) {
      asked.addAll(fold.asked);
      finds.addAll(fold.finds);
      turns.addAll(fold.turns);
    }
    Bag<Found> uses = finds.toSet().select(find -> find.detail != 0).countBy(Found::inAnyUse);
    LongStream met =
        finds.toSet().stream()
            .filter(
                find -> {
                  boolean rare =
                      find.doubt.turnsRound()
                          && find.detail == 0
                          && uses.occurrencesOf(find) < VARIED;
                  return finds.occurrencesOf(find)
                      >= (rare ? TYPICAL : USUAL) * turns.occurrencesOf(find.source);
                })
            .mapToLong(find -> find.doubt.key(find.subject, find.detail));
    LongStream talk =
        asked.toSet().stream()
            .flatMapToLong(
                source ->
                    talkOf(asked.occurrencesOf(source) / (double) turns.occurrencesOf(source))
                        .mapToLong(doubt -> doubt.key(source.goal, 0)));
    return new KeyIndex(LongStream.concat(met, talk).distinct().sorted().toArray());
  }

  /** The doubts that a goal is spared, given the share of its turns that ask or complain. */
  private static Stream<Doubt> talkOf(double asking) {
    return Stream.concat(
        asking >= ASKING ? TALK.stream() : Stream.empty(),
        asking >= MOSTLY_ASKING ? Stream.of(Doubt.NEGATED) : Stream.empty());
  }

  private static boolean lacksTranscript(Example example) {
    return example.isGiven() && example.turn().transcript() == null;
  }

  /** Shows the finder the reference as a candidate. */
  private void count(Example example) {
    Evidence evidence = candidates.clear().evidence();
    long members = 0;
    for (int v = 0; v < evidence.values().size(); v++) {
      HeardValue value = evidence.values().get(v);
      for (int label : evidence.schema().roles(value.type())) {
        members |= example.has(label, value) ? candidates.claims().add(label, v) : 0;
      }
    }
    found.clear();
    source = new Source(example.goal(), example.sample().isUsualWording());
    finder.find(candidates.add(example.goal(), members, 0));
    noteOwnQuantities(evidence, example.goal());
    finds.addAll(found);
    turns.add(source);
    if (found.stream().map(Found::doubt).anyMatch(ASKS::contains)) {
      asked.add(source);
    }
  }

  private void noteOwnQuantities(Evidence evidence, int goal) {
    for (int w = 0; w < evidence.words().limit(0); w++) {
      if (evidence.cues().is(w, Cue.QUANTITY.bit())
          && !KeywordLearner.isInValue(evidence.values(), w)) {
        note(Doubt.EXTENDED, Doubt.ownWordsOf(goal), evidence.words().hash(w));
      }
    }
  }

  private boolean note(Doubt doubt, int subject, long detail) {
    found.add(new Found(doubt, subject, detail, source));
    return true;
  }
}
