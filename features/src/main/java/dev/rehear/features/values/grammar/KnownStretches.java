package dev.rehear.features.values.grammar;

import dev.rehear.features.text.Chars;
import dev.rehear.features.values.ValueSink;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * What a grammar read in a list's last few stretches. Hypotheses mostly differ elsewhere, so the
 * same stretch comes again and again. Reusable, and allocates only to grow.
 */
final class KnownStretches implements ValueSink {
  static final int UNKNOWN = -1;

  /** More would serve longer lists, and take longer to look through. */
  private static final int CAPACITY = 32;

  // For each stretch.
  private final long[] keys = new long[CAPACITY];
  private final int[] firstReadings = new int[CAPACITY + 1];
  private int size;

  // For each reading: its words, counted from the stretch's first, and where its value ends.
  private final IntArrayList froms = new IntArrayList();
  private final IntArrayList tos = new IntArrayList();
  private final IntArrayList valueEnds = new IntArrayList();
  private final FloatArrayList distances = new FloatArrayList();
  private final Chars values = new Chars();

  private final Chars value = new Chars();
  private int firstWord;
  private float leastDistance;

  void clear() {
    size = 0;
    leastDistance = Float.POSITIVE_INFINITY;
    froms.clear();
    tos.clear();
    valueEnds.clear();
    distances.clear();
    values.clear();
  }

  /** The number of the stretch with this {@link Stretch#key}, or {@link #UNKNOWN}. */
  int find(long key) {
    int stretch = size - 1;
    while (stretch != UNKNOWN && keys[stretch] != key) {
      stretch--;
    }
    return stretch;
  }

  /** Adds a stretch that starts at a word and gives its number. Its readings are found next. */
  int add(long key, int word) {
    if (size == CAPACITY) {
      clear();
    }
    firstWord = word;
    keys[size] = key;
    firstReadings[size + 1] = froms.size();
    return size++;
  }

  @Override
  public void found(int from, int to, CharSequence text, float distance) {
    froms.add(from - firstWord);
    tos.add(to - firstWord);
    valueEnds.add(values.append(text).length());
    distances.add(distance);
    leastDistance = Math.min(leastDistance, distance);
    firstReadings[size]++;
  }

  /** The distance of the plainest reading. */
  float leastDistance() {
    return leastDistance;
  }

  /** Gives the sink a stretch's readings, as they are where it starts at this word. */
  void report(int stretch, int word, ValueSink sink) {
    for (int i = firstReadings[stretch]; i < firstReadings[stretch + 1]; i++) {
      value
          .clear()
          .append(values.array(), i == 0 ? 0 : valueEnds.getInt(i - 1), valueEnds.getInt(i));
      sink.found(word + froms.getInt(i), word + tos.getInt(i), value, distances.getFloat(i));
    }
  }
}
