package dev.rehear.features.lattice;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Hashes;
import dev.rehear.features.text.KeyIndex;
import java.util.List;

/**
 * Which word follows which in a domain, and what any other step costs a path. A recognizer's
 * language model does not know that one value may stand wherever another does, nor that "almond" is
 * never said without "milk". Immutable.
 */
public final class Phrasing {
  /** Stands for the start or the end of a sentence, in place of a word's hash. */
  public static final long BOUNDARY = 1;

  /** The number of every word that is not known here. Anything may follow one. */
  public static final int UNKNOWN = -1;

  /** Lets any word follow any other. */
  public static final Phrasing FREE = new Phrasing(List.of(), new long[0]);

  private final List<Word> words;
  private final KeyIndex numbers;
  private final KeyIndex steps;
  private final float[] costs;
  private final int[] sequels;

  /**
   * What is known of one word.
   *
   * @param cost of an unusual step from it, in nats
   * @param sequel the number of the word that always comes next, or {@link #UNKNOWN}
   * @param text its spelling if it is another's sequel, and otherwise empty
   */
  public record Word(long hash, float cost, int sequel, String text) {}

  /** Takes the words, which are numbered in order, and the {@link #step}s that cost nothing. */
  public Phrasing(List<Word> words, long[] steps) {
    this(words, new KeyIndex(steps));
  }

  private Phrasing(List<Word> words, KeyIndex steps) {
    this.words = List.copyOf(words);
    this.steps = steps;
    numbers = new KeyIndex(words.stream().mapToLong(Word::hash).toArray());
    sequels = words.stream().mapToInt(Word::sequel).toArray();
    costs = new float[words.size()];
    for (int word = 0; word < costs.length; word++) {
      costs[word] = words.get(word).cost();
    }
  }

  public static Phrasing read(ModelInput in) {
    List<Word> words =
        in.readList(i -> new Word(i.readLong(), i.readFloat(), i.readInt(), i.readString()));
    ModelInput.check(
        words.stream().allMatch(w -> w.cost >= 0 && w.sequel >= UNKNOWN && w.sequel < words.size()),
        "a word's step is out of range");
    ModelInput.check(
        words.stream().map(Word::hash).distinct().count() == words.size(), "a word is repeated");
    return new Phrasing(words, KeyIndex.read(in));
  }

  public void write(ModelOutput out) {
    out.writeList(
        words,
        (word, o) -> {
          o.writeLong(word.hash);
          o.writeFloat(word.cost);
          o.writeInt(word.sequel);
          o.writeString(word.text);
        });
    steps.write(out);
  }

  /** The key of a step from one word to the next, by their numbers. */
  public static long step(int word, int next) {
    return Hashes.mix((long) word << Integer.SIZE | (next - UNKNOWN));
  }

  /** The number of words. */
  int size() {
    return costs.length;
  }

  public boolean isFree() {
    return costs.length == 0;
  }

  /** The number of the word with this hash, or {@link #UNKNOWN}. */
  public int number(long hash) {
    return numbers.indexOf(hash);
  }

  /** What it costs, in nats, to go from one word to the next. */
  public float cost(int word, int next) {
    return word == UNKNOWN || steps.indexOf(step(word, next)) >= 0 ? 0 : costs[word];
  }

  /** The word that always comes next, or {@link #UNKNOWN}. */
  int sequel(int word) {
    return word == UNKNOWN ? UNKNOWN : sequels[word];
  }

  String text(int sequel) {
    return words.get(sequel).text;
  }
}
