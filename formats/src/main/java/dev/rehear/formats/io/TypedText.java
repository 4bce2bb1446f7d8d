package dev.rehear.formats.io;

import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Text as people type it, in one spelling for all that looks the same. */
public final class TypedText {
  private static final int MAX_FILE_CHARS = 256 << 20;
  private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");

  private TypedText() {}

  /** A whole text file, with LF after each line. */
  public static String read(Path file) throws IOException {
    try (NamedInput input = NamedInput.open(file)) {
      StringBuilder text = new StringBuilder();
      Lines lines = new Lines(input);
      while (lines.advance()) {
        text.append(lines.text()).append('\n');
        if (text.length() > MAX_FILE_CHARS) {
          throw lines.error("the file is longer than the limit of 256 MB");
        }
      }
      return text.toString();
    }
  }

  /** One spelling for typed text that looks the same: composed, with single plain spaces. */
  public static String plain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~' || (c == ' ' && text.startsWith(" ", i + 1))) {
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
        return SPACES.matcher(composed).replaceAll(" ").strip();
      }
    }
    return text.strip();
  }
}
