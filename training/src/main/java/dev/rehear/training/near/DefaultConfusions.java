package dev.rehear.training.near;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.values.near.EditCosts;
import dev.rehear.features.values.near.LetterConfusions;
import dev.rehear.features.values.near.Respelling;
import dev.rehear.features.values.near.SpellingWord;
import dev.rehear.features.values.near.SpellingWord.Role;
import dev.rehear.features.values.near.Symbols;
import dev.rehear.training.language.Sections;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The confusions to expect of any recognizer for a language, before a turn has been seen. */
final class DefaultConfusions {
  private static final double SAID_GAIN = 0.4;
  private static final double SPELLED_GAIN = 0.55;
  private static final double INSERTION = 0.65;
  private static final double GAP = 0.8;
  private static final double DOUBLING = 0.25;

  private DefaultConfusions() {}

  static LetterConfusions of(Sections spelling) {
    return new LetterConfusions(
        Tokenizer.CURRENT,
        said(spelling),
        spelled(spelling),
        spellingWords(spelling),
        respellings(spelling));
  }

  static List<SpellingWord> spellingWords(Sections spelling) {
    List<SpellingWord> words = new ArrayList<>();
    for (List<String> line : spelling.fields("spelling words")) {
      String meaning = line.get(1);
      Role role =
          meaning.equals("=") ? Role.LINK : meaning.contains("*") ? Role.REPEAT : Role.SYMBOLS;
      String symbols = meaning.equals("-") || role == Role.LINK ? "" : meaning;
      for (String heard : line.subList(2, line.size())) {
        words.add(new SpellingWord(heard, role, symbols, cost(line)));
      }
    }
    for (List<String> line : spelling.fields("spelling alphabets")) {
      for (String heard : line) {
        words.add(new SpellingWord(heard, Role.SYMBOLS, heard.substring(0, 1), 0));
      }
    }
    return words;
  }

  static List<Respelling> respellings(Sections spelling) {
    List<Respelling> rules = new ArrayList<>();
    for (List<String> line : spelling.fields("same sound")) {
      List<String> spellings = line.subList(1, line.size());
      for (String heard : spellings) {
        for (String meant : spellings) {
          if (heard.length() >= Respelling.SHORTEST && !heard.equals(meant)) {
            rules.add(new Respelling(heard, meant, cost(line)));
          }
        }
      }
    }
    return rules;
  }

  private static EditCosts said(Sections spelling) {
    byte[] gaps = table(GAP);
    for (int symbol = 0; symbol < Symbols.EDGE; symbol++) {
      gaps[Symbols.pair(symbol, symbol)] = scaled(DOUBLING);
    }
    for (List<String> line : spelling.fields("quiet letters")) {
      for (String field : line.subList(1, line.size())) {
        int quiet = Symbols.classOf(field.charAt(field.length() - 1));
        for (int before = 0; before < Symbols.CLASSES; before++) {
          if (field.length() == 1 || before == Symbols.classOf(field.charAt(0))) {
            lower(gaps, before, quiet, cost(line));
          }
        }
      }
    }
    byte[] substitutions = substitutions(spelling.fields("alike in words"));
    return new EditCosts(substitutions, gaps, gaps, scaled(SAID_GAIN));
  }

  private static EditCosts spelled(Sections spelling) {
    byte[] deletions = table(SPELLED_GAIN + INSERTION);
    for (int symbol = 0; symbol < Symbols.EDGE; symbol++) {
      deletions[Symbols.pair(symbol, symbol)] = scaled(SPELLED_GAIN + DOUBLING);
    }
    byte[] substitutions = substitutions(spelling.fields("alike when spelled"));
    return new EditCosts(substitutions, table(INSERTION), deletions, scaled(SPELLED_GAIN));
  }

  private static byte[] substitutions(List<List<String>> lines) {
    byte[] table = table(1);
    for (List<String> line : lines) {
      for (String group : line.subList(1, line.size())) {
        int[] alike = group.chars().map(c -> Symbols.classOf((char) c)).toArray();
        for (int heard : alike) {
          for (int meant : alike) {
            lower(table, heard, meant, cost(line));
          }
        }
      }
    }
    return table;
  }

  private static void lower(byte[] table, int first, int second, int cost) {
    int at = Symbols.pair(first, second);
    table[at] = (byte) Math.min(table[at], cost);
  }

  private static byte[] table(double distance) {
    byte[] table = new byte[EditCosts.TABLE];
    Arrays.fill(table, scaled(distance));
    return table;
  }

  private static int cost(List<String> line) {
    return scaled(Double.parseDouble(line.get(0)));
  }

  private static byte scaled(double distance) {
    return (byte) Math.round(distance * EditCosts.UNIT);
  }
}
