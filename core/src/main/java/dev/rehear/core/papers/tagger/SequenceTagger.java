package dev.rehear.core.papers.tagger;

import dev.rehear.features.text.Capacity;
import java.util.Arrays;
import java.util.List;

/**
 * Finds a sentence's N likeliest tag sequences, in time linear in its length. Not thread-safe;
 * allocates only to grow. The sequences are in no order, and valid until the next call.
 */
public final class SequenceTagger {
  private final StateModels models;
  private final Trellis trellis;
  private final float[] scores;
  private int[] tags = new int[0];
  private int length;
  private int size;

  /** A tagger that keeps this many sequences, and drops a path that falls a beam behind. */
  public SequenceTagger(StateModels models, int most, float beam) {
    this.models = models;
    trellis = new Trellis(models.ngrams(), most, beam);
    scores = new float[most];
  }

  /**
   * Tags a sentence, and returns the number of sequences, which is at least 1.
   *
   * @param tokens the sentence between two boundary tokens
   * @param prompt -1 if unknown
   */
  public int tag(int[] tokens, int tokenCount, int prompt) {
    length = tokenCount;
    size = 0;
    tags = Capacity.ensure(tags, (scores.length + 1) * length);
    List<Mixture> mixtures = models.after(prompt);
    for (int m = 0; m < mixtures.size(); m++) {
      int first = trellis.search(tokens, length, mixtures.get(m));
      for (int path = first; path < trellis.size(); path++) {
        keep(path);
      }
    }
    return size;
  }

  /** The log of P(W, C). */
  public float score(int sequence) {
    return scores[sequence];
  }

  /** The tag of the token at a position, counted from the first boundary. */
  public int tagAt(int sequence, int position) {
    return tags[sequence * length + position];
  }

  /** A sequence that another mixture also found keeps the better score. */
  private void keep(int path) {
    int spare = scores.length * length;
    trellis.trace(path, length, tags, spare);
    float score = trellis.score(path);
    int worst = 0;
    for (int s = 0; s < size; s++) {
      if (Arrays.equals(tags, s * length, (s + 1) * length, tags, spare, spare + length)) {
        scores[s] = Math.max(scores[s], score);
        return;
      }
      worst = scores[s] < scores[worst] ? s : worst;
    }
    if (size < scores.length || score > scores[worst]) {
      int place = size < scores.length ? size++ : worst;
      scores[place] = score;
      System.arraycopy(tags, spare, tags, place * length, length);
    }
  }
}
