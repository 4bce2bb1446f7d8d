package dev.rehear.formats.decoders;

import dev.rehear.formats.io.FileNames;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnOrFault;
import dev.rehear.formats.io.TurnSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads Kaldi's text output: n-best tables with their costs, lattices, and symbol tables. */
public final class Kaldi {
  static final String NAME = "kaldi";

  /** The weight of acoustic costs for most models; chain models need 1. */
  private static final double USUAL_SCALE = 0.1;

  private final DecoderOptions options;
  private final KaldiLists lists;
  private final List<Path> tables = new ArrayList<>();
  private final Map<Path, KaldiWords> loaded = new HashMap<>();

  private Kaldi(DecoderOptions options) {
    this.options = options;
    this.lists = new KaldiLists(options);
  }

  /** The turns of a stream. Lattices are given one by one, and lists when the stream has ended. */
  public static TurnSource turns(NamedInput input, DecoderOptions options) {
    return Concatenation.deferred(() -> new Kaldi(options).read(input));
  }

  /** The turns of several files: those of the n-best tables, and then those of the lattices. */
  public static TurnSource turns(List<Path> files, DecoderOptions options) throws IOException {
    return new Kaldi(options).read(files);
  }

  /** A natural log, higher is better. */
  static double score(DecoderOptions options, double graphCost, double acousticCost) {
    double scale = Double.isNaN(options.acousticScale()) ? USUAL_SCALE : options.acousticScale();
    return 0 - (graphCost + scale * acousticCost);
  }

  private TurnSource read(NamedInput input) throws IOException {
    KaldiWords words = wordsFor(input.path());
    LineReader lines = new LineReader(input);
    if (KaldiLattices.begin(lines)) {
      return new KaldiLattices(lines, words, options);
    }
    lists.add(lines, "", words);
    return new Concatenation().add(this::listed);
  }

  private TurnSource read(List<Path> files) throws IOException {
    List<Path> named =
        Stream.of(options.words(), options.lmCosts(), options.acousticCosts())
            .filter(Objects::nonNull)
            .map(FileNames::absolute)
            .toList();
    List<Path> others = new ArrayList<>();
    for (Path file : FileNames.distinct(files)) {
      if (!named.contains(FileNames.absolute(file))) {
        (KaldiWords.isTable(file) ? tables : others).add(file);
      }
    }
    if (others.isEmpty() && !tables.isEmpty()) {
      throw new InputException(
          tables.get(0).toString(), "this is a symbol table; give the lattices or lists with it");
    }
    List<Path> lattices = new ArrayList<>();
    for (Path file : others) {
      if (!addList(file, FileNames.of(file))) {
        lattices.add(file);
      }
    }
    // One job of a split run may have no utterances, but not all of them.
    if (!others.isEmpty() && lattices.isEmpty() && lists.isEmpty()) {
      throw new InputException(others.get(0).toString(), "the file is empty");
    }
    Concatenation turns = new Concatenation().add(this::listed);
    for (Path file : lattices) {
      turns.add(file, input -> new KaldiLattices(new LineReader(input), wordsFor(file), options));
    }
    return turns;
  }

  /** Reads a file as a table of an n-best list, or returns false if it holds lattices. */
  private boolean addList(Path file, String name) throws IOException {
    try (NamedInput input = NamedInput.open(file)) {
      LineReader lines = new LineReader(input);
      if (KaldiLattices.begin(lines)) {
        return false;
      }
      lists.add(lines, name, wordsFor(file));
      return true;
    }
  }

  private List<TurnOrFault> listed() throws IOException {
    if (options.lmCosts() != null) {
      addList(options.lmCosts(), "lm_cost");
    }
    if (options.acousticCosts() != null) {
      addList(options.acousticCosts(), "ac_cost");
    }
    return lists.records();
  }

  /** Of the tables that were given, or else that lie beside it, the one named most like a file. */
  private KaldiWords wordsFor(@Nullable Path file) throws IOException {
    Path table = options.words();
    if (table == null && file != null) {
      List<Path> choice = tables.isEmpty() ? KaldiWords.tablesBeside(file) : tables;
      table =
          choice.stream().max(Comparator.comparingInt(one -> commonPrefix(one, file))).orElse(null);
    }
    if (table != null && !loaded.containsKey(table)) {
      loaded.put(table, KaldiWords.read(table));
    }
    return loaded.getOrDefault(table, KaldiWords.NONE);
  }

  private static int commonPrefix(Path one, Path other) {
    return Arrays.mismatch(one.toString().toCharArray(), other.toString().toCharArray());
  }
}
