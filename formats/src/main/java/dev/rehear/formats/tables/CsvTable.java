package dev.rehear.formats.tables;

import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.TypedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A table in a text file, whose separator is known only once its header has been found. */
public final class CsvTable {
  private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');

  /** The first line that tells Excel the separator. */
  private static final Pattern DECLARATION =
      Pattern.compile("(?i)\"?sep=([^\"\\n])\"?[\\t;,| ]*+\\n");

  /**
   * One row that is not empty.
   *
   * @param cells each in its plain spelling
   * @param location where it begins
   */
  public record Row(List<String> cells, Location location) {
    /** A cell, or {@code ""} past the row's end. */
    public String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    /** The cells that are not empty. */
    List<String> filled() {
      return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }
  }

  /**
   * The rows under one separator.
   *
   * @param titles those above the header
   * @param header the one that names the columns
   * @param rows those below it
   */
  public record Headed(List<Row> titles, Row header, List<Row> rows) {}

  private final String file;
  private final String text;
  private final List<Character> separators;
  private final boolean declared;

  private CsvTable(String file, String whole) {
    Matcher declaration = DECLARATION.matcher(whole);
    this.file = file;
    declared = declaration.lookingAt();
    text = declared ? whole.substring(declaration.end() - 1) : whole;
    separators = declared ? List.of(declaration.group(1).charAt(0)) : SEPARATORS;
  }

  public static CsvTable read(Path file) throws IOException {
    return new CsvTable(file.toString(), TypedText.read(file));
  }

  /** The separator that the first line declares, if it does. */
  Optional<Character> declaredSeparator() {
    return declared ? Optional.of(separators.get(0)) : Optional.empty();
  }

  /** The table under the separator that shows the widest header within so many rows. */
  public Optional<Headed> withHeader(int within, Function<List<Row>, Optional<Row>> finder)
      throws InputException {
    Row found = null;
    char best = separators.get(0);
    for (char separator : separators) {
      Optional<Row> header = finder.apply(firstRows(separator, within));
      if (header.isPresent()
          && (found == null || header.get().cells().size() > found.cells().size())) {
        found = header.get();
        best = separator;
      }
    }
    if (found == null) {
      return Optional.empty();
    }
    List<Row> rows = rows(best);
    int at = rows.indexOf(found);
    return Optional.of(new Headed(rows.subList(0, at), found, rows.subList(at + 1, rows.size())));
  }

  /** All the rows under one separator. */
  List<Row> rows(char separator) throws InputException {
    List<Row> rows = new ArrayList<>();
    Optional<Location> broken = parse(separator, Integer.MAX_VALUE, rows);
    if (broken.isPresent()) {
      throw broken.get().error("a quote opens in this row and is never closed");
    }
    return rows;
  }

  /** Each line as a row of one cell, whatever it holds. */
  List<Row> lines() {
    List<Row> rows = new ArrayList<>();
    long number = 0;
    for (String line : text.lines().toList()) {
      add(List.of(TypedText.plain(line)), ++number, rows);
    }
    return rows;
  }

  /** The first rows, as far as they can be read under this separator. */
  List<Row> firstRows(char separator, int most) {
    List<Row> rows = new ArrayList<>();
    parse(separator, most, rows);
    return rows;
  }

  /** Returns the place of a row that never ends, if there is one. */
  private Optional<Location> parse(char separator, int most, List<Row> rows) {
    CSVFormat format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .get();
    long line = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      Iterator<CSVRecord> records = parser.iterator();
      while (rows.size() < most && records.hasNext()) {
        add(records.next().stream().map(TypedText::plain).toList(), line, rows);
        line = parser.getCurrentLineNumber() + 1;
      }
      return Optional.empty();
    } catch (IOException | UncheckedIOException e) {
      return Optional.of(new Location(file, line));
    }
  }

  private void add(List<String> cells, long line, List<Row> rows) {
    // A table that was copied from a chat or a web page comes between Markdown's fences.
    if (!cells.stream().allMatch(cell -> cell.isEmpty() || cell.startsWith("```"))) {
      rows.add(new Row(cells, new Location(file, line)));
    }
  }
}
