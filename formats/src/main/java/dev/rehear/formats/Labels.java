package dev.rehear.formats;

import dev.rehear.Turn;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.TypedText;
import dev.rehear.formats.tables.CsvTable;
import dev.rehear.formats.tables.LabelColumns;
import dev.rehear.formats.turns.Overlay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A table of transcripts, prompts and meanings by id, which makes training turns of a recognizer's
 * logs. It keeps track of which rows were used, so it is not safe for several threads.
 */
public final class Labels {
  private static final int ROWS_TO_HEADER = 50;
  private static final Pattern EXTENSION =
      Pattern.compile("(?i)\\.(wav|flac|mp3|ogg|opus|m4a|raw|json|xml)$");

  private final Map<String, TurnRecord.Good> rows = new LinkedHashMap<>();
  private final Map<String, List<String>> idsByBareId = new HashMap<>();
  private final Set<String> used = new HashSet<>();
  private final List<String> ignoredColumns;

  private Labels(List<String> ignoredColumns) {
    this.ignoredColumns = List.copyOf(ignoredColumns);
  }

  /**
   * Reads a CSV or TSV file whose header has an {@code id} column.
   *
   * @throws FormatException at the first row that is unclear, or that contradicts another
   */
  public static Labels read(Path file) throws IOException {
    return FormatException.from(() -> table(file));
  }

  private static Labels table(Path file) throws IOException {
    String noHeader =
        "there is no header that names an 'id' column and others such as text and goal";
    LabelColumns columns =
        new LabelColumns(
            CsvTable.read(file)
                .withHeader(
                    ROWS_TO_HEADER,
                    rows -> rows.stream().filter(LabelColumns::isHeader).findFirst())
                .orElseThrow(() -> new FormatException(file.toString(), 1, noHeader)));
    Labels labels = new Labels(columns.ignored());
    for (CsvTable.Row row : columns.rows()) {
      labels.add(new TurnRecord.Good(columns.turn(row), file.toString(), row.location().line()));
    }
    return labels;
  }

  private void add(TurnRecord.Good row) throws FormatException {
    String id = String.valueOf(row.turn().id());
    TurnRecord.Good earlier = rows.putIfAbsent(id, row);
    if (earlier == null) {
      String withoutFolders = EXTENSION.matcher(id).find() ? id.replaceFirst(".*[/\\\\]", "") : id;
      for (String alias : new HashSet<>(List.of(bare(id), bare(withoutFolders)))) {
        idsByBareId.computeIfAbsent(alias, key -> new ArrayList<>()).add(id);
      }
    } else if (!earlier.turn().equals(row.turn())) {
      String cause = "the id " + Messages.quote(id) + " is also on line " + earlier.line();
      throw new FormatException(row.file(), row.line(), cause);
    }
  }

  /** An id without an audio file's extension, or the zeros that a spreadsheet drops or adds. */
  private static String bare(String id) {
    return EXTENSION.matcher(id).replaceFirst("").replaceFirst("^0*(\\d++)(\\.0++)?$", "$1");
  }

  /**
   * The turn with all that its row says, or empty if it has no row.
   *
   * @throws FormatException if another turn has already taken that row
   */
  public Optional<Turn> join(Turn turn) throws FormatException {
    String id = turn.id() == null ? "" : TypedText.plain(turn.id());
    List<String> alike = idsByBareId.getOrDefault(bare(id), List.of());
    String key = !rows.containsKey(id) && alike.size() == 1 ? alike.get(0) : id;
    TurnRecord.Good row = rows.get(key);
    if (row == null) {
      return Optional.empty();
    }
    if (!used.add(key)) {
      throw new FormatException(
          row.file(), row.line(), "two turns have the id " + Messages.quote(key));
    }
    return Optional.of(Overlay.of(turn, row.turn().toBuilder().id(null).build()));
  }

  /** The rows that no turn has been joined to so far, each as a turn with its place. */
  public List<TurnRecord.Good> unused() {
    return rows.entrySet().stream()
        .filter(row -> !used.contains(row.getKey()))
        .map(Map.Entry::getValue)
        .toList();
  }

  /** The titles of the columns that were not read. */
  public List<String> ignoredColumns() {
    return ignoredColumns;
  }
}
