package dev.rehear.core.lexicon;

import dev.rehear.features.lattice.ConceptTransducer;
import dev.rehear.features.measures.ListWeights;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.near.Confusions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is needed to turn a recognizer's output into tokens and values. Immutable.
 *
 * <p>A token is a number for a word as detectors see it: {@link #UNKNOWN}, one for each known word,
 * the {@link #boundary} of a sentence, and a {@link #placeholder} for each type.
 */
public final class Lexicon {
  /** The token of every word that training did not keep. */
  public static final int UNKNOWN = 0;

  private final Schema schema;
  private final KeyIndex vocabulary;
  private final List<Listing> listings;
  private final List<TypeGrammar> grammars;
  private final Confusions confusions;
  private final ListWeights weights;
  private final LatticeGuide lattices;
  private final Phrases phrases;
  private final long[] followersOfToken;
  private final @Nullable Listing[] listingOfType;

  /** Immutable, so threads that race to make it do no harm. */
  private @Nullable ConceptTransducer transducer;

  /** Takes the vocabulary as the hashes of its words. */
  public Lexicon(
      Schema schema,
      KeyIndex vocabulary,
      List<Listing> listings,
      List<TypeGrammar> grammars,
      Confusions confusions,
      ListWeights weights,
      LatticeGuide lattices) {
    this.schema = schema;
    this.vocabulary = vocabulary;
    this.listings = List.copyOf(listings);
    this.grammars = List.copyOf(grammars);
    this.confusions = confusions;
    this.weights = weights;
    this.lattices = lattices;
    listingOfType = new Listing[schema.types().size()];
    List<String> texts = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    for (Listing listing : listings) {
      listingOfType[listing.type()] = listing;
      texts.addAll(listing.phrases());
      listing.values().forEach(value -> values.add(new Value(listing.type(), value)));
    }
    phrases = new Phrases(texts, values);
    followersOfToken = new long[vocabulary.size() + 1];
    Arrays.setAll(
        followersOfToken, t -> t == UNKNOWN ? -1 : phrases.followers(vocabulary.key(t - 1)));
    transducer = lattices.isPreferred() ? lattices.cues().transducer(listings) : null;
  }

  public static Lexicon read(ModelInput in) {
    Schema schema = Schema.read(in);
    int types = schema.types().size();
    return new Lexicon(
        schema,
        KeyIndex.read(in),
        in.readList(i -> Listing.read(i, types)),
        in.readList(i -> TypeGrammar.read(i, types)),
        Confusions.read(in),
        ListWeights.read(in),
        LatticeGuide.read(in, schema));
  }

  public void write(ModelOutput out) {
    schema.write(out);
    vocabulary.write(out);
    out.writeList(listings, Listing::write);
    out.writeList(grammars, TypeGrammar::write);
    confusions.write(out);
    weights.write(out);
    lattices.write(out);
  }

  /** The same with more values in one type's list. No number changes, so weights still fit. */
  public Lexicon plus(int type, List<String> values) {
    Listing old = listingOfType[type];
    List<Listing> all = new ArrayList<>(listings);
    if (old == null) {
      all.add(new Listing(type, false, values, values));
    } else {
      all.set(all.indexOf(old), old.plus(values));
    }
    return new Lexicon(schema, vocabulary, all, grammars, confusions, weights, lattices);
  }

  /** The same with another way to read lattices. */
  public Lexicon with(LatticeGuide guide) {
    return new Lexicon(schema, vocabulary, listings, grammars, confusions, weights, guide);
  }

  /** The token of the word with this hash. */
  public int token(long word) {
    return vocabulary.indexOf(word) + 1;
  }

  public int boundary() {
    return vocabulary.size() + 1;
  }

  public int placeholder(int type) {
    return vocabulary.size() + 2 + type;
  }

  /** The number of tokens. */
  public int tokens() {
    return placeholder(schema.types().size());
  }

  /** The {@link Phrases#followers} of a word, without a look-up; all for an unknown one. */
  public long followers(int token) {
    return followersOfToken[token];
  }

  public Schema schema() {
    return schema;
  }

  public Phrases phrases() {
    return phrases;
  }

  public List<Listing> listings() {
    return listings;
  }

  public @Nullable Listing listing(int type) {
    return listingOfType[type];
  }

  public List<TypeGrammar> grammars() {
    return grammars;
  }

  public Confusions confusions() {
    return confusions;
  }

  public ListWeights weights() {
    return weights;
  }

  public LatticeGuide lattices() {
    return lattices;
  }

  /** Finds concepts in lattices. A model that was not trained on any makes it on first use. */
  public ConceptTransducer transducer() {
    ConceptTransducer made = transducer;
    if (made == null) {
      made = lattices.cues().transducer(listings);
      transducer = made;
    }
    return made;
  }
}
