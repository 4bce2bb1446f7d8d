package dev.rehear.core.papers.tagger;

import dev.rehear.features.text.Capacity;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The Viterbi search that keeps the N best paths into each unit, and so finds the N best of all.
 * Paths into one unit are consecutive and best first. Reusable and not thread-safe.
 */
final class Trellis {

  private final NgramModel model;
  private final Steps steps;
  private final int most;
  private final float beam;
  private float[] scores = new float[0];
  private int[] units = new int[0];
  private int[] parents = new int[0];
  private int size;

  /** For each unit of the token in hand and each path to it, the score of that longer path. */
  private float[] offers = new float[0];

  // The last search, whose paths hold for as long as the next sentence begins alike.
  private @Nullable Mixture searched;
  private int[] searchedTokens = new int[0];
  private int searchedLength;

  /** For each position, where its paths end. */
  private int[] limits = new int[0];

  Trellis(NgramModel model, int most, float beam) {
    this.beam = beam;
    this.model = model;
    this.most = most;
    steps = new Steps(model);
  }

  /** Searches, and returns the first of the finished paths, which go on to {@link #size}. */
  int search(int[] tokens, int length, Mixture mixture) {
    int shared = resume(tokens, length, mixture);
    int from = shared > 1 ? limits[shared - 2] : 0;
    for (int position = shared; position < length; position++) {
      int to = size;

      extend(from, tokens[position], mixture, position == length - 1);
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

  /** Adds the paths into a token's units, but for those that fall a beam behind before the end. */
  private void extend(int from, int token, Mixture mixture, boolean isLast) {
    int first = model.units().first(token);
    int count = isLast ? 1 : model.units().limit(token) - first;
    int paths = size - from;
    offers = Capacity.ensure(offers, count * paths);
    float best = Float.NEGATIVE_INFINITY;
    for (int path = 0; path < paths; path++) {
      int step = steps.find(units[from + path], token, mixture);
      for (int i = 0; i < count; i++) {
        float score = scores[from + path] + steps.logProbability(step + i);
        offers[i * paths + path] = score;
        best = Math.max(best, score);
      }
    }
    float least = isLast ? Float.NEGATIVE_INFINITY : best - beam;
    for (int i = 0; i < count; i++) {
      makeRoom();
      int start = size;
      for (int path = 0; path < paths; path++) {
        if (!(offers[i * paths + path] < least)) {
          offer(start, offers[i * paths + path], first + i, from + path);
        }
      }
    }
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
