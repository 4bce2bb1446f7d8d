package dev.rehear.features.text;

/**
 * A recognizer's list as it was given: text, scores and, where known, timed words. NaN means
 * unknown. Reusable and not thread-safe; past the {@link Limits} it takes no more and says so.
 */
@SuppressWarnings("EnumOrdinal") // A detail's ordinal is its place in a flat array.
public final class Hypotheses {
  /** What a recognizer may say of one timed word. */
  public enum Detail {
    START,
    END,
    CONFIDENCE,
    ACOUSTIC,
    LOOP
  }

  private static final int DETAILS = Detail.values().length;

  private final Chars chars = new Chars();
  private int size;
  private int[] textStart = new int[16];
  private int[] textEnd = new int[16];
  private double[] scores = new double[16];
  private double[] confidences = new double[16];
  private int[] firstTimed = new int[16];
  private int timed;
  private int[] timedStart = new int[0];
  private int[] timedEnd = new int[0];
  private double[] details = new double[0];
  private boolean overflowed;

  public Hypotheses clear() {
    chars.clear();
    size = 0;
    timed = 0;
    overflowed = false;
    return this;
  }

  /** Adds a hypothesis. With empty text, the timed words that follow make its text. */
  public void add(CharSequence text, double score, double confidence) {
    if (refuses(size >= Limits.HYPOTHESES, text)) {
      return;
    }
    if (size == scores.length) {
      grow();
    }
    textStart[size] = chars.length();
    textEnd[size] = chars.append(text).length();
    chars.append(' ');
    scores[size] = score;
    confidences[size] = confidence;
    firstTimed[size++] = timed;
  }

  /** Adds a timed word to the last hypothesis, whose words are then these and not its text's. */
  public void addWord(
      CharSequence word,
      double start,
      double end,
      double confidence,
      double acoustic,
      double loop) {
    if (size == 0) {
      add("", Double.NaN, Double.NaN);
    }
    if (refuses(timed >= Limits.WORDS, word)) {
      return;
    }
    timedStart = Capacity.ensure(timedStart, timed + 1);
    timedEnd = Capacity.ensure(timedEnd, timed + 1);
    details = Capacity.ensure(details, (timed + 1) * DETAILS);
    timedStart[timed] = chars.length();
    timedEnd[timed] = chars.append(word).length();
    chars.append(' ');
    extendTextIfImplied();
    set(timed, Detail.START, start);
    set(timed, Detail.END, end);
    set(timed, Detail.CONFIDENCE, confidence);
    set(timed, Detail.ACOUSTIC, acoustic);
    set(timed, Detail.LOOP, loop);
    timed++;
  }

  /** Marks the list as past a limit that its source met. */
  public void overflow() {
    overflowed = true;
  }

  public boolean overflowed() {
    return overflowed;
  }

  public int size() {
    return size;
  }

  /** All the text. A space follows each hypothesis and each timed word. */
  public Chars chars() {
    return chars;
  }

  public int textStart(int hypothesis) {
    return textStart[hypothesis];
  }

  public int textEnd(int hypothesis) {
    return textEnd[hypothesis];
  }

  public double score(int hypothesis) {
    return scores[hypothesis];
  }

  public double confidence(int hypothesis) {
    return confidences[hypothesis];
  }

  /** The number of timed words in the whole list. */
  public int timedWords() {
    return timed;
  }

  public int firstTimed(int hypothesis) {
    return firstTimed[hypothesis];
  }

  public int limitTimed(int hypothesis) {
    return hypothesis + 1 < size ? firstTimed[hypothesis + 1] : timed;
  }

  public int timedStart(int timedWord) {
    return timedStart[timedWord];
  }

  public int timedEnd(int timedWord) {
    return timedEnd[timedWord];
  }

  public double get(int timedWord, Detail detail) {
    return details[timedWord * DETAILS + detail.ordinal()];
  }

  public void set(int timedWord, Detail detail, double value) {
    details[timedWord * DETAILS + detail.ordinal()] = value;
  }

  private void extendTextIfImplied() {
    int last = size - 1;
    boolean first = firstTimed[last] == timed;
    if (first && textStart[last] == textEnd[last]) {
      textStart[last] = timedStart[timed];
    }
    if (textStart[last] == timedStart[firstTimed[last]]) {
      textEnd[last] = timedEnd[timed];
    }
  }

  private boolean refuses(boolean full, CharSequence text) {
    overflowed |= full || text.length() > Limits.CHARACTERS - chars.length();
    return overflowed;
  }

  private void grow() {
    textStart = Capacity.ensure(textStart, size + 1);
    textEnd = Capacity.ensure(textEnd, size + 1);
    scores = Capacity.ensure(scores, size + 1);
    confidences = Capacity.ensure(confidences, size + 1);
    firstTimed = Capacity.ensure(firstTimed, size + 1);
  }
}
