package dev.rehear.training.papers.goals.concepts;

import dev.rehear.core.papers.tagger.Bigrams;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the words that say the concepts which have no value to give them away. Each word sets off
 * each concept with a probability of its own, a noisy OR, which EM learns. A sentence's first
 * boundary counts as a word, to take the blame for a concept that was not heard at all.
 */
final class ConceptAligner {
  private static final int ROUNDS = 10;
  private static final double START = 0.05;

  /** Imagined uses in which a word set off nothing, so that a rare word cannot explain all. */
  private static final double IDLE_USES = 2;

  private final List<Utterance> utterances;
  private final Int2DoubleOpenHashMap uses = new Int2DoubleOpenHashMap();
  private Long2DoubleMap triggers = new Long2DoubleOpenHashMap();

  private ConceptAligner(List<Utterance> all) {
    utterances = all.stream().filter(utterance -> utterance.loose().length > 0).toList();
    for (Utterance utterance : all) {
      for (int position : causes(utterance)) {
        uses.addTo(utterance.tokens()[position], utterance.weight());
      }
    }
    triggers.defaultReturnValue(START);
  }

  /** Fills in the utterances' tags. */
  static void align(List<Utterance> utterances) {
    ConceptAligner aligner = new ConceptAligner(utterances);
    for (int round = 0; round < ROUNDS; round++) {
      aligner.improve();
    }
    aligner.utterances.forEach(aligner::tag);
  }

  /** The probability that a token sets off a tag. */
  private double trigger(int token, int tag) {
    return triggers.get(Bigrams.key(token, tag));
  }

  /** One round of EM. */
  private void improve() {
    Long2DoubleOpenHashMap next = new Long2DoubleOpenHashMap();
    for (Utterance utterance : utterances) {
      int[] causes = causes(utterance);
      for (int tag : utterance.loose()) {
        double present = presence(utterance, causes, tag);
        for (int position : causes) {
          int token = utterance.tokens()[position];
          double blame = utterance.weight() * trigger(token, tag) / present;
          next.addTo(Bigrams.key(token, tag), blame / (uses.get(token) + IDLE_USES));
        }
      }
    }
    triggers = next;
  }

  /** Each concept takes its likeliest word, and any other that more likely than not set it off. */
  private void tag(Utterance utterance) {
    int[] causes = causes(utterance);
    int[] tokens = utterance.tokens();
    double[] strongest = new double[tokens.length];
    for (int tag : utterance.loose()) {
      double present = presence(utterance, causes, tag);
      int head = 0;
      for (int position : causes) {
        double trigger = trigger(tokens[position], tag);
        if (trigger > trigger(tokens[head], tag) && trigger > strongest[position]) {
          head = position;
        }
      }
      for (int position : causes) {
        double trigger = trigger(tokens[position], tag);
        boolean says = position == head || (trigger > present / 2 && trigger > strongest[position]);
        if (position > 0 && says) {
          utterance.tags()[position] = tag;
          strongest[position] = trigger;
        }
      }
    }
  }

  private double presence(Utterance utterance, int[] causes, int tag) {
    double absent = 1;
    for (int position : causes) {
      absent *= 1 - trigger(utterance.tokens()[position], tag);
    }
    return Math.max(1 - absent, 1e-12);
  }

  private static int[] causes(Utterance utterance) {
    return IntStream.range(0, utterance.tokens().length)
        .filter(position -> position == 0 || utterance.isFree(position))
        .toArray();
  }
}
