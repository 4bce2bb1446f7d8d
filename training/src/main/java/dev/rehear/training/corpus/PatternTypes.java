package dev.rehear.training.corpus;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.features.lexicon.TypePattern;
import dev.rehear.features.text.Names;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.pattern.CodePattern;
import dev.rehear.features.values.pattern.PatternMatcher;
import dev.rehear.features.values.spoken.OrdinaryWords;
import dev.rehear.training.near.ConfusionLearner;
import dev.rehear.training.pattern.PatternCompiler;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The types of a domain that have a pattern, compiled. */
final class PatternTypes {
  private final Domain domain;
  private final Map<Integer, CodePattern> patterns = new TreeMap<>();
  private @Nullable PatternMatcher matcher;

  PatternTypes(Domain domain, Names types, List<Sample> samples) {
    this.domain = domain;
    for (int type = 0; type < types.size(); type++) {
      String name = types.get(type);
      if (domain.types().get(name) instanceof Domain.Pattern pattern) {
        patterns.put(type, PatternCompiler.compile(name, pattern.regex(), valuesOf(name, samples)));
      }
    }
  }

  boolean has(int type) {
    return patterns.containsKey(type);
  }

  List<TypePattern> list() {
    return patterns.entrySet().stream()
        .map(e -> new TypePattern(e.getKey(), e.getValue()))
        .toList();
  }

  /** A reference's value as its pattern has it, if the whole of it fits. */
  Optional<String> respell(int type, String value) {
    if (matcher == null) {
      matcher =
          new PatternMatcher(
              new ConfusionLearner(domain.locale()).learn(any -> false),
              OrdinaryWords.NONE,
              Tuning.CURRENT);
    }
    // In capitals, its letters are plainly a code's.
    Words words = Tokenizer.CURRENT.read(value.toUpperCase(domain.locale()));
    TreeMap<Float, String> byDistance = new TreeMap<>();
    matcher.find(
        Objects.requireNonNull(patterns.get(type)),
        words,
        (from, to, code, distance) -> {
          if (to - from == words.size()) {
            byDistance.putIfAbsent(distance, code.toString());
          }
        });
    return byDistance.values().stream().findFirst();
  }

  private List<String> valuesOf(String type, List<Sample> samples) {
    return samples.stream()
        .flatMap(sample -> sample.reference().concepts().stream())
        .filter(concept -> type.equals(domain.concepts().get(concept.name())))
        .map(Concept::value)
        .distinct()
        .toList();
  }
}
