package dev.rehear.training.simulation;

import dev.rehear.Domain;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.features.text.Tokenizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns typed examples into turns with lists such as a recognizer gives, easy ones and hard ones.
 * From these a model learns what a list is worth, and how often it will be wrong.
 *
 * <p>The lists have ranks and no scores, since the scale of the real recognizer's is unknown. The
 * same seed gives the same lists.
 */
public final class ListSimulator {
  private static final int LONGEST_LIST = 10;

  /** The share of lists that are cut short, as some recognizers' are. */
  private static final double SHORT_LISTS = 0.3;

  /** How often a recognizer lacks the spelling of a value, so that no hypothesis has it. */
  private static final double UNKNOWN_VALUES = 0.12;

  private static final double SWAPPED = 0.5;
  private static final int LONGEST_OFF_TOPIC = 7;

  /** How far the right words lead their rivals in a turn, in the units of a {@link ScoredText}. */
  private static final double CLARITY = 1.0;

  private static final double CLARITY_SPREAD = 1.8;

  /**
   * The same for a word that is heard in a noise. Less keeps more trust in a clear short answer.
   */
  private static final double NOISE_CLARITY = -1;

  /** How far a sentence leads its decoy beyond that, and more for each word that differs. */
  private static final double DECOY_LEAD = 0.5;

  private static final double DECOY_SPREAD = 5;
  private static final double LEAD_PER_WORD = 0.5;
  private static final double DECOY_CLARITY = 1;

  /** The share of decoys that differ only in their values. */
  private static final double OTHER_VALUE = 0.4;

  private static final int DECOYS_TRIED = 10;

  /** In a list of rival values: how many there are, and how often the right one drops a rank. */
  private static final int MOST_RIVALS = 3;

  private static final double OUTRANKED = 0.3;

  private final List<String> sentences;
  private final Random random;
  private final SoundAlikes soundAlikes;
  private final ValueSwaps swaps;

  /** Prepares to mishear in the words of the domain, the transcripts and the domain's language. */
  public ListSimulator(Domain domain, List<Turn> turns, long seed) {
    random = new Random(seed);
    sentences = turns.stream().map(Turn::transcript).filter(Objects::nonNull).toList();
    List<String> values = new ArrayList<>();
    for (Domain.Type type : domain.types().values()) {
      if (type instanceof Domain.Listed listed) {
        values.addAll(listed.values());
      }
    }
    soundAlikes = new SoundAlikes(domain.locale(), sentences, values);
    swaps = new ValueSwaps(domain, random, () -> soundAlikes.offTopic(random));
  }

  /** A typed example with a list. */
  public Turn hear(Turn example) {
    String sentence =
        random.nextDouble() < UNKNOWN_VALUES
            ? swaps.rewrite(example, value -> soundAlikes.respell(value, random))
            : Objects.requireNonNull(example.transcript());
    return example.toBuilder().nbest(list(sentence, decoy(example, sentence))).build();
  }

  /** A typed example with a list, and often with other listed values. */
  public Turn hearVaried(Turn example) {
    return hear(random.nextDouble() < SWAPPED ? swaps.vary(example) : example);
  }

  /**
   * A typed example in a list whose hypotheses differ only in their listed values, if it has any.
   * Other lists hold two values too seldom to show that the higher one is the likelier.
   */
  public Optional<Turn> hearAmongRivals(Turn example) {
    Turn said = swaps.vary(example);
    List<String> texts =
        Stream.generate(() -> swaps.vary(said).transcript())
            .limit(1 + random.nextInt(MOST_RIVALS))
            .filter(text -> !Objects.equals(text, said.transcript()))
            .distinct()
            .collect(Collectors.toCollection(ArrayList::new));
    if (texts.isEmpty()) {
      return Optional.empty();
    }
    int rank = 0;
    while (rank < texts.size() && random.nextDouble() < OUTRANKED) {
      rank++;
    }
    texts.add(rank, Objects.requireNonNull(said.transcript()));
    return Optional.of(
        said.toBuilder().nbest(texts.stream().map(Hypothesis::new).toList()).build());
  }

  /** A list for words that mean nothing here, such as talk to someone else. */
  public List<Hypothesis> offTopic() {
    String sentence =
        Stream.generate(() -> soundAlikes.offTopic(random))
            .limit(1 + random.nextInt(LONGEST_OFF_TOPIC))
            .collect(Collectors.joining(" "));
    return list(sentence, sentence);
  }

  /** A list for a cough or a click: short words, on which it does not agree. */
  public List<Hypothesis> noise() {
    double clarity = NOISE_CLARITY + CLARITY_SPREAD * random.nextGaussian();
    return new SimulatedDecoding(soundAlikes.stray("", "", random), soundAlikes, random, clarity)
        .best(LONGEST_LIST).stream().map(path -> new Hypothesis(path.text())).toList();
  }

  /**
   * Another sentence of the domain that is much like this one. A recognizer's language model pulls
   * towards these, so its worst errors are fluent ones that no wording gives away. A lone word is
   * no decoy for another, since a model that often hears "no" for "yes" trusts neither.
   */
  private String decoy(Turn example, String sentence) {
    String swapped = Objects.requireNonNull(swaps.vary(example).transcript());
    if (!swapped.equals(sentence) && random.nextDouble() < OTHER_VALUE) {
      return swapped;
    }
    List<String> words = Tokenizer.CURRENT.split(sentence);
    return Stream.generate(() -> sentences.get(random.nextInt(sentences.size())))
        .limit(sentences.isEmpty() ? 0 : DECOYS_TRIED)
        .filter(other -> !other.equals(sentence))
        .map(other -> Map.entry(other, Tokenizer.CURRENT.split(other)))
        .filter(other -> words.size() > 1 || other.getValue().size() > 1)
        .min(Comparator.comparingLong(other -> difference(words, other.getValue())))
        .map(Map.Entry::getKey)
        .orElse(sentence);
  }

  private List<Hypothesis> list(String sentence, String decoy) {
    int count = random.nextDouble() < SHORT_LISTS ? 1 + random.nextInt(LONGEST_LIST) : LONGEST_LIST;
    double clarity = CLARITY + CLARITY_SPREAD * random.nextGaussian();
    double lead =
        clarity
            + DECOY_LEAD
            + LEAD_PER_WORD
                * difference(Tokenizer.CURRENT.split(sentence), Tokenizer.CURRENT.split(decoy))
            + DECOY_SPREAD * random.nextGaussian();
    Stream<ScoredText> right =
        new SimulatedDecoding(sentence, soundAlikes, random, clarity).best(count).stream();
    Stream<ScoredText> wrong =
        new SimulatedDecoding(decoy, soundAlikes, random, clarity + DECOY_CLARITY)
            .best(count).stream().map(new ScoredText("", -lead)::then);
    return ScoredText.best(Stream.concat(right, wrong), count).stream()
        .map(path -> new Hypothesis(path.text()))
        .toList();
  }

  /** The number of words that only one of two sentences has. */
  private static long difference(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream())
        .filter(word -> !first.contains(word) || !second.contains(word))
        .count();
  }
}
