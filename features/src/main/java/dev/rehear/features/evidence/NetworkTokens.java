package dev.rehear.features.evidence;

import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.ConfusionNetwork;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;
import java.util.Arrays;

/**
 * A confusion network as tokens with weights, a listed value's word replaced by its placeholder. A
 * network holds far more than the list that is drawn from it.
 */
public final class NetworkTokens implements ValueSource, Phrases.Sink {

  /** Positive floats are in the order of their bits. */
  private static final int CERTAIN = Float.floatToRawIntBits(1);

  private final float flattening;
  private final Lexicon lexicon;
  private final HeardValues values;
  private final Words words;
  private ConfusionNetwork network = new ConfusionNetwork();
  private int size;

  // For each slot: where its arcs end, and the weight of saying nothing there, as a float's bits.
  private int[] limits = new int[0];
  private int[] skips = new int[0];

  // For each arc that has a word: its number in the network, its first token, its weight, and the
  // word after those that the token stands for.
  private int[] given = new int[0];
  private int[] tokens = new int[0];
  private float[] weights = new float[0];
  private int[] covered = new int[0];

  private int arc;

  NetworkTokens(Lexicon lexicon, HeardValues values) {
    flattening = lexicon.tuning().get(Constant.NETWORK_FLATTENING);
    this.lexicon = lexicon;
    words = lexicon.tokenizer().newWords();
    this.values = values;
  }

  /** Takes the next turn's network, which may be empty. */
  void begin(ConfusionNetwork next) {
    network = next;
    size = 0;
  }

  /** Reads the network, and adds the values in it to those heard. */
  @Override
  public void find(float[] expected) {
    size = network.slots();
    if (size > 0) {
      readTokens(separateSkips());
    }
  }

  /**
   * Lists the arcs that have words, and counts them. Which do cannot be predicted, so no branch
   * asks.
   */
  private int separateSkips() {
    int all = words.read(network.arcs()).hypotheses();
    reserve(all + 1);
    Arrays.fill(limits, 0, size, 0);
    Arrays.fill(skips, 0, size, 0);
    int count = 0;
    for (int i = 0; i < all; i++) {
      float weight = FastMath.exp(flattening * (float) network.arcs().score(i));
      int bits = Math.min(CERTAIN, Float.floatToRawIntBits(weight));
      int hasWord = (words.first(i) - words.limit(i)) >> 31;
      int slot = network.slot(i);
      skips[slot] = Math.max(skips[slot], bits & ~hasWord);
      given[count] = i;
      weights[count] = Float.intBitsToFloat(bits);
      count -= hasWord;
      limits[slot] = count;
    }
    return count;
  }

  private void readTokens(int count) {
    for (int i = 0; i < count; i++) {
      covered[i] = words.first(given[i]) + 1;
      tokens[i] = lexicon.token(words.hash(covered[i] - 1));
    }
    for (arc = 0; arc < count; arc++) {
      if (lexicon.followers(tokens[arc]) != 0) {
        lexicon.phrases().match(words, covered[arc] - 1, this);
      }
    }
  }

  private void reserve(int arcs) {
    if (arcs > given.length || size > limits.length) {
      limits = Capacity.ensure(limits, size);
      skips = Capacity.ensure(skips, size);
      given = Capacity.ensure(given, arcs);
      tokens = Capacity.ensure(tokens, arcs);
      weights = Capacity.ensure(weights, arcs);
      covered = Capacity.ensure(covered, arcs);
    }
  }

  @Override
  public void found(int from, int to, Value value) {
    tokens[arc] = lexicon.placeholder(value.type());
    covered[arc] = to;
    HeardValue heard = values.intern(value.type(), value.key(), value.text());
    if (heard != null) {
      heard.hearInNetwork(weights[arc]);
    }
  }

  /** The number of slots, 0 if the turn has no network. */
  public int size() {
    return size;
  }

  /** Where a slot's arcs end; or 0 if it has none at all. Only those with a word are numbered. */
  public int limitArc(int slot) {
    return limits[slot];
  }

  /** The weight of saying nothing in a slot. */
  public float skip(int slot) {
    return Float.intBitsToFloat(skips[slot]);
  }

  public int token(int ofArc) {
    return tokens[ofArc];
  }

  /** How many tokens follow an arc's first: the other characters of a word without spaces. */
  public int laterTokens(int ofArc) {
    int later = words.limit(given[ofArc]) - covered[ofArc];
    return later > 0 && words.isUnspaced(words.first(given[ofArc])) ? later : 0;
  }

  public int laterToken(int ofArc, int index) {
    return lexicon.token(words.hash(covered[ofArc] + index));
  }

  public float weight(int ofArc) {
    return weights[ofArc];
  }
}
