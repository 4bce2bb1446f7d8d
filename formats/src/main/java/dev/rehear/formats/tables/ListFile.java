package dev.rehear.formats.tables;

import dev.rehear.formats.io.FileNames;
import dev.rehear.formats.io.TypedText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file with one value on each line: plain text, or one column as a spreadsheet saves it. */
public final class ListFile {
  private static final Pattern TABLE_NAME = Pattern.compile("(?i)\\.(?:csv|(tsv))(?:\\.gz)?$");

  private ListFile() {}

  /** The values in their plain spelling, without the empty ones. */
  public static List<String> read(Path file) throws IOException {
    Matcher table = TABLE_NAME.matcher(FileNames.of(file));
    if (table.find()) {
      return column(file, table.group(1) == null ? ',' : '\t');
    }
    return TypedText.read(file)
        .lines()
        .map(TypedText::plain)
        .filter(line -> !line.isEmpty())
        .toList();
  }

  private static List<String> column(Path file, char separator) throws IOException {
    List<String> values = new ArrayList<>();
    for (CsvTable.Row row : CsvTable.rows(file, separator)) {
      List<String> cells = row.cells().stream().filter(cell -> !cell.isEmpty()).toList();
      if (cells.size() > 1) {
        throw row.location()
            .error("a list has one column; put quotes around a value that holds the separator");
      }
      values.addAll(cells);
    }
    return values;
  }
}
