package dev.rehear.core.papers.trees;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Chars;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.turn.Input;
import dev.rehear.features.values.HeardValue;
import org.jspecify.annotations.Nullable;

/**
 * Finds a listed value that one hypothesis spells out or only comes near. The near matcher pools a
 * whole list, so it is shown a list of that hypothesis alone.
 */
final class NearValues {
  private final Evidence evidence;
  private final Evidence alone;

  private final Input input = new Input();
  private final Chars text = new Chars();

  NearValues(Evidence evidence) {
    this.evidence = evidence;
    alone = new Evidence(evidence.lexicon());
  }

  /**
   * Adds the nearest value for a label, if it is likelier right than wrong.
   *
   * @param logit the detector's log-odds of the label
   */
  void addTo(HypothesisFrame reading, int label, float logit) {
    HeardValue nearest = nearest(reading.hypothesis(), evidence.schema().label(label).type());
    if (nearest == null || nearest.nearEvidence() <= 0) {
      return;
    }
    HeardValue value = evidence.values().intern(nearest.type(), nearest.key(), nearest.text());
    if (value != null) {
      int from = evidence.words().first(reading.hypothesis()) + nearest.from();
      int to = from + nearest.to() - nearest.from();
      float odds = nearest.nearEvidence();
      value.hearNear(reading.hypothesis(), from, to, nearest.distance(), odds, nearest.nearLead());
      reading.add(label, value.index(), from, to, FastMath.sigmoid(FastMath.min(logit, odds)));
    }
  }

  private @Nullable HeardValue nearest(int hypothesis, int type) {
    copy(hypothesis, input.clear().list());
    alone.read(evidence.context(), input);
    alone.findExpected(type);
    HeardValue nearest = null;
    float most = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < alone.values().size(); i++) {
      HeardValue value = alone.values().get(i);
      // A value that is said outright has had its turn.
      if (value.mass() == 0 && value.nearEvidence() > most) {
        most = value.nearEvidence();
        nearest = value;
      }
    }
    return nearest;
  }

  /** Timed words take the place of a hypothesis's text, so the copy needs them to read the same. */
  private void copy(int hypothesis, Hypotheses into) {
    Hypotheses list = evidence.list();
    double unknown = Double.NaN;
    into.add(slice(list.textStart(hypothesis), list.textEnd(hypothesis)), unknown, unknown);
    for (int timed = list.firstTimed(hypothesis); timed < list.limitTimed(hypothesis); timed++) {
      CharSequence word = slice(list.timedStart(timed), list.timedEnd(timed));
      into.addWord(word, unknown, unknown, unknown, unknown, unknown);
    }
  }

  private CharSequence slice(int start, int end) {
    return text.clear().append(evidence.list().chars().array(), start, end);
  }
}
