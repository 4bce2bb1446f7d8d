package dev.rehear.core.papers.tagger;

import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Hashes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The Viterbi search that keeps the N best paths into each unit, and so finds the N best of all.
 * Paths into one unit are consecutive and best first. Reusable and not thread-safe.
 */
final class Trellis {
  private static final int STEP_BITS = 9;

  private final NgramModel model;
  private final int most;
  private final float beam;
  private float[] scores = new float[0];
  private int[] units = new int[0];
  private int[] parents = new int[0];
  private int size;
  private int[] contenders = new int[0];
  private int contenderCount;

  // The last search, whose paths hold for as long as the next sentence begins alike.
  private @Nullable Mixture searched;
  private int[] searchedTokens = new int[0];
  private int searchedLength;

  /** For each position, where its paths end. */
  private int[] limits = new int[0];

  // Steps that were lately weighed, by a hash of their two units. Hypotheses share most of theirs.
  private final long[] stepKeys = new long[1 << STEP_BITS];
  private final Mixture[] stepMixtures = new Mixture[1 << STEP_BITS];
  private final float[] steps = new float[1 << STEP_BITS];

  Trellis(NgramModel model, int most, float beam) {
    this.beam = beam;
    this.model = model;
    this.most = most;
  }

  /** Searches, and returns the first of the finished paths, which go on to {@link #size}. */
  int search(int[] tokens, int length, Mixture mixture) {
    int shared = resume(tokens, length, mixture);
    int from = shared > 1 ? limits[shared - 2] : 0;
    for (int position = shared; position < length; position++) {
      int to = size;
      findContenders(from, to);
      int first = model.units().first(tokens[position]);
      int limit = position == length - 1 ? first + 1 : model.units().limit(tokens[position]);
      for (int unit = first; unit < limit; unit++) {
        extend(unit, mixture);
      }
      limits[position] = size;
      from = to;
    }
    return from;
  }

  int size() {
    return size;
  }

  float score(int path) {
    return scores[path];
  }

  /** Copies out a finished path's tags. */
  void trace(int path, int length, int[] tags, int offset) {
    int at = path;
    for (int position = length - 1; position >= 0; position--) {
      tags[offset + position] = model.units().tag(units[at]);
      at = parents[at];
    }
  }

  /**
   * Keeps the paths of the tokens that the last sentence began with too, and gives their number.
   */
  @SuppressWarnings("ReferenceEquality") // A model has each of its mixtures once.
  private int resume(int[] tokens, int length, Mixture mixture) {
    int differs = Arrays.mismatch(tokens, 0, length, searchedTokens, 0, searchedLength);
    int shared = mixture != searched ? 0 : differs < 0 ? length : differs;
    searched = mixture;
    searchedLength = length;
    searchedTokens = Capacity.ensure(searchedTokens, length);
    limits = Capacity.ensure(limits, length);
    System.arraycopy(tokens, 0, searchedTokens, 0, length);
    if (shared == 0) {
      size = 0;
      makeRoom();
      scores[0] = mixture.logPrior();
      units[0] = model.units().first(tokens[0]);
      limits[shared++] = 1;
    }
    size = limits[shared - 1];
    return shared;
  }

  /** Lists the paths into one position that are within the beam of the best. */
  private void findContenders(int from, int to) {
    float best = scores[from];
    for (int path = from + 1; path < to; path++) {
      best = FastMath.max(best, scores[path]);
    }
    contenders = Capacity.ensure(contenders, to - from);
    contenderCount = 0;
    for (int path = from; path < to; path++) {
      contenders[contenderCount] = path;
      contenderCount += scores[path] < best - beam ? 0 : 1;
    }
  }

  private void extend(int unit, Mixture mixture) {
    makeRoom();
    int start = size;
    int previous = -1;
    float step = 0;
    for (int i = 0; i < contenderCount; i++) {
      int path = contenders[i];
      if (units[path] != previous) {
        previous = units[path];
        step = step(previous, unit, mixture);
      }
      offer(start, scores[path] + step, unit, path);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private float step(int previous, int unit, Mixture mixture) {
    long key = Bigrams.key(previous, unit);
    int slot = (int) (Hashes.mix(key) >>> (Long.SIZE - STEP_BITS));
    if (stepKeys[slot] != key || stepMixtures[slot] != mixture) {
      stepKeys[slot] = key;
      stepMixtures[slot] = mixture;
      steps[slot] = model.logProbability(previous, unit, mixture);
    }
    return steps[slot];
  }

  private void offer(int start, float score, int unit, int parent) {
    if (size - start < most) {
      units[size++] = unit;
    } else if (score <= scores[size - 1]) {
      return;
    }
    int at = size - 1;
    for (; at > start && scores[at - 1] < score; at--) {
      scores[at] = scores[at - 1];
      parents[at] = parents[at - 1];
    }
    scores[at] = score;
    parents[at] = parent;
  }

  private void makeRoom() {
    if (size + most > scores.length) {
      scores = Capacity.ensure(scores, size + most);
      units = Capacity.ensure(units, size + most);
      parents = Capacity.ensure(parents, size + most);
    }
  }
}
