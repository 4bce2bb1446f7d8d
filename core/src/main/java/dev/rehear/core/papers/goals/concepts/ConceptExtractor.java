package dev.rehear.core.papers.goals.concepts;

import dev.rehear.core.papers.tagger.SequenceTagger;
import dev.rehear.core.papers.tagger.StateModels;
import dev.rehear.core.papers.tagger.Units;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Label;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import java.util.BitSet;

/**
 * Tags each hypothesis, rescores its tag sequences by the concepts' grammars, and sums them into
 * {@link ConceptSets}. Belongs to one pipeline; allocates only to grow.
 */
public final class ConceptExtractor {
  /** Later hypotheses weigh too little to be worth tagging. */
  private static final int MOST_HYPOTHESES = 16;

  private final float faint;
  private final float wordModelWeight;
  private final ConceptModel model;
  private final Evidence evidence;
  private final Schema schema;
  private final Claims claims;
  private final TaggerInput sentence;
  private final SequenceTagger tagger;
  private final Substrings substrings;
  private final TaggedWords openValues;
  private final StandInValues standIns;
  private final ConceptSets readings;

  private final BitSet concepts;
  private final BitSet valued;
  private final float[] weights = new float[MOST_HYPOTHESES];
  private final float[] shares;

  public ConceptExtractor(ConceptModel model, Candidates candidates) {
    Tuning tuning = candidates.evidence().tuning();
    faint = tuning.get(Constant.TAGGER_FAINT);
    wordModelWeight = tuning.get(Constant.TAGGER_WORD_MODEL);
    this.model = model;
    evidence = candidates.evidence();
    schema = evidence.schema();
    claims = candidates.claims();
    sentence = new TaggerInput(evidence);
    tagger =
        new SequenceTagger(model.tagger(), model.sequences(), tuning.get(Constant.TAGGER_BEAM));
    substrings = new Substrings(schema, sentence, tagger);
    openValues = new TaggedWords(evidence, sentence, tagger);
    standIns = new StandInValues(evidence);
    int conceptCount = schema.labels() + model.markers().size();
    readings = new ConceptSets(conceptCount);
    concepts = new BitSet(conceptCount);
    valued = new BitSet(schema.labels());
    shares = new float[model.sequences()];
  }

  /** Adds the claims of the turn that the evidence holds, and finds at least one reading. */
  public void extract() {
    readings.clear();
    standIns.clear();
    int hypotheses = weighHypotheses();
    for (int h = 0; h < hypotheses; h++) {
      if (weights[h] >= faint) {
        readHypothesis(h);
      }
    }
    if (readings.size() == 0) {
      concepts.clear();
      readings.add(concepts, 0, 0, 1);
    }
  }

  /** Always the same object, holding what was last extracted. */
  public ConceptSets readings() {
    return readings;
  }

  /** Sets P(W | O), and returns the number of hypotheses that have one. */
  private int weighHypotheses() {
    int count = Math.min(evidence.words().hypotheses(), MOST_HYPOTHESES);
    StateModels words = model.words();
    for (int h = 0; h < count; h++) {
      weights[h] = FastMath.log(evidence.weight(h) + Float.MIN_NORMAL);
      if (words != null) {
        sentence.read(h);
        weights[h] +=
            wordModelWeight
                * words.logLift(sentence.tokens(), sentence.length(), evidence.prompt());
      }
    }
    FastMath.softmax(weights, 0, count);
    return count;
  }

  private void readHypothesis(int hypothesis) {
    sentence.read(hypothesis);
    int sequences = tagger.tag(sentence.tokens(), sentence.length(), evidence.prompt());
    for (int s = 0; s < sequences; s++) {
      shares[s] = tagger.score(s) + model.grammarBonus() * substrings.parse(s) + beliefScore(s);
    }
    FastMath.softmax(shares, 0, sequences);
    for (int s = 0; s < sequences; s++) {
      float mass = weights[hypothesis] * shares[s];
      if (mass >= faint) {
        gatherConcepts(s);
        readings.add(concepts, claimValues(s) | claimTheRest(s), hypothesis, mass);
      }
    }
  }

  private float beliefScore(int sequence) {
    ConceptBeliefs beliefs = model.sequenceBeliefs();
    float score = 0;
    if (beliefs != null) {
      gatherConcepts(sequence);
      for (int c = nextLabel(0); c >= 0; c = nextLabel(c + 1)) {
        score += beliefs.logLift(c, evidence.prompt());
      }
    }
    return score;
  }

  private void gatherConcepts(int sequence) {
    concepts.clear();
    for (int position = 1; position < sentence.length() - 1; position++) {
      int tag = tagger.tagAt(sequence, position);
      int concept = model.markers().concept(sentence.tokens()[position], tag, schema.labels());
      if (concept != Markers.NONE) {
        concepts.set(concept);
      }
    }
  }

  /** Converts the accepted substrings to values. */
  private long claimValues(int sequence) {
    substrings.parse(sequence);
    valued.clear();
    long members = 0;
    for (int position = 1; position < sentence.length(); position++) {
      int mention = substrings.mentionAt(position);
      if (mention != Substrings.NO_MENTION) {
        int label = Units.labelOf(tagger.tagAt(sequence, position));
        members |= claims.intern(label, sentence.value(mention).index());
        valued.set(label);
      }
    }
    return members;
  }

  /** A concept that needs a value and finds none still tells the network of the goal. */
  private long claimTheRest(int sequence) {
    long members = 0;
    for (int c = nextLabel(0); c >= 0; c = nextLabel(c + 1)) {
      Label label = schema.label(c);
      if (!label.isSaid()) {
        members |= claims.intern(c, Claims.NO_VALUE);
      } else if (!valued.get(c)) {
        int value = openValues.valueOf(c, sequence);
        value = value == Claims.NO_VALUE ? standIns.of(label.type()) : value;
        members |= value == Claims.NO_VALUE ? 0 : claims.intern(c, value);
      }
    }
    return members;
  }

  private int nextLabel(int from) {
    int concept = concepts.nextSetBit(from);
    return concept < schema.labels() ? concept : -1;
  }
}
