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

/**
 * A confusion network as tokens with weights, a listed value's word replaced by its placeholder. A
 * network holds far more than the list that is drawn from it.
 */
public final class NetworkTokens implements ValueSource, Phrases.Sink {
  /** The token of an arc without a word. */
  public static final int NO_WORD = -1;

  private final float flattening;
  private final Lexicon lexicon;
  private final HeardValues values;
  private final Words words;
  private ConfusionNetwork network = new ConfusionNetwork();
  private int size;
  private int[] tokens = new int[0];
  private float[] weights = new float[0];

  /** For each arc, the word after those that its first token stands for. */
  private int[] covered = new int[0];

  private int arc;

  NetworkTokens(Lexicon lexicon, HeardValues values) {
    flattening = lexicon.tuning().get(Constant.NETWORK_FLATTENING);
    this.lexicon = lexicon;
    words = lexicon.tokenizer().newWords();
    this.values = values;
  }

  /** Takes the next turn's network, which may be empty. */
  void begin(ConfusionNetwork given) {
    network = given;
    size = 0;
  }

  /** Reads the network, and adds the values in it to those heard. */
  @Override
  public void find(float[] expected) {
    size = network.slots();
    if (size > 0) {
      read(network);
    }
  }

  private void read(ConfusionNetwork given) {
    int arcs = words.read(given.arcs()).hypotheses();
    tokens = Capacity.ensure(tokens, arcs);
    weights = Capacity.ensure(weights, arcs);
    covered = Capacity.ensure(covered, arcs);
    for (arc = 0; arc < arcs; arc++) {
      weights[arc] = FastMath.min(1, FastMath.exp(flattening * (float) given.arcs().score(arc)));
      int word = words.first(arc);
      covered[arc] = word + 1;
      tokens[arc] = word < words.limit(arc) ? lexicon.token(words.hash(word)) : NO_WORD;
      if (tokens[arc] != NO_WORD && lexicon.followers(tokens[arc]) != 0) {
        lexicon.phrases().match(words, word, this);
      }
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

  public int firstArc(int slot) {
    return network.firstArc(slot);
  }

  public int limitArc(int slot) {
    return network.limitArc(slot);
  }

  public int token(int ofArc) {
    return tokens[ofArc];
  }

  /** How many tokens follow an arc's first: the other characters of a word without spaces. */
  public int laterTokens(int ofArc) {
    int later = words.limit(ofArc) - covered[ofArc];
    return later > 0 && words.isUnspaced(words.first(ofArc)) ? later : 0;
  }

  public int laterToken(int ofArc, int index) {
    return lexicon.token(words.hash(covered[ofArc] + index));
  }

  public float weight(int ofArc) {
    return weights[ofArc];
  }
}
