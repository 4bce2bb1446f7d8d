package dev.rehear.features.evidence;

import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.turn.ExtraValues;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.WordFilter;
import dev.rehear.features.values.spoken.SpokenMatcher;
import java.util.List;

/** Finds the domain's and the conversation's values where they are not said as they are listed. */
final class SpokenValues implements ValueSource, Phrases.Sink {
  private final Evidence evidence;
  private final Lexicon lexicon;
  private final Mentions mentions;
  private final SpokenMatcher matcher;
  private final WordFilter listedOpeners;
  private final WordFilter allOpeners;
  private int runTimeType;

  SpokenValues(Evidence evidence) {
    this.evidence = evidence;
    lexicon = evidence.lexicon();
    mentions = new Mentions(evidence);
    matcher = new SpokenMatcher(lexicon.wording().forms(), lexicon.phrases());
    listedOpeners = lexicon.wording().forms().openers(lexicon.phrases());
    allOpeners = lexicon.wording().forms().openers();
  }

  @Override
  public void find(float[] expected) {
    if (!listedOpeners.isEmpty()) {
      matcher.find(lexicon.phrases(), listedOpeners, evidence.words(), this);
    }
    List<ExtraValues> extras = evidence.context().extras();
    for (int i = 0; i < extras.size(); i++) {
      runTimeType = lexicon.schema().types().indexOf(extras.get(i).type());
      if (runTimeType >= 0) {
        Phrases phrases = extras.get(i).indexes(lexicon.tokenizer()).phrases();
        matcher.find(phrases, allOpeners, evidence.words(), this);
      }
    }
  }

  @Override
  public void found(int from, int to, Value value) {
    int type = value.type() < 0 ? runTimeType : value.type();
    mentions.add(type, value.key(), value.text(), from, to, 0);
  }
}
