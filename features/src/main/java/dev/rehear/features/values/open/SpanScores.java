package dev.rehear.features.values.open;

import static dev.rehear.features.values.open.SpanWeights.WIDTH;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.text.Capacity;
import java.util.Arrays;

/**
 * The summed weights of one hypothesis under one goal. Reusable and not thread-safe.
 *
 * <p>The tags that the goal allows are numbered as <i>slots</i>. The sums lie in blocks, each with
 * {@link SpanWeights#WIDTH} cells for every slot: one block for spans' lengths, one for what may
 * follow each slot, one for the turn, one for each word and one for each familiar phrase. A word
 * outside any span scores 0. The hypotheses of a list share the block of a word that they have in
 * the same surroundings.
 */
public final class SpanScores {
  // The cells of a word's block: where the word stands to the span.
  public static final int INSIDE = 0;
  public static final int FIRST = 1;
  public static final int LAST = 2;
  public static final int BEFORE = 3;
  public static final int WORDS_BEFORE = 3;
  public static final int AFTER = BEFORE + WORDS_BEFORE;
  public static final int WORDS_AFTER = 2;

  // The cells of the other blocks. The first counts for any span.
  public static final int ANY = 0;

  /** In a transition's block, for a span that follows with no word between. */
  public static final int ADJACENT = 1;

  /** In the turn's block, for a span that is the whole hypothesis. */
  public static final int WHOLE = 1;

  /** In the turn's block, for the hypothesis's last span. */
  public static final int FINAL = 2;

  /** Hypotheses of up to this many words are told apart, as the prompt says most about those. */
  private static final int BRIEF = 3;

  private static final int NO_WORD = -1;

  private static final int[] LENGTH_CELLS = {0, 0, 1, 2, 3, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 7};

  /** Spans of this many words or more are not told apart by their length. */
  static final int LONG_SPAN = 17;

  /** How many blocks are remembered, as a power of two. */
  private static final int MEMORY_BITS = 8;

  private final Evidence evidence;
  private final Tags tags;
  private final SpanWeights weights;
  private final Attributes attributes;
  private final long[] keys = new long[Attributes.MOST];
  private final long[] rememberedKeys = new long[1 << MEMORY_BITS];
  private final int[] rememberedBlocks = new int[1 << MEMORY_BITS];
  private long[] cells = new long[0];
  private int[] wordBlocks = new int[0];
  private int[] phraseBlocks = new int[0];
  private int[] firstPhrases = new int[0];
  private int[] phraseEnds = new int[0];
  private int[] slotTags = new int[0];
  private int goal;
  private int blockSize;
  private int used;
  private int emptyBlock;
  private int turnBlock;
  private int size;

  public SpanScores(Evidence evidence, Tags tags, SpanWeights weights) {
    this.evidence = evidence;
    this.tags = tags;
    this.weights = weights;
    attributes = new Attributes(evidence, weights);
  }

  /** Turns to a list under a goal. */
  public void begin(int newGoal) {
    goal = newGoal;
    slotTags = tags.ofGoal(goal);
    blockSize = slots() * WIDTH;
    weights.choose(slotTags);
    Arrays.fill(rememberedBlocks, 0);
    used = transition(start() + 1, 0);
    emptyBlock = sum(0);
  }

  /** Sums the first blocks, which only {@link GoalWeights} reads. */
  void readLengthsAndTransitions() {
    keys[0] = Keys.of(Keys.LENGTHS, 0);
    weights.sum(keys, 1, cells, 0);
    for (int previous = 0; previous <= start(); previous++) {
      keys[0] = Keys.of(Keys.TRANSITIONS, previous == start() ? -1 : slotTags[previous]);
      weights.sum(keys, 1, cells, transition(previous, 0));
    }
  }

  /** Sums the rest, for a hypothesis that has words. */
  public void readHypothesis(int hypothesis) {
    size = evidence.words().limit(hypothesis) - evidence.words().first(hypothesis);
    if (size >= firstPhrases.length) {
      firstPhrases = Capacity.ensure(firstPhrases, size + 1);
      wordBlocks = new int[WORDS_BEFORE + firstPhrases.length + WORDS_AFTER];
    }
    attributes.read(hypothesis);
    turnBlock = block(turnKeys(), NO_WORD);
    Arrays.fill(wordBlocks, 0, WORDS_BEFORE + size + WORDS_AFTER, emptyBlock);
    for (int position = -1; position <= size; position++) {
      wordBlocks[WORDS_BEFORE + position] = block(attributes.inContext(position, keys), position);
    }
    findPhrases();
  }

  /** The number of words. */
  public int size() {
    return size;
  }

  public int slots() {
    return slotTags.length;
  }

  /** Stands in for the previous span's slot while there is no span yet. */
  public int start() {
    return slots();
  }

  public int tag(int slot) {
    return slotTags[slot];
  }

  /** A cell's sum, in {@linkplain Levels#STEP steps}. */
  public int level(int cell) {
    return Levels.get(cells, cell);
  }

  /** All the cells, as {@link Levels}. */
  long[] levels() {
    return cells;
  }

  /** The number of cells in use. */
  public int cells() {
    return used;
  }

  /** The cell for a span of so many words. */
  public int length(int words, int slot) {
    return slot * WIDTH + LENGTH_CELLS[Math.min(words, LONG_SPAN)];
  }

  /** The first cell for a span that is the next after one in the previous slot. */
  public int transition(int previous, int slot) {
    return (1 + previous) * blockSize + slot * WIDTH;
  }

  /** The first cell for a span in this turn. */
  public int turn(int slot) {
    return turnBlock + slot * WIDTH;
  }

  /** The first cell for a span near a word, whose position may lie outside the hypothesis. */
  public int word(int position, int slot) {
    return wordBlocks[WORDS_BEFORE + position] + slot * WIDTH;
  }

  /** The cell for a span that is exactly one of the familiar phrases. */
  public int phrase(int phrase, int slot) {
    return phraseBlocks[phrase] + slot * WIDTH;
  }

  /** The number of familiar phrases that start before a position. */
  public int firstPhrase(int position) {
    return firstPhrases[position];
  }

  public int phraseEnd(int phrase) {
    return phraseEnds[phrase];
  }

  /** Whether training met these very words as a value. */
  boolean isPhrase(int from, int to) {
    for (int phrase = firstPhrases[from]; phrase < firstPhrases[from + 1]; phrase++) {
      if (phraseEnds[phrase] == to) {
        return true;
      }
    }
    return false;
  }

  /** The share of some words that the tagger knows. */
  float knownShare(int from, int to) {
    int known = 0;
    for (int position = from; position < to; position++) {
      known += attributes.has(position, SpanWeights.KNOWN) ? 1 : 0;
    }
    return known / (float) (to - from);
  }

  private int turnKeys() {
    int prompt = evidence.prompt();
    int count = 0;
    keys[count++] = Keys.of(Keys.BIAS, 0);
    keys[count++] = Keys.of(Keys.GOAL, goal);
    keys[count++] = Keys.of(Keys.PROMPT, prompt);
    keys[count++] = Keys.of(Keys.BREVITY, Keys.extend(prompt, Math.min(size, BRIEF + 1)));
    if (prompt >= 0) {
      keys[count++] = Keys.of(Keys.BIAS, 1);
    }
    for (int i = 0; i < evidence.context().prompt().size() && count < keys.length; i++) {
      keys[count++] = Keys.of(Keys.MENTION, evidence.promptConcept(i));
    }
    return count;
  }

  private void findPhrases() {
    int count = 0;
    for (int from = 0; from < size; from++) {
      firstPhrases[from] = count;
      long run = 0;
      boolean goesOn = attributes.has(from, SpanWeights.OPENS_PHRASE);
      for (int to = from + 1; to <= size && goesOn; to++) {
        run = Keys.extend(run, attributes.identity(to - 1));
        keys[0] = Keys.phrase(run);
        if (weights.has(keys[0])) {
          if (count == phraseEnds.length) {
            phraseEnds = Capacity.ensure(phraseEnds, count + 1);
            phraseBlocks = Capacity.ensure(phraseBlocks, count + 1);
          }
          phraseEnds[count] = to;
          phraseBlocks[count++] = block(1, NO_WORD);
        }
        goesOn = weights.has(Keys.phraseStart(run));
      }
    }
    firstPhrases[size] = count;
  }

  /** The block for the first keys, and for those of the word at a position if there is one. */
  private int block(int count, int position) {
    boolean isWord = position >= 0 && position < size;
    long whole = isWord ? attributes.hash(position) : 0;
    for (int i = 0; i < count; i++) {
      whole += keys[i];
    }
    int place = (int) (whole >>> (Long.SIZE - MEMORY_BITS));
    if (rememberedBlocks[place] == 0 || rememberedKeys[place] != whole) {
      rememberedKeys[place] = whole;
      rememberedBlocks[place] = sum(isWord ? attributes.addOwn(position, keys, count) : count);
    }
    return rememberedBlocks[place];
  }

  /** Adds a block with the weights of the first keys, and returns where it starts. */
  private int sum(int count) {
    int block = used;
    used += blockSize;
    if (Levels.longOf(used) > cells.length) {
      cells = Capacity.ensure(cells, Levels.longOf(used));
    }
    weights.sum(keys, count, cells, block);
    return block;
  }
}
