package dev.rehear.training.grammar;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.training.language.Language;
import dev.rehear.training.language.Sections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The words that a language's built-in types read as other words, or pass over. */
final class Aliases {
  private Aliases() {}

  /** Each such word, with the words that it stands for. */
  static Map<String, List<String>> of(Locale locale) {
    Sections file = Language.of(locale).sections("aliases.txt");
    Map<String, List<String>> aliases = new HashMap<>();
    Tokenizer.CURRENT
        .split(String.join(" ", file.words("hesitations")))
        .forEach(word -> aliases.put(word, List.of()));
    for (List<String> line : file.fields("other spellings")) {
      List<String> meaning = Tokenizer.CURRENT.split(line.get(0));
      line.subList(1, line.size()).forEach(word -> aliases.put(word, meaning));
    }
    List<List<String>> joined = file.fields("joined");
    for (int line = 0; line + 1 < joined.size(); line += 2) {
      for (String first : joined.get(line)) {
        for (String second : joined.get(line + 1)) {
          aliases.put(
              first + second, List.of(aliases.getOrDefault(first, List.of(first)).get(0), second));
        }
      }
    }
    return aliases;
  }
}
