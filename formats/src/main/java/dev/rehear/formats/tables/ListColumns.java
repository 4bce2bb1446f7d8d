package dev.rehear.formats.tables;

import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.tables.CsvTable.Headed;
import dev.rehear.formats.tables.CsvTable.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the columns of one type's list mean. */
final class ListColumns {
  private static final Pattern SYNONYMS =
      Pattern.compile("(?i)(synonyms?|alias(es)?|other names?|also known as|aka)[ _-]?\\d*");
  private static final Pattern BETWEEN_SYNONYMS = Pattern.compile("[;,|]");
  private static final Pattern NO_NAME = Pattern.compile("[\\s_()-]+");

  private final Set<String> names = new HashSet<>();

  ListColumns(String type, String fileStem) {
    names.addAll(singulars(type));
    names.addAll(singulars(fileStem));
  }

  /** A name in lower case and without spaces, and what it would be if it were no plural. */
  private static List<String> singulars(String name) {
    String bare = NO_NAME.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    return List.of(
        bare,
        bare.replaceFirst("(?<=..)s$", ""),
        bare.replaceFirst("(?<=[sxzho])es$", ""),
        bare.replaceFirst("(?<=.)ies$", "y"));
  }

  /**
   * The header among a file's first rows: the last that names the list, since a title may too.
   * "Value" may also be one of the plans on offer, so it is no header once values have begun, nor
   * below the first line of plain text.
   */
  Optional<Row> header(List<Row> first, boolean isTable) {
    int found = -1;
    for (int i = 0; i < first.size(); i++) {
      Row row = first.get(i);
      boolean valueCounts = i == 0 || (isTable && (found < 0 || found == i - 1));
      if (valueCounts ? valueColumn(row) >= 0 : row.cells().stream().anyMatch(this::namesList)) {
        found = i;
      }
    }
    return found < 0 ? Optional.empty() : Optional.of(first.get(found));
  }

  /** Whether a cell names the type or its file. */
  private boolean namesList(String cell) {
    return !cell.isEmpty() && !Collections.disjoint(names, singulars(cell));
  }

  static boolean namesSynonyms(String cell) {
    return SYNONYMS.matcher(cell).matches();
  }

  /** The column named after the list comes first, as beside it "value" may be a price. */
  private int valueColumn(Row header) {
    int plain = -1;
    for (int column = 0; column < header.cells().size(); column++) {
      if (namesList(header.cell(column))) {
        return column;
      }
      plain = plain < 0 && singulars(header.cell(column)).contains("value") ? column : plain;
    }
    return plain;
  }

  /** The values and synonyms under a header of several cells. */
  ListFile read(Headed table, Consumer<String> notes) throws InputException {
    Row header = table.header();
    int valueColumn = valueColumn(header);
    List<String> values = new ArrayList<>();
    Map<String, List<String>> synonyms = new LinkedHashMap<>();
    for (Row row : table.rows()) {
      String value = value(row.cell(valueColumn), row);
      List<String> phrases = synonyms(header, row);
      if (!value.isEmpty()) {
        values.add(value);
      } else if (phrases.isEmpty()) {
        notes.accept(Messages.printable(row.location() + ": skipped a row without a value"));
      } else {
        throw row.location().error("the row has synonyms but no value");
      }
      if (!phrases.isEmpty()) {
        synonyms.computeIfAbsent(value, v -> new ArrayList<>()).addAll(phrases);
      }
    }
    IntStream.range(0, header.cells().size())
        .filter(column -> column != valueColumn && !namesSynonyms(title(header, column)))
        .filter(column -> table.rows().stream().anyMatch(row -> !row.cell(column).isEmpty()))
        .forEach(column -> notes.accept(ignored(header, column)));
    return new ListFile(values, synonyms);
  }

  private static List<String> synonyms(Row header, Row row) throws InputException {
    List<String> phrases = new ArrayList<>();
    for (int column = 0; column < row.cells().size(); column++) {
      String cell = row.cell(column);
      if (namesSynonyms(title(header, column))) {
        BETWEEN_SYNONYMS.splitAsStream(cell).map(String::strip).forEach(phrases::add);
      } else if (column >= header.cells().size() && !cell.isEmpty()) {
        throw row.location().error(LabelColumns.TOO_MANY_CELLS);
      }
    }
    phrases.removeIf(String::isEmpty);
    return phrases;
  }

  /** Synonyms run on into the columns to their right that have no title. */
  private static String title(Row header, int column) {
    int titled = Math.min(column, header.cells().size() - 1);
    while (titled > 0 && header.cell(titled).isEmpty()) {
      titled--;
    }
    return header.cell(titled);
  }

  private static String ignored(Row header, int column) {
    String title = header.cell(column);
    return Messages.printable(
        header.location()
            + ": ignored the column "
            + (title.isEmpty() ? Integer.toString(column + 1) : Messages.quote(title))
            + "; if it holds other ways to say a value, name it 'synonyms'");
  }

  /** A cell as a value. A long code that a spreadsheet took for a number has lost its figures. */
  static String value(String cell, Row row) throws InputException {
    if (LabelColumns.EXPONENT.matcher(cell).matches()) {
      throw row.location()
          .error(
              Messages.quote(cell)
                  + " looks like a number that a spreadsheet has rewritten; save the column as"
                  + " text");
    }
    return cell;
  }
}
