package dev.rehear.training.classifier;

import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.ngrams.NgramIndex;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Words;
import dev.rehear.features.vectors.LetterRuns;
import dev.rehear.features.vectors.SubwordIndex;
import dev.rehear.features.vectors.WordPieces;
import dev.rehear.training.corpus.Privacy;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.vectors.WordTable;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;

/**
 * What each input of the classifier is made of: some pieces, whose vectors add up, and some parts
 * that have weights of their own. A word's parts are itself and its runs of letters.
 *
 * <p>Only words of the vocabulary give runs, so the classifier keeps nothing of a private one.
 */
final class InputSpace {
  // How much each kind of part counts beside a word's vector, whose length is about 0.7 before
  // that. More for a part trusts the examples' own wording, and less the table.
  private static final float VECTOR = 1.3f;
  private static final float WORD = 0.25f;
  private static final float RUN = 0.15f;
  private static final float PAIR = 0.25f;
  private static final float VALUE = 0.6f;
  private static final float PROMPT = 0.5f;

  /** Where there is a table, it knows most of what runs of letters would tell. */
  private static final float RUN_BESIDE_TABLE = 0.1f;

  // How far a word's vector shrinks as it gets commoner. More loses words such as "not".
  private static final double RARITY_POWER = 0.3;
  private static final double LEAST_RARITY = 0.1;

  /** The commonest runs are kept: size against rare endings. */
  private static final int MOST_RUNS = 24_000;

  private static final int[] NOTHING = {};

  private final WordTable table;
  private final Lexicon lexicon;
  private final Privacy privacy;
  private final int[][] piecesOfToken;
  private final long[][] runsOfToken;

  /** How often the transcripts have each token, and how many of those there are. */
  private final int[] uses;

  private int sentences;
  private final Long2IntOpenHashMap runCounts = new Long2IntOpenHashMap();
  private final BitSet heardPieces = new BitSet();
  private final SubwordIndex index;
  private final int[][] parts;
  private final Int2ObjectMap<IntList> tokensOfRun = new Int2ObjectOpenHashMap<>();
  private final BitSet marks = new BitSet();
  private final Long2IntOpenHashMap markCounts = new Long2IntOpenHashMap();

  InputSpace(TrainingCorpus corpus, NgramIndex ngrams, WordTable table) {
    this.table = table;
    lexicon = corpus.lexicon();
    privacy = corpus.privacy();
    piecesOfToken = new int[lexicon.tokens()][];
    runsOfToken = new long[lexicon.tokens()][];
    uses = new int[lexicon.tokens()];
    Evidence evidence = new Evidence(lexicon);
    for (int fold = 0; fold < TrainingCorpus.FOLDS; fold++) {
      corpus.read(fold, evidence, example -> note(evidence, !example.sample().isMadeUp()));
      corpus.readTranscripts(
          fold,
          evidence,
          example -> {
            note(evidence, true);
            count(evidence);
          });
    }
    runCounts.putAll(markCounts);
    index = new SubwordIndex(ngrams, table.pieces(), commonestRuns(), !markCounts.isEmpty());
    markCounts.keySet().longStream().mapToInt(index::run).filter(id -> id >= 0).forEach(marks::set);
    parts = new int[index.size()][];
    Arrays.setAll(parts, this::findParts);
    for (int token = 0; token < lexicon.tokens(); token++) {
      for (int part : parts[token]) {
        if (part != token) {
          tokensOfRun.computeIfAbsent(part, run -> new IntArrayList()).add(token);
        }
      }
    }
  }

  SubwordIndex index() {
    return index;
  }

  /** Whether an input is a piece that no list of the corpus has, and so no held-out turn needs. */
  boolean isUnheardPiece(int input) {
    return isPiece(input) && !heardPieces.get(input - index.firstPiece());
  }

  /** Whether an input stands for letters of a word outside the vocabulary. */
  boolean isOfUnknownWord(int input) {
    return input >= index.firstPiece() && !marks.get(input);
  }

  /** Adds a multiple of an input's vector to a sum, and returns whether it has a vector. */
  boolean addVector(int input, float factor, float[] sum) {
    if (isPiece(input)) {
      table.add(input - index.firstPiece(), VECTOR * factor, sum);
      return true;
    }
    if (isWord(input)) {
      for (int piece : piecesOfToken[input]) {
        table.add(piece, VECTOR * factor * rarity(input), sum);
      }
      return piecesOfToken[input].length > 0;
    }
    // Each word shares its vector among its runs, so those of a misspelling add up to most of it.
    IntList tokens = tokensOfRun.getOrDefault(input, IntList.of());
    boolean hasVector = false;
    for (int token : tokens) {
      hasVector |= addVector(token, factor / tokens.size() / runsOfToken[token].length, sum);
    }
    return hasVector;
  }

  /** A word that many of the domain's sentences have says less here than the table supposes. */
  private float rarity(int token) {
    double share = (uses[token] + 1.0) / (sentences + 2);
    return (float)
        Math.pow(Math.max(LEAST_RARITY, Math.log(share) / -Math.log(sentences + 2)), RARITY_POWER);
  }

  /** The inputs whose own weights this one takes. */
  int[] parts(int input) {
    return parts[input];
  }

  /** What a part's own weights are multiplied by. */
  float scale(int part) {
    if (part >= index.firstRun()) {
      return marks.get(part) ? WORD : table.texts().isEmpty() ? RUN : RUN_BESIDE_TABLE;
    }
    if (part < lexicon.tokens()) {
      return isWord(part) ? WORD : VALUE;
    }
    return part < index.ngrams().prompt(-1) ? PAIR : PROMPT;
  }

  private boolean isPiece(int input) {
    return input >= index.firstPiece() && input < index.firstRun();
  }

  private boolean isWord(int input) {
    return input < piecesOfToken.length && piecesOfToken[input] != null;
  }

  private int[] findParts(int input) {
    if (isPiece(input) || input == Lexicon.UNKNOWN || input == index.ngrams().unknownBigram()) {
      return NOTHING;
    }
    long[] runs = isWord(input) ? runsOfToken[input] : new long[0];
    int[] found = Arrays.stream(runs).mapToInt(index::run).filter(id -> id >= 0).toArray();
    found = Arrays.copyOf(found, found.length + 1);
    found[found.length - 1] = input;
    return found;
  }

  private void note(Evidence evidence, boolean reallySaid) {
    Words words = evidence.words();
    int[] pieces = new int[WordPieces.MOST];
    long[] keys = new long[LetterRuns.MOST];
    for (int w = 0; w < words.size(); w++) {
      int token = evidence.sentences().wordToken(w);
      if (token == Lexicon.UNKNOWN) {
        Arrays.stream(pieces, 0, table.pieces().split(words, w, pieces)).forEach(heardPieces::set);
        continue;
      }
      if (piecesOfToken[token] == null) {
        piecesOfToken[token] = Arrays.copyOf(pieces, table.pieces().split(words, w, pieces));
        runsOfToken[token] = Arrays.copyOf(keys, LetterRuns.within(words, w, keys));
        Arrays.stream(runsOfToken[token]).forEach(key -> runCounts.addTo(key, 1));
      }
      if (reallySaid) {
        noteMarks(evidence, w);
      }
    }
  }

  private void count(Evidence evidence) {
    sentences++;
    for (int w = 0; w < evidence.words().size(); w++) {
      uses[evidence.sentences().wordToken(w)]++;
    }
  }

  private void noteMarks(Evidence evidence, int word) {
    Words words = evidence.words();
    if (LetterRuns.accented(words, word) != LetterRuns.NONE) {
      markCounts.addTo(LetterRuns.accented(words, word), 1);
    }
    if (LetterRuns.across(words, word) != LetterRuns.NONE
        && evidence.sentences().wordToken(word + 1) != Lexicon.UNKNOWN
        && evidence.sentences().wordToken(word + 2) != Lexicon.UNKNOWN
        && privacy.allows(words, word, word + 3)) {
      markCounts.addTo(LetterRuns.across(words, word), 1);
    }
  }

  private KeyIndex commonestRuns() {
    return new KeyIndex(
        runCounts
            .keySet()
            .longStream()
            .sorted()
            .boxed()
            .sorted(Comparator.comparingInt(key -> -runCounts.get(key.longValue())))
            .limit(MOST_RUNS)
            .mapToLong(Long::longValue)
            .toArray());
  }
}
