package dev.rehear.features.values.open;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import java.util.Arrays;

/**
 * Tags a whole list, and pools what its hypotheses and goals agree on. A set of spans is a bit
 * mask. Reusable, not thread-safe, and allocates only to grow.
 */
public final class OpenSpans implements SpanSearch.Visitor {
  /** Spans come by the order of the hypotheses, so any past this many are from the last ones. */
  public static final int CAPACITY = Long.SIZE;

  /** A hypothesis with more words is not tagged, and so supports no frame. */
  private static final int LONGEST_HYPOTHESIS = 1000;

  /** However little a hypothesis weighs, a marking that is this likely within it counts. */
  private static final double LIKELY = 0.15;

  /** A span that weighs less against its rivals is left out: precision against time. */
  private static final double NEGLIGIBLE = 0.03;

  /** What a word costs in itself, where each tag that it is weighed for costs 1. */
  private static final int WORK_OF_A_WORD = 2;

  private final Evidence evidence;
  private final Words words;
  private final SpanScores scores;
  private final GoalWeights[] goals;
  private final SpanLattice lattice;
  private final SpanSearch search;
  private final int mostHypotheses;
  private final int mostWork;
  private final float faintHypothesis;
  private final float faintMarking;
  private final OpenSpan[] spans = new OpenSpan[CAPACITY];
  private int size;

  // Each place where a span was found.
  private int[] placeSpans = new int[0];
  private int[] placeFroms = new int[0];
  private int[] placeTos = new int[0];
  private int places;

  // Each set of spans that marks a whole hypothesis, under each goal.
  private long[] sets = new long[0];
  private int[] setGoals = new int[0];
  private float[] setProbabilities = new float[0];
  private int setCount;

  private int goal;
  private int reached;
  private int reading;
  private int firstWord;
  private float weight;

  public OpenSpans(Tagger tagger, Evidence evidence) {
    this.evidence = evidence;
    words = evidence.words();
    scores = new SpanScores(evidence, tagger.tags(), tagger.newWeights());
    goals = new GoalWeights[evidence.schema().goals().size()];
    for (int g = 0; g < goals.length; g++) {
      scores.begin(g);
      goals[g] = new GoalWeights(scores);
    }
    lattice = new SpanLattice(scores, NEGLIGIBLE);
    search = new SpanSearch(scores, lattice, this);
    mostHypotheses = evidence.tuning().count(Constant.OPEN_HYPOTHESES);
    mostWork = evidence.tuning().count(Constant.OPEN_WORK);
    faintHypothesis = evidence.tuning().get(Constant.OPEN_FAINT_HYPOTHESIS);
    faintMarking = evidence.tuning().get(Constant.OPEN_FAINT_MARKING);
    Arrays.setAll(spans, i -> new OpenSpan());
  }

  public void clear() {
    size = 0;
    places = 0;
    setCount = 0;
    reading = 0;
    reached = 0;
  }

  /** Tags the list supposing a goal, whose results count by its share. */
  public void tag(int newGoal, float share) {
    goal = newGoal;
    scores.begin(goal);
    int limit = 0;
    float total = 0;
    for (int work = 0;
        limit < Math.min(words.hypotheses(), mostHypotheses) && work < share * mostWork;
        limit++) {
      if (isWorthTagging(limit)) {
        total += evidence.weight(limit);
        work += (words.limit(limit) - words.first(limit)) * (scores.slots() + WORK_OF_A_WORD);
      }
    }
    reached = Math.max(reached, limit);
    for (int h = 0; h < limit; h++) {
      weight = total > 0 ? share * evidence.weight(h) / total : 0;
      if (isWorthTagging(h) && weight > 0) {
        tagHypothesis(h);
      }
    }
  }

  /** The number of hypotheses that tagging came to. Long ones use its time up sooner. */
  int reached() {
    return reached;
  }

  public int size() {
    return size;
  }

  public OpenSpan get(int span) {
    return spans[span];
  }

  /** The number of places where spans were found. They come by hypothesis, for each goal. */
  public int places() {
    return places;
  }

  public int placeSpan(int place) {
    return placeSpans[place];
  }

  /** The place's first word, counted through the whole list. */
  public int placeFrom(int place) {
    return placeFroms[place];
  }

  public int placeTo(int place) {
    return placeTos[place];
  }

  /** The number of likely sets of spans, each under one goal. */
  public int sets() {
    return setCount;
  }

  public long set(int set) {
    return sets[set];
  }

  public int setGoal(int set) {
    return setGoals[set];
  }

  /** The probability that the turn has the goal and just the spans of a set. */
  public float setProbability(int set) {
    return setProbabilities[set];
  }

  @Override
  public long span(long before, int from, int to, int slot, double probability) {
    int span = spanAt(from, to, scores.tag(slot));
    if (span < 0) {
      return 0;
    }
    if ((before >>> span & 1) == 0) {
      spans[span].add(reading, weight, (float) probability);
    }
    return before | 1L << span;
  }

  @Override
  public void end(long marked, double probability) {
    int set = 0;
    while (set < setCount && (sets[set] != marked || setGoals[set] != goal)) {
      set++;
    }
    if (set == setCount) {
      if (++setCount > sets.length) {
        sets = Capacity.ensure(sets, setCount);
        setGoals = Capacity.ensure(setGoals, setCount);
        setProbabilities = Capacity.ensure(setProbabilities, setCount);
      }
      sets[set] = marked;
      setGoals[set] = goal;
      setProbabilities[set] = 0;
    }
    setProbabilities[set] += weight * (float) probability;
  }

  private boolean isWorthTagging(int hypothesis) {
    return hypothesis == 0 || evidence.weight(hypothesis) >= faintHypothesis;
  }

  private void tagHypothesis(int hypothesis) {
    reading++;
    firstWord = words.first(hypothesis);
    int length = words.limit(hypothesis) - firstWord;
    if (length == 0) {
      end(0, 1);
    } else if (length <= LONGEST_HYPOTHESIS) {
      scores.readHypothesis(hypothesis);
      lattice.read(goals[goal]);
      search.run(Math.min(faintMarking / weight, LIKELY));
    }
  }

  /** The span that some words of this hypothesis are, which may be new; -1 if there is no room. */
  private int spanAt(int from, int to, int tag) {
    for (int place = places - 1; place >= 0; place--) {
      if (placeFroms[place] == firstWord + from
          && placeTos[place] == firstWord + to
          && spans[placeSpans[place]].tag() == tag) {
        return placeSpans[place];
      }
    }
    int span = 0;
    while (span < size && !spans[span].is(tag, words, firstWord + from, firstWord + to)) {
      span++;
    }
    if (span == CAPACITY) {
      return -1;
    }
    if (span == size) {
      spans[size++].reset(
          tag,
          firstWord + from,
          firstWord + to,
          scores.isPhrase(from, to),
          scores.knownShare(from, to));
    }
    if (places == placeSpans.length) {
      placeSpans = Capacity.ensure(placeSpans, places + 1);
      placeFroms = Capacity.ensure(placeFroms, places + 1);
      placeTos = Capacity.ensure(placeTos, places + 1);
    }
    placeSpans[places] = span;
    placeFroms[places] = firstWord + from;
    placeTos[places++] = firstWord + to;
    return span;
  }
}
