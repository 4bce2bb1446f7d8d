package dev.rehear.features.evidence;

import dev.rehear.features.text.Words;
import dev.rehear.features.turn.ExtraValues;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;
import java.util.List;

/** Finds the phrases of the lists that the conversation brought along. */
final class RunTimeValues implements ValueSource, Phrases.Sink {
  private final Evidence evidence;
  private final Mentions mentions;
  private int type;

  RunTimeValues(Evidence evidence) {
    this.evidence = evidence;
    mentions = new Mentions(evidence);
  }

  @Override
  public void find(float[] expected) {
    List<ExtraValues> extras = evidence.context().extras();
    for (int i = 0; i < extras.size(); i++) {
      find(extras.get(i));
    }
  }

  private void find(ExtraValues extra) {
    Words words = evidence.words();
    type = evidence.schema().types().indexOf(extra.type());
    Phrases phrases = extra.indexes(evidence.lexicon().tokenizer()).phrases();
    int w = 0;
    while (type >= 0 && w < words.size()) {
      w = phrases.mayHold(words.hash(w)) ? Math.max(w + 1, phrases.match(words, w, this)) : w + 1;
    }
  }

  @Override
  public void found(int from, int to, Value value) {
    if (!evidence.sentences().isCoveredPast(from, to, type)) {
      mentions.add(type, value.key(), value.text(), from, to, 0);
    }
  }

  @Override
  public void foundRival(int from, int to, Value value) {
    mentions.addRival(type, value, from, to);
  }
}
