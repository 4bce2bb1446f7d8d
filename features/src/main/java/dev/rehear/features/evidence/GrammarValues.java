package dev.rehear.features.evidence;

import dev.rehear.features.lexicon.TypeGrammar;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.ValueSink;
import dev.rehear.features.values.grammar.GrammarMatcher;

/** Finds what the built-in types and the domain's grammars read. */
final class GrammarValues implements ValueSource, ValueSink {
  private final Evidence evidence;
  private final TypeGrammar[] grammars;
  private final Mentions mentions;
  private final GrammarMatcher matcher = new GrammarMatcher();
  private final FaintHypotheses faint;
  private int type;

  GrammarValues(Evidence evidence) {
    this.evidence = evidence;
    grammars = evidence.lexicon().grammars().toArray(TypeGrammar[]::new);
    faint = new FaintHypotheses(evidence);
    mentions = new Mentions(evidence);
  }

  @Override
  public void find(float[] expected) {
    for (TypeGrammar grammar : grammars) {
      type = grammar.type();
      matcher.find(
          grammar.grammar(), evidence.words(), evidence.context().today(), faint.first(), this);
    }
  }

  @Override
  public void found(int from, int to, CharSequence value, float distance) {
    mentions.add(type, Value.keyOf(value), value, from, to, distance);
  }
}
