package dev.rehear.features.lattice;

import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;

/** What it costs, in nats, to go from one word to the next, in one turn. Reusable. */
final class StepCosts {
  private final float departing;
  private final float strange;
  private final Phrasing phrasing;
  private final Words words;
  private final LongSet ownSteps = new LongOpenHashSet();

  StepCosts(Tokenizer tokenizer, Rescoring rescoring) {
    departing = rescoring.departing();
    strange = rescoring.strange();
    phrasing = rescoring.phrasing();
    words = tokenizer.newWords();
  }

  /** Notes the steps of the recognizer's own first hypothesis, if it gave a list. */
  void begin(Hypotheses list) {
    ownSteps.clear();
    if (list.size() == 0 || list.overflowed()) {
      return;
    }
    words.read(list);
    int boundary = phrasing.number(Phrasing.BOUNDARY);
    int last = boundary;
    for (int word = 0; word < words.limit(0); word++) {
      int next = phrasing.number(words.hash(word));
      ownSteps.add(Phrasing.step(last, next));
      last = next;
    }
    ownSteps.add(Phrasing.step(last, boundary));
  }

  /** Takes two words by their numbers in the phrasing. */
  double of(int word, int next) {
    double cost = phrasing.cost(word, next);
    if (ownSteps.contains(Phrasing.step(word, next))) {
      return cost;
    }
    return cost + (ownSteps.isEmpty() ? 0 : departing) + (word == Phrasing.UNKNOWN ? strange : 0);
  }
}
