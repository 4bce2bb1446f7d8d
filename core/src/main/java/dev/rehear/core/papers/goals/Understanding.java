package dev.rehear.core.papers.goals;

import dev.rehear.core.engine.Mlp;
import dev.rehear.core.papers.goals.concepts.ConceptModel;
import dev.rehear.core.pipeline.counts.CountTable;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * The three factors of equation 2, which all the rescorers build on.
 *
 * @param concepts P(C | W)
 * @param network P(G | C), as a logit for each goal
 * @param relevance P(V | G, C)
 * @param goals how many of the likeliest goals become candidates
 */
public record Understanding(ConceptModel concepts, Mlp network, Relevance relevance, int goals) {
  public static final int MOST_GOALS = 20;

  static Understanding read(ModelInput in, Lexicon lexicon) {
    Schema schema = lexicon.schema();
    ConceptModel concepts = ConceptModel.read(in, lexicon);
    return new Understanding(
        concepts,
        Mlp.read(in, concepts.inputs(schema).size(), schema.goals().size()),
        new Relevance(CountTable.read(in, 1)),
        in.readInt(1, MOST_GOALS));
  }

  void write(ModelOutput out) {
    concepts.write(out);
    network.write(out);
    relevance.counts().write(out);
    out.writeInt(goals);
  }
}
