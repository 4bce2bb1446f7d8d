package dev.rehear.features.lexicon;

import dev.rehear.features.cues.CueTable;
import dev.rehear.features.lattice.ConceptTransducer;
import dev.rehear.features.measures.ListWeights;
import dev.rehear.features.store.SectionReader;
import dev.rehear.features.store.SectionWriter;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.near.LetterConfusions;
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

  private final PipelineSpec spec;
  private final Schema schema;
  private final KeyIndex vocabulary;
  private final List<Listing> listings;
  private final List<TypeGrammar> grammars;
  private final ValueWording wording;
  private final LetterConfusions confusions;
  private final ListWeights weights;
  private final LatticeGuide lattices;
  private final CueTable cues;
  private final Phrases phrases;
  private final long[] followersOfToken;
  private final @Nullable Listing[] listingOfType;

  /** Immutable, so threads that race to make it do no harm. */
  private @Nullable ConceptTransducer transducer;

  /** Takes the vocabulary as the hashes of its words. */
  public Lexicon(
      PipelineSpec spec,
      Schema schema,
      KeyIndex vocabulary,
      List<Listing> listings,
      List<TypeGrammar> grammars,
      ValueWording wording,
      LetterConfusions confusions,
      ListWeights weights,
      LatticeGuide lattices,
      CueTable cues) {
    this.spec = spec;
    this.schema = schema;
    this.vocabulary = vocabulary;
    this.listings = List.copyOf(listings);
    this.grammars = List.copyOf(grammars);
    this.wording = wording;
    this.confusions = confusions;
    this.weights = weights;
    this.lattices = lattices;
    this.cues = cues;
    listingOfType = new Listing[schema.types().size()];
    List<String> texts = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    for (Listing listing : listings) {
      listingOfType[listing.type()] = listing;
      texts.addAll(listing.phrases());
      listing.values().forEach(value -> values.add(new Value(listing.type(), value)));
    }
    phrases = new Phrases(spec.tokenizer(), texts, values);
    followersOfToken = new long[vocabulary.size() + 1];
    Arrays.setAll(
        followersOfToken, t -> t == UNKNOWN ? -1 : phrases.followers(vocabulary.key(t - 1)));
    transducer =
        lattices.expectsLattices() ? lattices.cues().transducer(spec.tokenizer(), listings) : null;
  }

  public static Lexicon read(SectionReader sections) {
    PipelineSpec spec = PipelineSpec.read(sections);
    Tokenizer tokenizer = spec.tokenizer();
    Schema schema = sections.read("schema", Schema::read);
    int types = schema.types().size();
    return new Lexicon(
        spec,
        schema,
        sections.read("vocabulary", KeyIndex::read),
        sections.read("listings", in -> in.readList(i -> Listing.read(i, tokenizer, types))),
        sections.read("grammars", in -> in.readList(i -> TypeGrammar.read(i, types))),
        ValueWording.read(sections, tokenizer, types),
        sections.read("letter-confusions", in -> LetterConfusions.read(in, tokenizer)),
        sections.read("list-weights", ListWeights::read),
        sections.read("lattice-guide", in -> LatticeGuide.read(in, schema)),
        sections.find("cues", in -> CueTable.read(in, tokenizer)).orElse(CueTable.NONE));
  }

  public void write(SectionWriter sections) {
    spec.write(sections);
    sections.write("schema", schema::write);
    sections.write("vocabulary", vocabulary::write);
    sections.write("listings", out -> out.writeList(listings, Listing::write));
    sections.write("grammars", out -> out.writeList(grammars, TypeGrammar::write));
    wording.write(sections);
    sections.write("letter-confusions", confusions::write);
    sections.write("list-weights", weights::write);
    sections.write("lattice-guide", lattices::write);
    sections.write("cues", cues::write);
  }

  /** The same with more values in one type's list. No number changes, so weights still fit. */
  public Lexicon plus(int type, List<String> values) {
    Listing old = listingOfType[type];
    List<Listing> all = new ArrayList<>(listings);
    if (old == null) {
      all.add(new Listing(tokenizer(), type, false, false, values, values));
    } else {
      all.set(all.indexOf(old), old.plus(tokenizer(), values));
    }
    return new Lexicon(
        spec, schema, vocabulary, all, grammars, wording, confusions, weights, lattices, cues);
  }

  /** The same with another way to read lattices. */
  public Lexicon with(LatticeGuide guide) {
    return new Lexicon(
        spec, schema, vocabulary, listings, grammars, wording, confusions, weights, guide, cues);
  }

  /** The same with other cues. */
  public Lexicon with(CueTable table) {
    return new Lexicon(
        spec,
        schema,
        vocabulary,
        listings,
        grammars,
        wording,
        confusions,
        weights,
        lattices,
        table);
  }

  /** The token of the word with this hash. */
  public int token(long word) {
    return vocabulary.indexOf(word) + 1;
  }

  /** The hash of the word that a token stands for, or 0 if it stands for no known word. */
  public long word(int token) {
    return token > UNKNOWN && token < boundary() ? vocabulary.key(token - 1) : 0;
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

  public PipelineSpec spec() {
    return spec;
  }

  public Tokenizer tokenizer() {
    return spec.tokenizer();
  }

  public Tuning tuning() {
    return spec.tuning();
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

  public ValueWording wording() {
    return wording;
  }

  public List<TypeGrammar> grammars() {
    return grammars;
  }

  public LetterConfusions confusions() {
    return confusions;
  }

  public ListWeights weights() {
    return weights;
  }

  public CueTable cues() {
    return cues;
  }

  public LatticeGuide lattices() {
    return lattices;
  }

  /** Finds concepts in lattices. A model that was not trained on any makes it on first use. */
  public ConceptTransducer transducer() {
    ConceptTransducer made = transducer;
    if (made == null) {
      made = lattices.cues().transducer(tokenizer(), listings);
      transducer = made;
    }
    return made;
  }
}
