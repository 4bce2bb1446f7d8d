package dev.rehear.features.evidence;

import dev.rehear.features.lexicon.TypeGrammar;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.ValueSink;
import dev.rehear.features.values.grammar.GrammarMatcher;

/** Finds what the built-in types and the domain's grammars read. */
final class GrammarValues implements ValueSource, ValueSink {
  private final Evidence evidence;
  private final TypeGrammar[] grammars;
  private final Mentions mentions;
  private final GrammarMatcher matcher = new GrammarMatcher();
  private final float faint;
  private int type;

  GrammarValues(Evidence evidence) {
    this.evidence = evidence;
    grammars = evidence.lexicon().grammars().toArray(TypeGrammar[]::new);
    faint = evidence.tuning().get(Constant.GRAMMAR_FAINT);
    mentions = new Mentions(evidence);
  }

  @Override
  public void find(float[] expected) {
    int firstFaint = grammars.length == 0 ? 0 : evidence.words().hypotheses();
    while (firstFaint > 0 && evidence.weight(firstFaint - 1) < faint) {
      firstFaint--;
    }
    for (TypeGrammar grammar : grammars) {
      type = grammar.type();
      matcher.find(
          grammar.grammar(), evidence.words(), evidence.context().today(), firstFaint, this);
    }
  }

  @Override
  public void found(int from, int to, CharSequence value, float distance) {
    mentions.add(type, Value.keyOf(value), value, from, to, distance);
  }
}
