package dev.rehear.formats.tables;

import dev.rehear.formats.FormatException;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.TypedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A table in a text file. The separator is the one under which a header appears, and whatever
 * stands above the header, such as a title, is left out.
 *
 * @param header the row that names the columns
 * @param rows those below it that are not empty
 */
public record CsvTable(Row header, List<Row> rows) {
  private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');
  private static final int ROWS_ABOVE_HEADER = 50;

  /**
   * One row.
   *
   * @param cells each in its plain spelling
   * @param location where it begins
   */
  public record Row(List<String> cells, Location location) {
    /** A cell, or {@code ""} past the row's end. */
    public String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }
  }

  /** Reads a file, or fails with {@code noHeader} as the cause. */
  public static CsvTable read(Path file, Predicate<List<String>> isHeader, String noHeader)
      throws IOException {
    String text = TypedText.read(file);
    for (char separator : SEPARATORS) {
      List<Row> rows = fromHeader(text, separator, isHeader, file.toString());
      if (!rows.isEmpty()) {
        return new CsvTable(rows.get(0), rows.subList(1, rows.size()));
      }
    }
    throw new FormatException(file.toString(), 1, noHeader);
  }

  /** The rows of a file whose separator is known, from the first on. */
  static List<Row> rows(Path file, char separator) throws IOException {
    return fromHeader(TypedText.read(file), separator, cells -> true, file.toString());
  }

  private static List<Row> fromHeader(
      String text, char separator, Predicate<List<String>> isHeader, String file)
      throws IOException {
    CSVFormat format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .get();
    List<Row> rows = new ArrayList<>();
    long line = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      Iterator<CSVRecord> records = parser.iterator();
      while ((!rows.isEmpty() || line <= ROWS_ABOVE_HEADER) && records.hasNext()) {
        List<String> cells = records.next().stream().map(TypedText::plain).toList();
        if (rows.isEmpty() ? isHeader.test(cells) : isData(cells, rows.get(0))) {
          rows.add(new Row(cells, new Location(file, line)));
        }
        line = parser.getCurrentLineNumber() + 1;
      }
    } catch (UncheckedIOException e) {
      if (!rows.isEmpty()) {
        throw new FormatException(file, line, "a quote opens in this row and is never closed");
      }
    }
    return rows;
  }

  private static boolean isData(List<String> cells, Row header) {
    return !cells.stream().allMatch(String::isEmpty) && !cells.equals(header.cells());
  }
}
