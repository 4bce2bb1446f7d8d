package dev.rehear.features.evidence;

import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.turn.ExtraValues;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.spoken.OrdinaryWords;
import java.util.List;

/** Finds a listed name by its first word, if no other has it: "Priya" for {@code Priya Patel}. */
final class FirstNames implements ValueSource {
  private final Evidence evidence;
  private final Lexicon lexicon;
  private final Words words;
  private final OrdinaryWords ordinary;
  private final Mentions mentions;
  private final float distance;

  FirstNames(Evidence evidence) {
    this.evidence = evidence;
    lexicon = evidence.lexicon();
    words = evidence.words();
    ordinary = lexicon.wording().ordinary();
    mentions = new Mentions(evidence);
    distance = evidence.tuning().get(Constant.FIRST_NAME_DISTANCE);
  }

  /** Must follow the sources of values that are said in full, whose words it skips. */
  @Override
  public void find(float[] expected) {
    find(lexicon.phrases(), -1);
    List<ExtraValues> extras = evidence.context().extras();
    for (int i = 0; i < extras.size(); i++) {
      int type = lexicon.schema().types().indexOf(extras.get(i).type());
      if (type >= 0) {
        find(extras.get(i).indexes(lexicon.tokenizer()).phrases(), type);
      }
    }
  }

  private void find(Phrases phrases, int runTimeType) {
    int free = 0;
    for (int word = 0; phrases.hasNames() && word < words.size(); word++) {
      free = Math.max(free, evidence.sentences().coverEnd(word));
      Value name = word < free ? null : phrases.onlyNameFrom(words.hash(word));
      if (name != null && !ordinary.has(words.hash(word)) && endsName(word + 1)) {
        int type = name.type() < 0 ? runTimeType : name.type();
        mentions.add(type, name.key(), name.text(), word, word + 1, distance);
      }
    }
  }

  /** False if the word may be the rest of some other name, as in "Priya Shah". */
  private boolean endsName(int word) {
    return word == words.limit(words.hypothesis(word - 1))
        || words.followsComma(word)
        || evidence.sentences().coverEnd(word) > word
        || !Character.isLetter(words.chars(word)[words.start(word)])
        || (ordinary.has(words.hash(word)) && !words.startsWithCapital(word));
  }
}
