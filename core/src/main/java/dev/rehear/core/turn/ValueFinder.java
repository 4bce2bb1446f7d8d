package dev.rehear.core.turn;

import dev.rehear.core.lexicon.ExtraValues;
import dev.rehear.core.lexicon.Lexicon;
import dev.rehear.core.lexicon.TypeGrammar;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.text.Room;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.HeardValue;
import dev.rehear.features.values.HeardValues;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.ValueSink;
import dev.rehear.features.values.grammar.GrammarMatcher;
import java.util.List;

/**
 * Finds the values that a turn says outright: listed ones, run-time ones and grammars' readings.
 */
final class ValueFinder implements Phrases.Sink, ValueSink {
  /** From this distance on a reading is only a candidate, and its words stay as they are. */
  private static final float GUESS = 1;

  private final Evidence evidence;
  private final Lexicon lexicon;
  private final TypeGrammar[] grammars;
  private final Words words;
  private final HeardValues values;
  private final Sentences sentences;
  private final GrammarMatcher matcher = new GrammarMatcher();
  private final UnknownWords unknownWords;
  private int type;
  private int[] starts = new int[0];

  ValueFinder(Evidence evidence) {
    this.evidence = evidence;
    lexicon = evidence.lexicon();
    words = evidence.words();
    values = evidence.values();
    sentences = evidence.sentences();
    unknownWords = new UnknownWords(evidence);
    grammars = lexicon.grammars().toArray(TypeGrammar[]::new);
  }

  void find(Context context) {
    findListed();
    List<ExtraValues> extras = context.extras();
    for (int i = 0; i < extras.size(); i++) {
      findExtra(extras.get(i));
    }
    for (TypeGrammar grammar : grammars) {
      type = grammar.type();
      matcher.find(grammar.grammar(), words, context.today(), this);
    }
    unknownWords.find();
  }

  private void findListed() {
    if (words.size() > starts.length) {
      starts = Room.of(starts, words.size());
    }
    // Few words can start a phrase, and which cannot be predicted: sift them without a branch.
    int count = 0;
    for (int w = 0, last = words.size() - 1; w <= last; w++) {
      long next = words.hash(Math.min(w + 1, last));
      starts[count] = w;
      count += (int) (lexicon.followers(sentences.wordToken(w)) >>> next) & 1;
    }
    for (int i = 0, free = 0; i < count; i++) {
      if (starts[i] >= free) {
        free = lexicon.phrases().match(words, starts[i], this);
      }
    }
  }

  private void findExtra(ExtraValues extra) {
    type = lexicon.schema().types().indexOf(extra.type());
    int w = 0;
    while (type >= 0 && w < words.size()) {
      w = Math.max(w + 1, extra.phrases().match(words, w, this));
    }
  }

  @Override
  public void found(int from, int to, Value value) {
    add(value.type() < 0 ? type : value.type(), value.key(), value.text(), from, to, 0);
  }

  @Override
  public void found(int from, int to, CharSequence value, float distance) {
    add(type, Value.keyOf(value), value, from, to, distance);
  }

  private void add(int valueType, long key, CharSequence text, int from, int to, float distance) {
    HeardValue heard = values.intern(valueType, key, text);
    if (heard != null) {
      int hypothesis = words.hypothesis(from);
      float weight = evidence.weight(hypothesis) * (distance > 0 ? FastMath.exp(-distance) : 1);
      values.mention(heard, hypothesis, weight, from, to, distance);
    }
    if (distance < GUESS) {
      sentences.cover(from, to, valueType);
    }
  }
}
