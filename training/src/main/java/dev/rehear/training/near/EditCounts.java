package dev.rehear.training.near;

import dev.rehear.features.values.near.EditCosts;
import dev.rehear.features.values.near.Symbols;
import dev.rehear.training.near.Alignment.Step;

/** How often each edit was made, and how often it could have been. */
final class EditCounts {
  /** How many sightings of an edit weigh as much as its default. */
  private static final double PRIOR = 1;

  private static final int CHEAPEST = EditCosts.UNIT / 10;

  private final double[] substituted = new double[EditCosts.TABLE];
  private final double[] inserted = new double[EditCosts.TABLE];
  private final double[] deleted = new double[EditCosts.TABLE];
  private final double[] meant = new double[Symbols.CLASSES];
  private final double[] meantPairs = new double[EditCosts.TABLE];
  private final double[] heardPairs = new double[EditCosts.TABLE];

  /** Counts the edits of one alignment. */
  void add(Alignment alignment, String phrase, double weight) {
    int heardBefore = Symbols.EDGE;
    for (Step step : alignment.steps()) {
      int subject = step.subject();
      switch (step.edit()) {
        case MATCH, SUBSTITUTION -> {
          int heard = subject / Symbols.CLASSES;
          substituted[subject] += step.edit() == Alignment.Edit.MATCH ? 0 : weight;
          heardPairs[Symbols.pair(heardBefore, heard)] += weight;
          heardBefore = heard;
          countMeant(phrase, step.row() - 1, weight);
        }
        case INSERTION -> {
          inserted[subject] += weight;
          heardPairs[subject] += weight;
          heardBefore = subject % Symbols.CLASSES;
        }
        case DELETION -> {
          deleted[subject] += weight;
          countMeant(phrase, step.row() - 1, weight);
        }
        case START, READING -> heardBefore = Symbols.EDGE;
      }
    }
  }

  /**
   * The defaults, each moved as far as the counts justify.
   *
   * @param lostGain the part of a deletion's cost that is no measure of its rarity
   */
  EditCosts costs(EditCosts defaults, int lostGain) {
    byte[] substitutions = new byte[EditCosts.TABLE];
    byte[] insertions = new byte[EditCosts.TABLE];
    byte[] deletions = new byte[EditCosts.TABLE];
    for (int first = 0; first < Symbols.CLASSES; first++) {
      for (int second = 0; second < Symbols.CLASSES; second++) {
        int at = Symbols.pair(first, second);
        substitutions[at] =
            revise(defaults.substitution(first, second), 0, substituted[at], meant[second]);
        insertions[at] = revise(defaults.insertion(first, second), 0, inserted[at], heardPairs[at]);
        deletions[at] =
            revise(defaults.deletion(first, second), lostGain, deleted[at], meantPairs[at]);
      }
    }
    return new EditCosts(substitutions, insertions, deletions, defaults.gain());
  }

  /** The cost of something that happens with a probability. */
  static int costOf(double probability) {
    return (int) Math.round(-Math.log(probability) / EditCosts.NATS * EditCosts.UNIT);
  }

  /** The inverse of {@link #costOf}. */
  private static double probabilityOf(int cost) {
    return Math.exp(-cost * EditCosts.NATS / EditCosts.UNIT);
  }

  private void countMeant(String phrase, int at, double weight) {
    int symbol = Alignment.classAt(phrase, at);
    meant[symbol] += weight;
    meantPairs[Symbols.pair(Alignment.classAt(phrase, at - 1), symbol)] += weight;
  }

  /** Corrects a cost by how much more often its edit was seen than the cost foretold. */
  private static byte revise(int cost, int lostGain, double seen, double chances) {
    double expected = chances * probabilityOf(Math.max(cost - lostGain, CHEAPEST));
    int revised = cost + costOf((seen + PRIOR) / (expected + PRIOR));
    return (byte) Math.min(Math.max(revised, CHEAPEST), Byte.MAX_VALUE);
  }
}
