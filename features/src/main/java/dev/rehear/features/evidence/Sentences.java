package dev.rehear.features.evidence;

import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;

/**
 * A list as one run of tokens, with each value replaced by its type's placeholder, longest first. A
 * boundary token stands before, between and after the hypotheses.
 */
public final class Sentences {
  private final Lexicon lexicon;
  private final float plainerBy;
  private int[] wordTokens = new int[0];
  private int[] coverEnds = new int[0];
  private int[] coverTokens = new int[0];
  private float[] coverDistances = new float[0];
  private int[] positions = new int[0];
  private int[] tokens = new int[0];
  private int[] boundaries = new int[0];

  Sentences(Lexicon lexicon) {
    this.lexicon = lexicon;
    plainerBy = lexicon.tuning().get(Constant.PLAINER_BY);
  }

  /** Looks the words up, before values are found among them. */
  void begin(Words words) {
    int size = words.size();
    if (size + words.hypotheses() >= tokens.length) {
      grow(size + words.hypotheses() + 1);
    }
    for (int w = 0; w < size; w++) {
      int token = lexicon.token(words.hash(w));
      wordTokens[w] = token;
      coverTokens[w] = token;
      coverEnds[w] = w;
    }
  }

  /** Notes that some words say a value of a type. The longest stands, and of those the plainest. */
  void cover(int from, int to, int type, float distance) {
    if (to > coverEnds[from]
        || (to == coverEnds[from] && distance + plainerBy < coverDistances[from])) {
      coverEnds[from] = to;
      coverTokens[from] = lexicon.placeholder(type);
      coverDistances[from] = distance;
    }
  }

  /** The word after the longest value found so far that starts at a word, or else that word. */
  int coverEnd(int word) {
    return coverEnds[word];
  }

  /** Whether a value of a type starts at one word and goes on past another. */
  boolean isCoveredPast(int from, int to, int type) {
    return coverEnds[from] > to && coverTokens[from] == lexicon.placeholder(type);
  }

  /** Lays the tokens out, once all values are found. */
  void end(Words words) {
    // Two loops over the whole list cost less than starting one for each hypothesis.
    int kept = 0;
    int free = 0;
    for (int w = 0; w < words.size(); w++) {
      if (w >= free) {
        tokens[++kept + words.hypothesis(w)] = coverTokens[w];
        free = coverEnds[w];
      }
      positions[w] = kept + words.hypothesis(w);
    }
    int at = 0;
    tokens[at] = lexicon.boundary();
    for (int h = 0; h < words.hypotheses(); h++) {
      at = 1 + (words.limit(h) > words.first(h) ? positions[words.limit(h) - 1] : at);
      tokens[at] = lexicon.boundary();
      boundaries[h + 1] = at;
    }
  }

  /** The token of a word itself, whether or not it is part of a value. */
  public int wordToken(int word) {
    return wordTokens[word];
  }

  /** Where a word, or the placeholder that replaced it, stands. */
  public int position(int word) {
    return positions[word];
  }

  /** Whether one placeholder has replaced all of some words. */
  boolean isOneValue(int from, int to) {
    return positions[from] == positions[to - 1] && tokens[positions[from]] > lexicon.boundary();
  }

  public int token(int position) {
    return tokens[position];
  }

  /** Where the boundary before a hypothesis stands; the next hypothesis's is the one after it. */
  public int boundary(int hypothesis) {
    return boundaries[hypothesis];
  }

  /** How many of a hypothesis's words are neither known nor part of a value. */
  public int unknownTokens(int hypothesis) {
    int unknown = 0;
    for (int at = boundaries[hypothesis] + 1; at < boundaries[hypothesis + 1]; at++) {
      unknown += tokens[at] == Lexicon.UNKNOWN ? 1 : 0;
    }
    return unknown;
  }

  private void grow(int size) {
    wordTokens = Capacity.ensure(wordTokens, size);
    coverEnds = Capacity.ensure(coverEnds, size);
    coverTokens = Capacity.ensure(coverTokens, size);
    coverDistances = Capacity.ensure(coverDistances, size);
    positions = Capacity.ensure(positions, size);
    tokens = Capacity.ensure(tokens, size);
    boundaries = Capacity.ensure(boundaries, size);
  }
}
