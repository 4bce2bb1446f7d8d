package dev.rehear.features.values.open;

import static dev.rehear.features.values.open.SpanWeights.KNOWN;
import static dev.rehear.features.values.open.SpanWeights.OPENS_PHRASE;
import static dev.rehear.features.values.open.SpanWeights.SUMMED;

import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Words;
import dev.rehear.features.vectors.WordClasses;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A trained tagger. Immutable. */
public final class Tagger {
  private final Tags tags;
  private final @Nullable WordClasses classes;
  private final Entries entries;
  private final KnownWords known;
  private final WeightTable table;

  /** By a known word's number plus one. */
  private final byte[] traits;

  public Tagger(Tags tags, @Nullable WordClasses classes, Entries entries, KnownWords known) {
    this.tags = tags;
    this.classes = classes;
    this.entries = entries;
    this.known = known;
    KeyIndex keys = entries.keys();
    int[][] addends = new int[keys.size()][];
    Arrays.fill(addends, new int[0]);
    traits = new byte[known.hashes().size() + 1];
    for (int word = 0; word < known.hashes().size(); word++) {
      long hash = known.hashes().key(word);
      long run = Keys.extend(0, hash);
      int key = keys.indexOf(Keys.word(hash));
      boolean opens =
          keys.indexOf(Keys.phrase(run)) >= 0 || keys.indexOf(Keys.phraseStart(run)) >= 0;
      boolean summed = key >= 0 && word < known.letterKeys().size();
      traits[word + 1] = (byte) (KNOWN | (opens ? OPENS_PHRASE : 0) | (summed ? SUMMED : 0));
      if (summed) {
        addends[key] = known.letterKeys().get(word);
      }
    }
    table = new WeightTable(tags, entries, addends);
  }

  public static Tagger read(ModelInput in, Schema schema) {
    Tags tags = Tags.read(in, schema);
    WordClasses classes = in.readBoolean() ? WordClasses.read(in) : null;
    Entries entries = Entries.read(in, tags);
    return new Tagger(tags, classes, entries, KnownWords.read(in, tags, entries.keys()));
  }

  public void write(ModelOutput out) {
    tags.write(out);
    out.writeBoolean(classes != null);
    if (classes != null) {
      classes.write(out);
    }
    entries.write(out);
    known.write(out);
  }

  public Tags tags() {
    return tags;
  }

  /** The weights, with a workspace for one user. */
  SpanWeights newWeights() {
    return new Served();
  }

  private final class Served extends WeightTable.Sums implements SpanWeights {
    Served() {
      table.super();
    }

    @Override
    public int traits(Words words, int word) {
      return traits[known.hashes().indexOf(words.hash(word)) + 1];
    }

    @Override
    public @Nullable WordClasses classes() {
      return classes;
    }
  }
}
