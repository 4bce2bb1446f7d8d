package dev.rehear.training.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Optional;

/**
 * The files in one language's folder. Any of them may be missing, and no other language's stands in
 * for it.
 *
 * @param code the folder's name, such as {@code en}
 */
public record Language(String code) {
  /** The language of a locale, whatever its region. */
  public static Language of(Locale locale) {
    return new Language(locale.getLanguage());
  }

  /** The text of a file, if the language has it. */
  public Optional<String> text(String file) {
    try (InputStream in = Language.class.getResourceAsStream(code + "/" + file)) {
      return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The sections of a file; none if the language lacks it. */
  public Sections sections(String file) {
    return Sections.parse(text(file).orElse(""));
  }

  /** Whether the folder holds whole built-in types, so that nothing is taken from CLDR. */
  public boolean hasOwnTypes() {
    return text("types.gram").isPresent();
  }

  /** How the language sounds and is spelled out. */
  public Sections spelling() {
    return sections("spelling.txt");
  }
}
