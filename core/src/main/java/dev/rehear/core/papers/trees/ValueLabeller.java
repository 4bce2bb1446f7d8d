package dev.rehear.core.papers.trees;

import dev.rehear.core.pipeline.detectors.Detection;
import dev.rehear.core.pipeline.detectors.Roles;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.values.HeardValues;
import java.util.Arrays;

/** Gives each value that a hypothesis says outright the label that suits it best, or none. */
final class ValueLabeller {
  private static final int NONE = -1;

  private final float roleShare;
  private final float veto;
  private final Evidence evidence;
  private final HeardValues values;
  private final Detection detection;
  private final Roles roles;
  private final int[] cues = new int[Roles.CUES];

  // The mentions that start at each word, as chains.
  private int[] firstMentions = new int[0];
  private int[] nextMentions = new int[0];

  // The best reading so far of the words being passed.
  private int held;
  private int heldLabel;
  private float heldLogit;

  ValueLabeller(Evidence evidence, Detection detection, HypothesisModel model) {
    roleShare = evidence.tuning().get(Constant.TREES_ROLE_SHARE);
    this.evidence = evidence;
    this.detection = detection;
    roles = model.roles();
    veto = model.veto();
    values = evidence.values();
  }

  /** Must be called once for each turn, before {@link #addTo}. */
  void index() {
    int words = evidence.words().size();
    firstMentions = Capacity.ensure(firstMentions, words);
    nextMentions = Capacity.ensure(nextMentions, values.mentions());
    Arrays.fill(firstMentions, 0, words, NONE);
    for (int mention = values.mentions() - 1; mention >= 0; mention--) {
      nextMentions[mention] = firstMentions[values.mentionFrom(mention)];
      firstMentions[values.mentionFrom(mention)] = mention;
    }
  }

  /** Adds the values of the hypothesis that the detectors last ran over. */
  void addTo(HypothesisFrame reading) {
    Words words = evidence.words();
    int hypothesis = reading.hypothesis();
    held = NONE;
    for (int w = words.first(hypothesis); w < words.limit(hypothesis); w++) {
      for (int mention = firstMentions[w]; mention != NONE; mention = nextMentions[mention]) {
        weigh(mention, hypothesis);
      }
      if (held != NONE && values.mentionTo(held) <= w + 1) {
        release(reading);
      }
    }
  }

  private void weigh(int mention, int hypothesis) {
    Roles.cues(evidence, hypothesis, values.mentionFrom(mention), values.mentionTo(mention), cues);
    for (int label : evidence.schema().roles(values.mentionValue(mention).type())) {
      float logit = roleShare * roles.logit(cues, label) + (1 - roleShare) * detection.logit(label);
      if (held == NONE || outdoesHeld(mention, logit)) {
        held = mention;
        heldLabel = label;
        heldLogit = logit;
      }
    }
  }

  /** Of two likely readings that share words the longer wins, and otherwise the likelier. */
  private boolean outdoesHeld(int mention, float logit) {
    int longer = length(mention) - length(held);
    boolean bothLikely = logit > veto && heldLogit > veto;
    return (bothLikely && longer != 0) ? longer > 0 : logit > heldLogit;
  }

  private int length(int mention) {
    return values.mentionTo(mention) - values.mentionFrom(mention);
  }

  private void release(HypothesisFrame reading) {
    float probability = FastMath.sigmoid(heldLogit);
    if (heldLogit > veto) {
      int value = values.mentionValue(held).index();
      reading.add(heldLabel, value, values.mentionFrom(held), values.mentionTo(held), probability);
    } else {
      reading.omit(probability);
    }
    held = NONE;
  }
}
