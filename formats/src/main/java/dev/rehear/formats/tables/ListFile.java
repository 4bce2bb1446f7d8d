package dev.rehear.formats.tables;

import dev.rehear.formats.io.FileNames;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.tables.CsvTable.Headed;
import dev.rehear.formats.tables.CsvTable.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * A type's values in a file: one on each line, or a table as a spreadsheet saves it.
 *
 * @param values in their plain spelling, without the empty ones
 * @param synonyms by value
 */
public record ListFile(List<String> values, Map<String, List<String>> synonyms) {
  /** More would allow longer titles, and take more real values for a header. */
  private static final int ROWS_TO_HEADER = 3;

  /** How many rows show the separator of a file that has no header. */
  private static final int ROWS_TO_JUDGE = 100;

  private static final Pattern TABLE_NAME = Pattern.compile("(?i)\\.[ct]sv(\\.gz)?$");

  /** Reads the list of a type, and tells {@code notes} what it passes over. */
  public static ListFile read(Path file, String type, Consumer<String> notes) throws IOException {
    CsvTable table = CsvTable.read(file);
    ListColumns columns = new ListColumns(type, FileNames.stem(FileNames.of(file)));
    Optional<Headed> headed = table.withHeader(ROWS_TO_HEADER, rows -> columns.header(rows, true));
    if (headed.isPresent() && headed.get().header().cells().size() > 1) {
      Headed wide = headed.get();
      // "Kansas, City" may be a line of a plain list of cities, whose other lines have no comma.
      if (isTable(file, table) || fitsItsRows(wide)) {
        noteSkipped(wide.titles(), wide.header(), notes);
        return columns.read(wide, notes);
      }
    }
    return new ListFile(oneColumn(file, table, columns, notes), Map.of());
  }

  private static boolean isTable(Path file, CsvTable table) {
    return TABLE_NAME.matcher(FileNames.of(file)).find() || table.declaredSeparator().isPresent();
  }

  private static boolean fitsItsRows(Headed table) {
    return table.header().cells().stream().anyMatch(ListColumns::namesSynonyms)
        || table.rows().stream().allMatch(row -> row.cells().size() > 1);
  }

  private static List<String> oneColumn(
      Path file, CsvTable table, ListColumns columns, Consumer<String> notes)
      throws InputException {
    Optional<Character> separator = table.declaredSeparator().or(() -> separator(file, table));
    List<Row> rows = separator.isPresent() ? table.rows(separator.get()) : table.lines();
    List<Row> top = rows.subList(0, Math.min(ROWS_TO_HEADER, rows.size()));
    int first = columns.header(top, separator.isPresent()).map(top::indexOf).orElse(-1) + 1;
    if (first > 0) {
      noteSkipped(rows.subList(0, first - 1), rows.get(first - 1), notes);
    }
    List<String> values = new ArrayList<>();
    for (Row row : rows.subList(first, rows.size())) {
      if (row.filled().size() > 1) {
        throw row.location()
            .error(
                "a list has one column, unless a header names them, such as 'value' and"
                    + " 'synonyms'; put quotes around a value that holds the separator");
      }
      values.add(ListColumns.value(row.filled().get(0), row));
    }
    return values;
  }

  /** Any row shows a table's separator. In plain text only all rows do, and never a comma. */
  private static Optional<Character> separator(Path file, CsvTable table) {
    boolean isTable = isTable(file, table);
    if (isTable && FileNames.of(file).matches("(?is).*\\.tsv(\\.gz)?")) {
      return Optional.of('\t');
    }
    for (char separator : List.of('\t', ';', '|')) {
      List<Row> rows = table.firstRows(separator, ROWS_TO_JUDGE);
      long split = rows.stream().filter(row -> row.cells().size() > 1).count();
      if (split > 0 && (split == rows.size() || (isTable && separator != '|'))) {
        return Optional.of(separator);
      }
    }
    return isTable ? Optional.of(',') : Optional.empty();
  }

  private static void noteSkipped(List<Row> titles, Row header, Consumer<String> notes) {
    titles.forEach(title -> notes.accept(skipped(title, "title")));
    notes.accept(skipped(header, "header"));
  }

  private static String skipped(Row row, String what) {
    String cells = Messages.quote(String.join(", ", row.filled()));
    return Messages.printable(row.location() + ": skipped the " + what + " " + cells);
  }
}
