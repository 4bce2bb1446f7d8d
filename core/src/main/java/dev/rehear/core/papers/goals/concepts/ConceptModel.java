package dev.rehear.core.papers.goals.concepts;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.papers.tagger.StateModels;
import dev.rehear.core.pipeline.counts.CountTable;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The weights of concept extraction. A label's tag is its number plus 1, and the concepts are the
 * labels followed by the markers.
 *
 * @param tagger depends on the dialogue state for the paper's strategy I.2
 * @param sequences how many tag sequences each hypothesis keeps
 * @param grammarBonus nats for each word that the grammar of its concept accepts
 * @param words for I.1, a word model for each prompt that reweighs the hypotheses
 * @param sequenceBeliefs for I.3, which rescores the tag sequences
 * @param inputBeliefs for I.4, which gives the goal network these in place of ones
 */
public record ConceptModel(
    StateModels tagger,
    int sequences,
    float grammarBonus,
    Markers markers,
    @Nullable StateModels words,
    @Nullable ConceptBeliefs sequenceBeliefs,
    @Nullable ConceptBeliefs inputBeliefs) {

  public static final int MOST_SEQUENCES = 20;

  public static ConceptModel read(ModelInput in, Lexicon lexicon) {
    int tokens = lexicon.tokens();
    int prompts = lexicon.schema().prompts().size();
    return new ConceptModel(
        StateModels.read(in, tokens, lexicon.schema().labels() + 1, prompts),
        in.readInt(1, MOST_SEQUENCES),
        in.readFloat(),
        Markers.read(in, tokens),
        in.readBoolean() ? StateModels.read(in, tokens, 1, prompts) : null,
        readBeliefs(in),
        readBeliefs(in));
  }

  public void write(ModelOutput out) {
    tagger.write(out);
    out.writeInt(sequences);
    out.writeFloat(grammarBonus);
    markers.write(out);
    out.writeBoolean(words != null);
    if (words != null) {
      words.write(out);
    }
    write(sequenceBeliefs, out);
    write(inputBeliefs, out);
  }

  /** The names of the goal network's inputs, one for each concept. */
  public List<String> inputs(Schema schema) {
    return IntStream.range(0, schema.labels() + markers.size())
        .mapToObj(concept -> "concept." + concept)
        .toList();
  }

  /** Makes the goal network's input for a set of concepts the only row of a table. */
  public Rows describe(BitSet present, int prompt, Rows row) {
    Arrays.fill(row.resize(1).cells(), 0, row.stride(), 0);
    for (int c = present.nextSetBit(0); c >= 0; c = present.nextSetBit(c + 1)) {
      row.set(0, c, inputBeliefs == null ? 1 : inputBeliefs.probability(c, prompt));
    }
    return row;
  }

  private static @Nullable ConceptBeliefs readBeliefs(ModelInput in) {
    return in.readBoolean() ? new ConceptBeliefs(CountTable.read(in, 1)) : null;
  }

  private static void write(@Nullable ConceptBeliefs beliefs, ModelOutput out) {
    out.writeBoolean(beliefs != null);
    if (beliefs != null) {
      beliefs.counts().write(out);
    }
  }
}
