package dev.rehear.features.evidence;

import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.TypePattern;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.ValueSink;
import dev.rehear.features.values.pattern.PatternMatcher;

/** Finds the codes that fit the domain's patterns. */
final class PatternValues implements ValueSource, ValueSink {
  private final Evidence evidence;
  private final TypePattern[] patterns;
  private final Mentions mentions;
  private final PatternMatcher matcher;
  private int type;

  PatternValues(Evidence evidence) {
    this.evidence = evidence;
    Lexicon lexicon = evidence.lexicon();
    patterns = lexicon.wording().patterns().toArray(TypePattern[]::new);
    mentions = new Mentions(evidence);
    matcher =
        new PatternMatcher(lexicon.confusions(), lexicon.wording().ordinary(), lexicon.tuning());
  }

  @Override
  public void find(float[] expected) {
    for (TypePattern pattern : patterns) {
      type = pattern.type();
      matcher.find(pattern.pattern(), evidence.words(), this);
    }
  }

  @Override
  public void found(int from, int to, CharSequence value, float distance) {
    mentions.add(type, Value.keyOf(value), value, from, to, distance);
  }
}
