package dev.rehear.training;

import dev.rehear.training.corpus.LatticeOptions;
import dev.rehear.training.stages.MethodTrainer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How to train. Immutable; start from {@link #defaults}.
 *
 * @param method one of {@link #methods}
 * @param seed the same turns and seed give the same model file
 * @param acceptedErrorRate the aim for the accept threshold: the share of accepted turns that may
 *     be wrong
 * @param options values for some of the method's {@link #optionsOf options}
 * @param trigrams those of the recognizer's language model, three words each with {@code <s>} and
 *     {@code </s>} for the ends; if empty, the training transcripts' are used
 */
public record Settings(
    String method,
    long seed,
    double acceptedErrorRate,
    Map<String, String> options,
    List<List<String>> trigrams) {

  /**
   * Copies the collections.
   *
   * @throws IllegalArgumentException for an unknown method or option, a rate outside 0 to 1, or a
   *     trigram of another length
   */
  public Settings {
    Map<String, String> known = optionsOf(method);
    for (String option : options.keySet()) {
      if (!known.containsKey(option)) {
        throw new IllegalArgumentException(
            "the method " + method + " has no option '" + option + "'; it has " + known.keySet());
      }
    }
    if (!(acceptedErrorRate >= 0 && acceptedErrorRate <= 1)) {
      throw new IllegalArgumentException("the share of accepted errors must be from 0 to 1");
    }
    for (List<String> trigram : trigrams) {
      if (trigram.size() != 3) {
        throw new IllegalArgumentException("a trigram must have three words, not " + trigram);
      }
    }
    options = Collections.unmodifiableMap(new TreeMap<>(options));
    trigrams = trigrams.stream().map(List::copyOf).toList();
  }

  /** The default method, with at most 5% of accepted turns wrong. */
  public static Settings defaults() {
    return new Settings("default", 1, 0.05, Map.of(), List.of());
  }

  /** The names of all methods, simplest first. */
  public static List<String> methods() {
    return Methods.names();
  }

  /** A method's options, each with a line of help. */
  public static Map<String, String> optionsOf(String method) {
    MethodTrainer trainer = Methods.named(method);
    Map<String, String> options = new TreeMap<>(LatticeOptions.help(trainer.latticeList()));
    options.putAll(trainer.options());
    return options;
  }

  /** These settings under each variation of the method that its paper describes. */
  public List<Settings> variations() {
    return Methods.named(method).variations().stream().map(this::withOptions).toList();
  }

  /** The method's name with the options that are set, to name a row of a table. */
  public String label() {
    StringBuilder label = new StringBuilder(method);
    options.forEach((name, value) -> label.append(' ').append(name).append('=').append(value));
    return label.toString();
  }

  /** The same with another method, which must have the options that are set. */
  public Settings withMethod(String name) {
    return new Settings(name, seed, acceptedErrorRate, options, trigrams);
  }

  /** The same with another seed. */
  public Settings withSeed(long value) {
    return new Settings(method, value, acceptedErrorRate, options, trigrams);
  }

  /** The same with another aim for the accept threshold. */
  public Settings withAcceptedErrorRate(double rate) {
    return new Settings(method, seed, rate, options, trigrams);
  }

  /** The same with one of the method's options set. */
  public Settings withOption(String name, String value) {
    return withOptions(Map.of(name, value));
  }

  /** The same with the trigrams of the recognizer's language model. */
  public Settings withTrigrams(List<List<String>> languageModel) {
    return new Settings(method, seed, acceptedErrorRate, options, languageModel);
  }

  private Settings withOptions(Map<String, String> more) {
    Map<String, String> all = new TreeMap<>(options);
    all.putAll(more);
    return new Settings(method, seed, acceptedErrorRate, all, trigrams);
  }
}
