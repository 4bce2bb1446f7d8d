package dev.rehear.training.grammar;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.grammar.Alphabet;
import dev.rehear.features.values.grammar.Compounds;
import dev.rehear.training.grammar.EdgeLabel.Read;
import it.unimi.dsi.fastutil.chars.CharArrayList;
import it.unimi.dsi.fastutil.chars.CharList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Turns a grammar's tokens into the symbols that a recognizer's words will give. */
final class AlphabetBuilder {
  private final Numbering<String> known = new Numbering<>();

  /** The words that may be written together with others, which a grammar marks as "~hundert". */
  private final SortedSet<String> parts = new TreeSet<>();

  private final SortedSet<String> letters = new TreeSet<>();
  private final Map<String, List<Read>> spellings = new HashMap<>();

  List<Read> symbols(String token) {
    return spellings.computeIfAbsent(token, this::spell);
  }

  /** A user's grammar that reads single letters also reads them run together, as in "AB1234". */
  void noteIfLetter(String token) {
    String folded = String.join(" ", Tokenizer.CURRENT.split(token));
    if (folded.matches("[a-z]")) {
      letters.add(folded);
    }
  }

  /** Adds the aliases that are not words of the grammar, and stand only for such. */
  Alphabet build(Map<String, List<String>> aliases) {
    SortedMap<String, char[]> useful = new TreeMap<>();
    aliases.forEach(
        (alias, meaning) -> {
          if (!known.has(alias) && meaning.stream().allMatch(known::has)) {
            CharList symbols = new CharArrayList();
            meaning.forEach(part -> symbols.add((char) word(part).symbol()));
            useful.put(alias, symbols.toCharArray());
          }
        });
    CharList partSymbols = new CharArrayList();
    parts.forEach(part -> partSymbols.add((char) word(part).symbol()));
    return Alphabet.of(
        known.items(),
        useful,
        new Compounds(List.copyOf(parts), partSymbols.toCharArray()),
        String.join("", letters));
  }

  private List<Read> spell(String token) {
    // "~5" and "~:" are a figure and a sign that follow a figure with no space between.
    int joined =
        token.matches("~.") ? Alphabet.ofCharacter(token.charAt(1), '0') : Alphabet.UNKNOWN;
    if (joined != Alphabet.UNKNOWN) {
      return List.of(new Read(joined));
    }
    // These signs are words only within an e-mail address.
    if (token.matches("@[._+]")) {
      return List.of(word(token.substring(1)));
    }
    if (token.equals(Alphabet.OTHER_WORD)) {
      return List.of(word(token));
    }
    List<Read> symbols = new ArrayList<>();
    Words words = Tokenizer.CURRENT.read(token);
    for (int word = 0; word < words.size(); word++) {
      if (Alphabet.isInPieces(words, word)) {
        addPieces(words.text(word).toCharArray(), symbols);
      } else {
        symbols.add(word(words.text(word)));
        if (token.startsWith("~")) {
          parts.add(words.text(word));
        }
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
