package dev.rehear.features.vectors;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Words;
import java.util.List;

/**
 * Numbers the pieces of a WordPiece vocabulary, and cuts a word into them, longest first. It keeps
 * only their hashes. Immutable.
 */
public final class WordPieces {
  /** Opens a piece that continues a word, as in {@code ##ing}. */
  public static final String CONTINUATION = "##";

  /** The most pieces that a word is cut into. Later ones would add time and no meaning. */
  public static final int MOST = 8;

  /** A vocabulary in which no word has a piece. */
  public static final WordPieces NONE = of(List.of());

  private static final int LONGEST_PIECE = 24;
  private static final long AT_START = 0x2545F4914F6CDD1DL;
  private static final long WITHIN = 0x5851F42D4C957F2DL;

  private final KeyIndex keys;

  private WordPieces(KeyIndex keys) {
    this.keys = keys;
  }

  /** Numbers distinct pieces in the order given. */
  public static WordPieces of(List<String> pieces) {
    return new WordPieces(new KeyIndex(pieces.stream().mapToLong(WordPieces::key).toArray()));
  }

  public static WordPieces read(ModelInput in) {
    return new WordPieces(KeyIndex.read(in));
  }

  public void write(ModelOutput out) {
    keys.write(out);
  }

  public int size() {
    return keys.size();
  }

  /** The piece that is the whole word, or -1. Allocates nothing. */
  public int whole(Words words, int word) {
    char[] chars = words.chars(word);
    long key = AT_START;
    for (int at = words.start(word); at < words.end(word); at++) {
      key = extend(key, chars[at]);
    }
    return keys.indexOf(key);
  }

  /** The longest piece that the word starts with, or -1. Allocates nothing. */
  public int first(Words words, int word) {
    return (int) longest(words.chars(word), words.start(word), words.end(word), AT_START);
  }

  /**
   * Puts up to {@link #MOST} pieces of a word into an array, and returns their number. A character
   * that starts no piece is passed over. Allocates nothing.
   */
  public int split(Words words, int word, int[] pieces) {
    pieces[0] = whole(words, word);
    if (pieces[0] >= 0) {
      return 1;
    }
    char[] chars = words.chars(word);
    int start = words.start(word);
    int end = Math.min(words.end(word), start + MOST * LONGEST_PIECE);
    int count = 0;
    for (int at = start; at < end && count < MOST; ) {
      long found = longest(chars, at, end, at == start ? AT_START : WITHIN);
      pieces[count] = (int) found;
      count += found < 0 ? 0 : 1;
      at = found < 0 ? at + 1 : (int) (found >>> Integer.SIZE);
    }
    return count;
  }

  /** Where the longest piece from here ends, above that piece's number; or -1. */
  private long longest(char[] chars, int from, int to, long seed) {
    long found = -1;
    long key = seed;
    for (int at = from; at < Math.min(to, from + LONGEST_PIECE); at++) {
      key = extend(key, chars[at]);
      int piece = keys.indexOf(key);
      found = piece < 0 ? found : (at + 1L) << Integer.SIZE | piece;
    }
    return found;
  }

  private static long key(String piece) {
    boolean continues = piece.startsWith(CONTINUATION);
    long key = continues ? WITHIN : AT_START;
    for (int i = continues ? CONTINUATION.length() : 0; i < piece.length(); i++) {
      key = extend(key, piece.charAt(i));
    }
    return key;
  }

  private static long extend(long key, char c) {
    return Long.rotateLeft((key ^ c) * 0x9E3779B97F4A7C15L, 29);
  }
}
