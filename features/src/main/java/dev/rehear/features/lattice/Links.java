package dev.rehear.features.lattice;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Limits;
import dev.rehear.features.text.SeenKeys;
import org.jspecify.annotations.Nullable;

/**
 * A word lattice as it was given: links in any order, between nodes with any numbers. NaN means
 * unknown. Reusable and not thread-safe; past the {@link Limits} it takes no more and says so.
 */
public final class Links {
  /** Infinite scores are cut to this size, which outweighs any real one and still adds up. */
  private static final double HUGE = 1e9;

  private final NodeNumbers nodes = new NodeNumbers();
  private final SeenKeys spellings = new SeenKeys();

  /** Each distinct spelling as one timed word, so that it is normalised only once. */
  private final Hypotheses vocabulary = new Hypotheses();

  private final Chars spelled = new Chars();
  private int[] from = new int[0];
  private int[] to = new int[0];
  private int[] spelling = new int[0];
  private double[] scores = new double[0];
  private double[] starts = new double[0];
  private double[] ends = new double[0];
  private double[] acoustics = new double[0];
  private int size;

  /** Links mostly come in runs with the same word. */
  private @Nullable String lastWord;

  private int startNode;
  private int endNode;
  private boolean scored;

  public Links() {
    clear(0, 0);
  }

  /** Empties the lattice, and names the nodes where its paths will begin and end. */
  public Links clear(int start, int end) {
    nodes.clear();
    spellings.clear();
    vocabulary.clear();
    size = 0;
    scored = false;
    startNode = nodes.numberOf(start);
    endNode = nodes.numberOf(end);
    return this;
  }

  /**
   * Adds a link.
   *
   * @param word as the recognizer wrote it; a filler or empty text is no word
   * @param score what the link adds to a path's score, as a natural log
   */
  public void add(
      int fromNode,
      int toNode,
      CharSequence word,
      double score,
      double start,
      double end,
      double acoustic) {
    if (size == Limits.LINKS) {
      vocabulary.overflow();
    }
    int timed = spellingOf(word);
    if (overflowed()) {
      return;
    }
    if (size == from.length) {
      grow();
    }
    from[size] = nodes.numberOf(fromNode);
    to[size] = nodes.numberOf(toNode);
    spelling[size] = timed;
    scores[size] = score;
    starts[size] = start;
    ends[size] = end;
    acoustics[size++] = acoustic;
    scored |= !Double.isNaN(score);
  }

  public int size() {
    return size;
  }

  public boolean overflowed() {
    return vocabulary.overflowed();
  }

  /** The number of nodes, which are numbered afresh from 0. */
  public int nodes() {
    return nodes.size();
  }

  public int startNode() {
    return startNode;
  }

  public int endNode() {
    return endNode;
  }

  public int from(int link) {
    return from[link];
  }

  public int to(int link) {
    return to[link];
  }

  /** The link's word as it was given, in a new string. */
  public String word(int link) {
    return spell(link).toString();
  }

  public double score(int link) {
    return scores[link];
  }

  public double start(int link) {
    return starts[link];
  }

  public double end(int link) {
    return ends[link];
  }

  public double acoustic(int link) {
    return acoustics[link];
  }

  /** A score that can be added to others: 0 if it is unknown, and never infinite. */
  static double finite(double score) {
    if (Math.abs(score) <= HUGE) {
      return score;
    }
    return Double.isNaN(score) ? 0 : Math.copySign(HUGE, score);
  }

  /** Whether any link has a score. */
  boolean scored() {
    return scored;
  }

  Hypotheses vocabulary() {
    return vocabulary;
  }

  /** The link's word as it was given, valid until the next call. */
  Chars spell(int link) {
    int timed = spelling[link];
    return spelled
        .clear()
        .append(
            vocabulary.chars().array(), vocabulary.timedStart(timed), vocabulary.timedEnd(timed));
  }

  /** The timed word of the vocabulary that spells this link's word. */
  int spelling(int link) {
    return spelling[link];
  }

  private int spellingOf(CharSequence word) {
    if (overflowed()) {
      return -1;
    }
    if (size > 0 && word instanceof String text && text.equals(lastWord)) {
      return spelling[size - 1];
    }
    lastWord = word instanceof String text ? text : null;
    int number = spellings.numberOf(Hashes.of(word));
    if (number == vocabulary.timedWords()) {
      vocabulary.addWord(word, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }
    return number;
  }

  private void grow() {
    from = Capacity.ensure(from, size + 1);
    to = Capacity.ensure(to, size + 1);
    spelling = Capacity.ensure(spelling, size + 1);
    scores = Capacity.ensure(scores, size + 1);
    starts = Capacity.ensure(starts, size + 1);
    ends = Capacity.ensure(ends, size + 1);
    acoustics = Capacity.ensure(acoustics, size + 1);
  }
}
