package dev.rehear.core.papers.trees;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.measures.DeltaLoop;

/** The confidence measures of one turn's readings, before they become labels. NaN is unknown. */
public final class Measures {
  private final Consistency consistency;
  private final Evidence evidence;
  private final MaskedSentence sentence = new MaskedSentence();

  public Measures(Consistency consistency, Evidence evidence) {
    this.consistency = consistency;
    this.evidence = evidence;
  }

  /** AC of an utterance: the mean Δloop of its words. */
  public float acoustic(HypothesisFrame reading) {
    return DeltaLoop.mean(evidence.list(), evidence.words(), reading.hypothesis());
  }

  /** AC of a concept: Δloop over its words' frames. */
  public float acoustic(HypothesisFrame.Item item) {
    return DeltaLoop.of(evidence.list(), evidence.words(), item.from(), item.to());
  }

  /** LC: the share of an utterance's trigrams that the language model saw. */
  public float linguistic(HypothesisFrame reading) {
    return consistency.trigrams().coverage(evidence.words(), reading.hypothesis());
  }

  /** SC: the probability of a concept, given the utterance without its values. */
  public float semantic(HypothesisFrame reading, HypothesisFrame.Item item) {
    sentence.of(evidence, reading.hypothesis());
    SemanticTree tree = consistency.trees().get(evidence.schema().concept(item.label()));
    return tree.probability(sentence.tokens(), sentence.length());
  }
}
