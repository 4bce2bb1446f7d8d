package dev.rehear.formats.domains;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rehear.Domain;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.Node;
import dev.rehear.formats.io.TypedText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Gathers a JSGF grammar and the files that it imports, so that training needs no file. Nothing is
 * parsed here: a grammar that is named but not found is the compiler's to report, with its line.
 */
final class GrammarFiles {
  private static final int MAX_IMPORTS = 100;

  /** Four bytes for each of the million characters that a grammar may have. */
  private static final int MAX_BYTES = 4_000_000;

  private static final List<String> EXTENSIONS = List.of(".gram", ".jsgf", ".jgram", ".grammar");
  private static final Pattern ENCODING =
      Pattern.compile("#JSGF[ \\t]++[^\\s;]++[ \\t]++([^\\s;]++)");

  /** A rule's name with its grammar's before it, or a comment, in which none counts. */
  private static final Pattern QUALIFIED_RULE =
      Pattern.compile(
          "(?s)//[^\\n]*+|/\\*.*?(?:\\*/|\\z)|\"[^\"\\n]*+\"|< *+([^<>\\s/\\\\]++) *+>");

  private final Path folder;
  private final Map<String, Domain.Grammar> imports = new HashMap<>();

  private GrammarFiles(Path first) {
    folder = first.resolveSibling("");
  }

  /** The grammar in a file. */
  static Domain.Grammar read(Path file) throws IOException {
    return new GrammarFiles(file).withImports(file.toString(), text(file), file);
  }

  /** The grammar under the key {@code jsgf} of a type, with any under {@code imports}. */
  static Domain.Grammar inPlace(Node type, Path domain) throws IOException {
    GrammarFiles files = new GrammarFiles(domain);
    for (Map.Entry<String, Node> given : type.get("imports").fields().entrySet()) {
      Node jsgf = given.getValue();
      files.imports.put(
          given.getKey(), new Domain.Grammar(domain + ":" + jsgf.line(), jsgf.text()));
    }
    return files.withImports(domain + ":" + type.line(), type.get("jsgf").text(), domain);
  }

  private Domain.Grammar withImports(String origin, String jsgf, Path file) throws IOException {
    gather(jsgf, file);
    return new Domain.Grammar(origin, jsgf, imports);
  }

  private void gather(String jsgf, Path importer) throws IOException {
    for (Matcher rule = QUALIFIED_RULE.matcher(jsgf); rule.find(); ) {
      String qualified = rule.group(1) == null ? "" : rule.group(1);
      String name = qualified.substring(0, Math.max(0, qualified.lastIndexOf('.')));
      Optional<Path> file = imports.containsKey(name) ? Optional.empty() : find(name, importer);
      if (file.isPresent()) {
        if (imports.size() >= MAX_IMPORTS) {
          throw new InputException(
              importer.toString(), "a grammar may import " + MAX_IMPORTS + " files at most");
        }
        String text = text(file.get());
        imports.put(name, new Domain.Grammar(file.get().toString(), text));
        gather(text, file.get());
      }
    }
  }

  /** The grammar {@code a.b} is in {@code a/b.gram}, {@code a.b.gram} or {@code b.gram}. */
  private Optional<Path> find(String name, Path importer) {
    if (name.equals("rehear") || !name.matches("[\\p{L}\\p{N}_$-][\\p{L}\\p{N}_$.-]{0,200}")) {
      return Optional.empty();
    }
    return Stream.of(name.replace('.', '/'), name, name.substring(name.lastIndexOf('.') + 1))
        .flatMap(stem -> EXTENSIONS.stream().map(extension -> stem + extension))
        .flatMap(file -> Stream.of(importer.resolveSibling(file), folder.resolve(file)))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  /** UTF-8 text, or else text in the encoding that its header names. */
  private static String text(Path file) throws IOException {
    byte[] bytes;
    try (NamedInput input = NamedInput.open(file)) {
      bytes = input.readNBytes(MAX_BYTES + 1);
    }
    if (bytes.length > MAX_BYTES) {
      throw new InputException(file.toString(), "a grammar may have 1000000 characters at most");
    }
    try {
      // Editors save as UTF-8 and leave the header alone, and no other text passes for UTF-8.
      return TypedText.read(file);
    } catch (InputException notUtf8) {
      Matcher header = ENCODING.matcher(new String(bytes, ISO_8859_1));
      if (!header.lookingAt()) {
        throw notUtf8;
      }
      return decode(bytes, header.group(1), file);
    }
  }

  private static String decode(byte[] bytes, String encoding, Path file) throws InputException {
    try {
      return Charset.forName(encoding).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException | IllegalArgumentException e) {
      throw new InputException(
          file.toString(),
          1,
          "cannot be read in the header's encoding, "
              + Messages.quote(encoding)
              + "; save the file as UTF-8");
    }
  }
}
