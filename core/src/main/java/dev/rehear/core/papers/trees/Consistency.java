package dev.rehear.core.papers.trees;

import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.measures.TrigramSet;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.List;

/**
 * What linguistic and semantic consistency are measured against.
 *
 * @param trees one for each of the schema's concepts
 */
public record Consistency(TrigramSet trigrams, List<SemanticTree> trees) {
  static Consistency read(ModelInput in, Schema schema) {
    TrigramSet trigrams = TrigramSet.read(in);
    List<SemanticTree> trees = in.readList(SemanticTree::read);
    ModelInput.check(trees.size() == schema.concepts().size(), "a concept has no semantic tree");
    return new Consistency(trigrams, trees);
  }

  void write(ModelOutput out) {
    trigrams.write(out);
    out.writeList(trees, SemanticTree::write);
  }
}
