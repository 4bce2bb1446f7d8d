package dev.rehear.features.evidence;

import dev.rehear.features.lexicon.SourceKind;

/** The sources that a model names for one phase, bound to one {@link Evidence}. */
final class ValueSources implements ValueSource {
  private final ValueSource[] sources;

  ValueSources(Evidence evidence, SourceKind.Phase phase) {
    sources =
        evidence.lexicon().spec().sources().stream()
            .filter(kind -> kind.phase() == phase)
            .map(kind -> bind(kind, evidence))
            .toArray(ValueSource[]::new);
  }

  @Override
  public void find(float[] expected) {
    for (ValueSource source : sources) {
      source.find(expected);
    }
  }

  private static ValueSource bind(SourceKind kind, Evidence evidence) {
    return switch (kind) {
      case SPOKEN -> new SpokenValues(evidence);
      case LISTED -> new ListedValues(evidence);
      case RUN_TIME -> new RunTimeValues(evidence);
      case GRAMMAR -> new GrammarValues(evidence);
      case PATTERN -> new PatternValues(evidence);
      case FIRST_NAME -> new FirstNames(evidence);
      case MISSPELT -> new MisspeltValues(evidence);
      case NETWORK -> evidence.network();
      case SPELLED -> new SpelledValues(evidence);
    };
  }
}
