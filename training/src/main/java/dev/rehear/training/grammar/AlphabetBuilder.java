package dev.rehear.training.grammar;

import dev.rehear.features.text.Words;
import dev.rehear.features.values.grammar.Alphabet;
import dev.rehear.training.grammar.EdgeLabel.Read;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a grammar's tokens into the symbols that a recognizer's words will give. */
final class AlphabetBuilder {
  private final Numbering<String> known = new Numbering<>();
  private final Map<String, List<Read>> spellings = new HashMap<>();

  List<Read> symbols(String token) {
    return spellings.computeIfAbsent(token, this::spell);
  }

  Alphabet build() {
    return Alphabet.of(known.items());
  }

  private List<Read> spell(String token) {
    // "~5" and "~:" are a figure and a sign that follow a figure with no space between.
    int joined =
        token.matches("~.") ? Alphabet.ofCharacter(token.charAt(1), '0') : Alphabet.UNKNOWN;
    if (joined != Alphabet.UNKNOWN) {
      return List.of(new Read(joined));
    }
    List<Read> symbols = new ArrayList<>();
    Words words = Words.of(token);
    for (int word = 0; word < words.size(); word++) {
      if (Alphabet.isInPieces(words, word)) {
        addPieces(words.text(word).toCharArray(), symbols);
      } else {
        symbols.add(word(words.text(word)));
      }
    }
    return symbols;
  }

  private void addPieces(char[] chars, List<Read> symbols) {
    int at = 0;
    while (at < chars.length) {
      int end = Alphabet.endOfLetters(chars, at, chars.length);
      symbols.add(
          end > at
              ? word(new String(chars, at, end - at))
              : new Read(Alphabet.ofCharacter(chars[at], at > 0 ? chars[at - 1] : ' ')));
      at = Math.max(end, at + 1);
    }
  }

  private Read word(String text) {
    return new Read(Alphabet.FIRST_WORD + known.of(text));
  }
}
