package dev.rehear.formats.decoders;

import dev.rehear.formats.FormatException;
import dev.rehear.formats.RecognizerOptions;
import dev.rehear.formats.io.Lines;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads Kaldi's text output: n-best tables with their costs, lattices, and symbol tables. */
public final class Kaldi {
  static final String NAME = "kaldi";

  /** The weight of acoustic costs for most models; chain models need 1. */
  private static final double USUAL_SCALE = 0.1;

  private static final String TABLE_NAME = "words.txt";
  private static final Pattern FIRST_SYMBOL = Pattern.compile("<\\S+>\\s++0");
  private static final Pattern STATE = Pattern.compile("\\d++(\\s++\\d++\\s.*|\\s++\\S*,\\S*)?");

  /**
   * A line that is not blank.
   *
   * @param continues whether another line follows, which the cursor is then on
   */
  record Head(String text, long line, boolean continues) {
    static @Nullable Head read(Lines lines) throws IOException {
      while (Columns.advance(lines)) {
        String text = lines.text().strip();
        if (!text.isEmpty()) {
          return new Head(text, lines.number(), lines.advance());
        }
      }
      return null;
    }

    /** A lattice's key stands alone, and is followed by an arc, a final state or a blank line. */
    boolean beginsLattice(Lines lines) {
      String next = continues ? Columns.peek(lines) : "?";
      return Columns.split(text).size() == 1
          ? next.isEmpty() || STATE.matcher(next).matches()
          : next.contains(",") && STATE.matcher(next).matches();
    }
  }

  private final RecognizerOptions options;
  private final KaldiLists lists;
  private final List<Path> tables = new ArrayList<>();
  private final Map<Path, KaldiWords> loaded = new HashMap<>();

  private Kaldi(RecognizerOptions options) {
    this.options = options;
    this.lists = new KaldiLists(options);
  }

  /** The turns of a stream. Lattices are given one by one, and lists when the stream has ended. */
  public static TurnSource turns(NamedInput input, RecognizerOptions options) {
    return new Parts(List.of(() -> new Kaldi(options).read(input)));
  }

  /** The turns of several files: those of the n-best tables, and then those of the lattices. */
  public static TurnSource turns(List<Path> files, RecognizerOptions options) throws IOException {
    return new Kaldi(options).read(files);
  }

  /** A natural log, higher is better. */
  static double score(RecognizerOptions options, double graphCost, double acousticCost) {
    double scale = Double.isNaN(options.acousticScale()) ? USUAL_SCALE : options.acousticScale();
    return 0 - (graphCost + scale * acousticCost);
  }

  private TurnSource read(NamedInput input) throws IOException {
    KaldiWords words = wordsFor(input.path());
    Lines lines = new Lines(input);
    Head head = Head.read(lines);
    if (head != null && head.beginsLattice(lines)) {
      return new KaldiLattices(input.name(), lines, head, words, options);
    }
    if (head != null) {
      lists.add(input.name(), "", lines, head, words);
    }
    return listed();
  }

  private TurnSource read(List<Path> files) throws IOException {
    List<Path> named =
        Stream.of(options.words(), options.lmCosts(), options.acousticCosts())
            .filter(Objects::nonNull)
            .map(Parts::identity)
            .toList();
    List<Path> others = new ArrayList<>();
    for (Path file : Parts.distinct(files, null)) {
      if (!named.contains(Parts.identity(file))) {
        (isTable(file) ? tables : others).add(file);
      }
    }
    if (others.isEmpty() && !tables.isEmpty()) {
      throw new FormatException(
          tables.get(0).toString(), "this is a symbol table; give the lattices or lists with it");
    }
    List<Parts.Part> parts = new ArrayList<>(List.of(this::listed));
    for (Path file : others) {
      if (!addList(file, String.valueOf(file.getFileName()))) {
        parts.add(() -> Parts.ofFile(file, this::lattices));
      }
    }
    return new Parts(parts);
  }

  private TurnSource lattices(NamedInput input) throws IOException {
    Lines lines = new Lines(input);
    return new KaldiLattices(
        input.name(), lines, Head.read(lines), wordsFor(input.path()), options);
  }

  /** Reads a file as a table of an n-best list, unless it holds lattices. */
  private boolean addList(Path file, String name) throws IOException {
    try (NamedInput input = NamedInput.open(file)) {
      Lines lines = new Lines(input);
      Head head = Head.read(lines);
      if (head != null && head.beginsLattice(lines)) {
        return false;
      }
      if (head != null) {
        lists.add(input.name(), name, lines, head, wordsFor(file));
      }
      return true;
    }
  }

  private TurnSource listed() throws IOException {
    if (options.lmCosts() != null) {
      addList(options.lmCosts(), "lm_cost");
    }
    if (options.acousticCosts() != null) {
      addList(options.acousticCosts(), "ac_cost");
    }
    return Parts.of(lists.records());
  }

  /** Of the tables that were given, or else that lie beside it, the one named most like a file. */
  private KaldiWords wordsFor(@Nullable Path file) throws IOException {
    Path table = options.words();
    if (table == null && file != null) {
      List<Path> choice = tables.isEmpty() ? tablesBeside(file) : tables;
      table = choice.stream().max(Comparator.comparingInt(one -> likeness(one, file))).orElse(null);
    }
    if (table != null && !loaded.containsKey(table)) {
      loaded.put(table, KaldiWords.read(table));
    }
    return loaded.getOrDefault(table, KaldiWords.NONE);
  }

  /** For {@code dev-lat.txt}: {@code words.txt} and {@code dev-words.txt}, if they are tables. */
  private static List<Path> tablesBeside(Path file) throws IOException {
    String name = String.valueOf(file.getFileName());
    List<Path> found = new ArrayList<>();
    for (int end = 0; end < name.length(); end++) {
      if (end == 0 || !Character.isLetterOrDigit(name.charAt(end - 1))) {
        Path sibling = file.resolveSibling(name.substring(0, end) + TABLE_NAME);
        if (Files.isRegularFile(sibling) && isTable(sibling)) {
          found.add(sibling);
        }
      }
    }
    return found;
  }

  private static boolean isTable(Path file) throws IOException {
    try (NamedInput input = NamedInput.open(file)) {
      Lines lines = new Lines(input);
      return Columns.advance(lines) && FIRST_SYMBOL.matcher(Columns.peek(lines)).matches();
    }
  }

  private static int likeness(Path one, Path other) {
    return Arrays.mismatch(one.toString().toCharArray(), other.toString().toCharArray());
  }
}
