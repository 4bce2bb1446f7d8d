package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Makes a hypothesis's timed words agree with its text. It is the words that are interpreted and
 * the text that is shown, and recognizers cut the former into pieces: " £1" and ",500" are one
 * amount.
 */
final class WordAlignment {
  private static final Pattern SPACES = Pattern.compile("(?U)\\s+");
  private static final Pattern SPACES_AND_PUNCTUATION = Pattern.compile("(?U)[\\s\\p{P}]+");
  private static final String AFTER_A_WORD = ".,?!";

  private final List<String> tokens;
  private final List<Hypothesis.Word> pieces;
  private final List<String> tokenLetters;
  private final List<String> pieceLetters;
  private int token;
  private int piece;

  private WordAlignment(Hypothesis hypothesis) {
    tokens = SPACES.splitAsStream(hypothesis.text()).filter(text -> !text.isEmpty()).toList();
    pieces = hypothesis.words();
    tokenLetters = tokens.stream().map(WordAlignment::letters).toList();
    pieceLetters = pieces.stream().map(word -> letters(word.word())).toList();
  }

  /** The hypothesis with its text's words, or with none if those that it had say something else. */
  static Hypothesis agreeing(Hypothesis hypothesis) {
    if (hypothesis.words().isEmpty()) {
      return hypothesis;
    }
    return new Hypothesis(
        hypothesis.text(),
        hypothesis.score(),
        hypothesis.confidence(),
        new WordAlignment(hypothesis).words());
  }

  /** What must be the same on both sides, since either may lack capitals and punctuation. */
  private static String letters(String text) {
    return SPACES_AND_PUNCTUATION.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
  }

  private List<Hypothesis.Word> words() {
    List<Hypothesis.Word> words = new ArrayList<>();
    if (String.join("", tokenLetters).equals(String.join("", pieceLetters))) {
      while (token < tokens.size() && piece < pieces.size()) {
        int firstToken = token;
        int firstPiece = piece;
        advanceToCommonEnd();
        words.add(word(String.join(" ", tokens.subList(firstToken, token)), firstPiece));
      }
    }
    return words;
  }

  /** Moves on to where both sides end a word, and past punctuation that only one has there. */
  private void advanceToCommonEnd() {
    int lead = tokenLetters.get(token++).length() - pieceLetters.get(piece++).length();
    while (lead != 0) {
      lead += lead < 0 ? tokenLetters.get(token++).length() : -pieceLetters.get(piece++).length();
    }
    while (isPunctuation(tokenLetters, token) != isPunctuation(pieceLetters, piece)) {
      if (isPunctuation(tokenLetters, token)) {
        token++;
      } else {
        piece++;
      }
    }
  }

  private static boolean isPunctuation(List<String> letters, int index) {
    return index < letters.size() && letters.get(index).isEmpty();
  }

  /**
   * The pieces from {@code first} up to the cursor as one word, as sure as their geometric mean.
   */
  private Hypothesis.Word word(String text, int first) {
    Hypothesis.Word start = pieces.get(first);
    if (piece == first + 1) {
      return bare(text).equalsIgnoreCase(bare(start.word()))
          ? start
          : JsonReplies.word(text, start.start(), start.end(), start.confidence());
    }
    double logSum = 0;
    int spoken = 0;
    for (int i = first; i < piece; i++) {
      if (!isPunctuation(pieceLetters, i)) {
        logSum += Math.log(pieces.get(i).confidence());
        spoken++;
      }
    }
    return JsonReplies.word(
        text, start.start(), pieces.get(piece - 1).end(), Math.exp(logSum / spoken));
  }

  private static String bare(String word) {
    int end = word.length();
    while (end > 0 && AFTER_A_WORD.indexOf(word.charAt(end - 1)) >= 0) {
      end--;
    }
    return word.substring(0, end);
  }
}
