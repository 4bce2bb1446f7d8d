package dev.rehear.training.detectors;

import dev.rehear.core.pipeline.detectors.Roles;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.values.HeardValue;
import dev.rehear.training.corpus.Example;
import dev.rehear.training.corpus.Folded;
import dev.rehear.training.corpus.TrainingCorpus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Trains {@link Roles} by AdaGrad, on each heard value paired with each label of its type. */
final class RoleTrainer {
  private static final int EPOCHS = 4;
  private static final int MOST_EPOCHS = 40;
  private static final int LEAST_UPDATES = 10_000;
  private static final float RATE = 0.15f;
  private static final float CAUTION = 0.3f;
  private static final float FAINT = 0.05f;

  /** A value meets about so many wrong labels at most, lest time grow with the domain's square. */
  private static final int RIVALS = 16;

  @SuppressWarnings("ArrayRecordComponent")
  private record Pairing(int[] cues, int label, boolean right, float weight) {}

  private RoleTrainer() {}

  static Folded<Roles> train(TrainingCorpus corpus, long seed) {
    return Folded.trainPooled(
        fold -> pairings(corpus, fold), pairings -> fit(new ArrayList<>(pairings), seed));
  }

  private static List<Pairing> pairings(TrainingCorpus corpus, int fold) {
    Evidence evidence = new Evidence(corpus.lexicon());
    List<Pairing> pairings = new ArrayList<>();
    corpus.read(fold, evidence, example -> pair(evidence, example, pairings));
    corpus.readTranscripts(fold, evidence, example -> pair(evidence, example, pairings));
    return pairings;
  }

  private static void pair(Evidence evidence, Example example, List<Pairing> pairings) {
    for (int i = 0; i < evidence.values().size(); i++) {
      HeardValue value = evidence.values().get(i);
      if (value.mass() > FAINT) {
        int[] cues = new int[Roles.CUES];
        Roles.cues(evidence, value.hypothesis(), value.from(), value.to(), cues);
        int[] labels = evidence.schema().roles(value.type());
        for (int label : labels) {
          boolean right = example.has(label, value);
          if (right || Math.floorMod(Hashes.pair(pairings.size(), label), labels.length) < RIVALS) {
            pairings.add(new Pairing(cues, label, right, value.mass()));
          }
        }
      }
    }
  }

  private static Roles fit(List<Pairing> pairings, long seed) {
    float[] weights = new float[Roles.SIZE];
    float[] squares = new float[Roles.SIZE];
    Roles roles = new Roles(weights);
    Random random = new Random(seed);
    int epochs = Math.max(EPOCHS, Math.min(MOST_EPOCHS, LEAST_UPDATES / (pairings.size() + 1)));
    for (int epoch = 0; epoch < epochs; epoch++) {
      Collections.shuffle(pairings, random);
      for (Pairing pairing : pairings) {
        float probability = FastMath.sigmoid(roles.logit(pairing.cues, pairing.label));
        float gradient = pairing.weight * (probability - (pairing.right ? 1 : 0));
        for (int cue : pairing.cues) {
          int slot = Roles.slot(cue, pairing.label);
          squares[slot] += gradient * gradient;
          weights[slot] -= AdaGrad.step(RATE, gradient, squares[slot], CAUTION);
        }
      }
    }
    return roles;
  }
}
