package dev.rehear.training.partial;

import dev.rehear.Hypothesis;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.pipeline.live.PartialCues;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Words;
import dev.rehear.features.turn.Input;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Sample.Origin;
import dev.rehear.training.corpus.TrainingCorpus;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;

/** Cuts one fold's turns after each word, and notes what a method that never saw them says. */
final class Beginnings {
  /** About how many cuts a fold gets at most: accuracy on large corpora against training time. */
  private static final int MOST_CUTS = 10_000;

  /** A longer turn is cut only in so many places, the last among them. */
  private static final int MOST_CUTS_OF_A_TURN = 32;

  private static final int CHARACTERS_PER_WORD = 6;

  /** Many recognizers give only their best guess until the turn is over. */
  private static final double TOP_ONLY = 0.3;

  /**
   * A frame or a claim of a beginning.
   *
   * @param confidence what it would get if the turn ended here
   * @param right whether the finished turn means it
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Row(long[] keys, float[] values, float confidence, boolean right, Kind kind) {
    boolean isFrame() {
      return kind != Kind.CLAIM;
    }

    boolean acceptable() {
      return kind == Kind.ACCEPTABLE_FRAME;
    }
  }

  enum Kind {
    CLAIM,
    FRAME,
    ACCEPTABLE_FRAME
  }

  /** The rows of all the beginnings of a turn, shortest first. */
  record CutTurn(Example example, List<Row> rows) {}

  private final Evidence whole;
  private final Pipeline pipeline;
  private final Input cut = new Input();
  private final PartialCues cues;

  private Beginnings(TrainingCorpus corpus, Method method, KeyIndex fullShapes) {
    cues = new PartialCues(fullShapes);
    whole = new Evidence(corpus.lexicon());
    pipeline = new Pipeline(corpus.lexicon(), method);
  }

  static List<CutTurn> of(
      TrainingCorpus corpus, int fold, Method method, KeyIndex fullShapes, long seed) {
    Beginnings beginnings = new Beginnings(corpus, method, fullShapes);
    long cuts =
        corpus.fold(fold).stream().filter(new Usable()).mapToInt(Beginnings::roughCuts).sum();
    double share = (double) MOST_CUTS / cuts;
    Random random = new Random(seed + fold);
    Predicate<Example> chosen = new Usable().and(example -> random.nextDouble() < share);
    List<CutTurn> turns = new ArrayList<>();
    // Reading a fold takes time, and most corpora have only one kind of turn.
    if (corpus.fold(fold).stream().anyMatch(Example::isRecognized)) {
      corpus.read(
          fold,
          beginnings.whole,
          example -> {
            if (example.isRecognized() && chosen.test(example)) {
              turns.add(beginnings.cut(example, random.nextDouble() < TOP_ONLY));
            }
          });
    }
    if (corpus.fold(fold).stream().anyMatch(Beginnings::isTyped)) {
      corpus.readTranscripts(
          fold,
          beginnings.whole,
          example -> {
            if (isTyped(example) && chosen.test(example)) {
              turns.add(beginnings.cut(example, true));
            }
          });
    }
    return turns;
  }

  /**
   * Passes each recognized turn, and each typed example once. The lists that were made up for those
   * would teach how the simulator errs, and not how callers go on.
   */
  private static final class Usable implements Predicate<Example> {
    private final Set<String> typed = new HashSet<>();

    @Override
    public boolean test(Example example) {
      return example.isRecognized()
          || (isTyped(example)
              && typed.add(example.sample().group() + " " + example.turn().transcript()));
    }
  }

  private static boolean isTyped(Example example) {
    return example.sample().origin() == Origin.SIMULATED;
  }

  /** Found without reading the turn. */
  private static int roughCuts(Example example) {
    List<Hypothesis> list = example.turn().nbest();
    int characters = list.isEmpty() ? 0 : list.get(0).text().length();
    return Math.min(MOST_CUTS_OF_A_TURN, 1 + characters / CHARACTERS_PER_WORD);
  }

  private int cuts() {
    return Math.min(MOST_CUTS_OF_A_TURN, whole.words().limit(0));
  }

  private CutTurn cut(Example example, boolean topOnly) {
    List<Row> rows = new ArrayList<>();
    cut.recognizer().set(Objects.requireNonNullElse(example.turn().recognizer(), ""));
    for (int place = 1; place <= cuts(); place++) {
      keepWords(place * whole.words().limit(0) / cuts(), topOnly);
      pipeline.run(whole.context(), cut);
      addRows(example, rows);
    }
    return new CutTurn(example, rows);
  }

  private void keepWords(int count, boolean topOnly) {
    Hypotheses list = whole.list();
    Words words = whole.words();
    cut.clear();
    for (int h = 0; h < (topOnly ? 1 : list.size()); h++) {
      int limit = Math.min(words.limit(h), words.first(h) + count);
      String text =
          limit == words.first(h)
              ? ""
              : list.chars().subSequence(words.textStart(words.first(h)), words.textEnd(limit - 1));
      cut.list()
          .add(
              text,
              topOnly ? Double.NaN : list.score(h),
              topOnly ? Double.NaN : list.confidence(h));
    }
  }

  private void addRows(Example example, List<Row> rows) {
    Candidates candidates = pipeline.candidates();
    Claims claims = candidates.claims();
    long guesses = 0;
    for (int claim = 0; claim < claims.size(); claim++) {
      guesses |= claims.isGuess(claim) ? 1L << claim : 0;
      if (claims.probability(claim) >= PartialCues.FAINT) {
        cues.ofClaim(candidates, claim);
        rows.add(
            row(claims.probability(claim), example.isRightClaim(candidates, claim), Kind.CLAIM));
      }
    }
    for (int frame = 0; frame < candidates.size(); frame++) {
      if (candidates.confidence(frame) >= PartialCues.FAINT) {
        cues.ofFrame(candidates, frame);
        boolean acceptable =
            frame == pipeline.winner()
                && candidates.goal(frame) != Schema.NONE
                && (candidates.members(frame) & guesses) == 0;
        rows.add(
            row(
                candidates.confidence(frame),
                example.isRightFrame(candidates, frame),
                acceptable ? Kind.ACCEPTABLE_FRAME : Kind.FRAME));
      }
    }
  }

  private Row row(float confidence, boolean right, Kind kind) {
    long[] keys = new long[cues.size()];
    float[] values = new float[cues.size()];
    for (int cue = 0; cue < keys.length; cue++) {
      keys[cue] = cues.key(cue);
      values[cue] = cues.value(cue);
    }
    return new Row(keys, values, confidence, right, kind);
  }
}
