package dev.rehear.core.papers.tagger;

import dev.rehear.features.text.Capacity;

/**
 * The Viterbi search that keeps the N best paths into each unit, and so finds the N best of all.
 * Paths into one unit are consecutive and best first. Reusable and not thread-safe.
 */
final class Trellis {
  private final NgramModel model;
  private final int most;
  private float[] scores = new float[0];
  private int[] units = new int[0];
  private int[] parents = new int[0];
  private int size;

  Trellis(NgramModel model, int most) {
    this.model = model;
    this.most = most;
  }

  /** Searches, and returns the first of the finished paths, which go on to {@link #size}. */
  int search(int[] tokens, int length, Mixture mixture) {
    size = 0;
    makeRoom();
    scores[0] = mixture.logPrior();
    units[size++] = model.units().first(tokens[0]);
    int from = 0;
    for (int position = 1; position < length; position++) {
      int to = size;
      int first = model.units().first(tokens[position]);
      int limit = position == length - 1 ? first + 1 : model.units().limit(tokens[position]);
      for (int unit = first; unit < limit; unit++) {
        extend(from, to, unit, mixture);
      }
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

  private void extend(int from, int to, int unit, Mixture mixture) {
    makeRoom();
    int start = size;
    float step = 0;
    for (int path = from; path < to; path++) {
      if (path == from || units[path] != units[path - 1]) {
        step = model.logProbability(units[path], unit, mixture);
      }
      offer(start, scores[path] + step, unit, path);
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
