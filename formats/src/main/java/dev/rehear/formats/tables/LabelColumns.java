package dev.rehear.formats.tables;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Messages;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the columns of a table of labels mean, and so what each row says about a turn. */
public final class LabelColumns {
  static final Pattern EXPONENT = Pattern.compile("-?\\d([.,]\\d++)?[eE]\\+\\d++");
  static final String TOO_MANY_CELLS =
      "the row has more cells than the header; put quotes around a cell that holds the separator";

  private static final String CONCEPT = "concept:";
  private static final Set<String> NAMES =
      Set.of(
          "id", "text", "prompt", "goal", "concepts", "dialogue", "speaker", "previous", "today");
  private static final Map<String, String> OTHER_NAMES =
      Map.of("transcript", "text", "transcription", "text", "meaning", "goal", "intent", "goal");
  private static final Pattern PADDED_NUMBER = Pattern.compile("-?\\d++\\.0++");

  /** Columns that {@code suggest} writes for whoever fills the table in. */
  private static final Set<String> FOR_PEOPLE = Set.of("occurrences", "heard");

  private final int width;
  private final boolean isOurs;
  private final List<CsvTable.Row> rows;
  private final Map<String, Integer> columns = new HashMap<>();
  private final List<String> ignored = new ArrayList<>();

  /** Reads the header, and refuses a column whose meaning is unclear. */
  public LabelColumns(CsvTable.Headed table) throws InputException {
    CsvTable.Row header = table.header();
    width = header.cells().size();
    isOurs = header.cells().stream().map(LabelColumns::standard).anyMatch(FOR_PEOPLE::contains);
    // Tables that were joined end to end repeat their header.
    rows = table.rows().stream().filter(row -> !row.cells().equals(header.cells())).toList();
    for (int i = 0; i < width; i++) {
      String name = standard(header.cell(i));
      if (isKnown(name) && columns.putIfAbsent(name, i) != null) {
        throw header.location().error("two columns give the " + name);
      }
      if (name.startsWith(CONCEPT)) {
        checkCapitals(header.cell(i), header);
        checkNumbers(rows, i);
      }
    }
    for (String title : header.cells()) {
      if (!title.isEmpty() && !isKnown(standard(title)) && !FOR_PEOPLE.contains(standard(title))) {
        ignore(title, header);
      }
    }
  }

  /** Where the whole title has been put in capitals, those of the concept's name are in doubt. */
  private static void checkCapitals(String title, CsvTable.Row header) throws InputException {
    String name = title.substring(CONCEPT.length());
    if (!title.startsWith(CONCEPT) && !name.equals(name.toLowerCase(Locale.ROOT))) {
      throw header
          .location()
          .error(
              Messages.quote(title)
                  + " may not have the capitals of its concept; write 'concept:' in lower case, and"
                  + " then the name as the domain spells it");
    }
  }

  /** Values are text, so 2 is not the 2.0 or 2E+00 that a spreadsheet may have made of it. */
  private static void checkNumbers(List<CsvTable.Row> rows, int column) throws InputException {
    List<CsvTable.Row> filled = rows.stream().filter(row -> !row.cell(column).isEmpty()).toList();
    boolean padded =
        filled.stream().allMatch(row -> PADDED_NUMBER.matcher(row.cell(column)).matches());
    for (CsvTable.Row row : filled) {
      if (padded || EXPONENT.matcher(row.cell(column)).matches()) {
        throw row.location()
            .error(
                Messages.quote(row.cell(column))
                    + " looks like a number that a spreadsheet has rewritten; save the column as"
                    + " text, or give a value that is meant so in the column 'concepts'");
      }
    }
  }

  private void ignore(String title, CsvTable.Row header) throws InputException {
    Optional<String> meant = Messages.misspelling(title, missing());
    if (meant.isPresent()) {
      throw header.location().error(Messages.unknown("column", title, List.of(meant.get())));
    }
    ignored.add(title);
  }

  /** Whether a row names the id and at least one thing to join. */
  public static boolean isHeader(CsvTable.Row row) {
    List<String> cells = row.cells();
    return cells.size() > 1 && cells.stream().map(LabelColumns::standard).anyMatch("id"::equals);
  }

  private static String standard(String title) {
    String lower = title.toLowerCase(Locale.ROOT);
    return lower.startsWith(CONCEPT)
        ? CONCEPT + title.substring(CONCEPT.length()).strip()
        : OTHER_NAMES.getOrDefault(lower, lower);
  }

  private static boolean isKnown(String name) {
    return NAMES.contains(name) || name.startsWith(CONCEPT);
  }

  private List<String> missing() {
    List<String> names = new ArrayList<>(NAMES);
    names.addAll(OTHER_NAMES.keySet());
    names.removeIf(name -> columns.containsKey(standard(name)));
    names.sort(null);
    return names;
  }

  /** The rows that each label a turn. */
  public List<CsvTable.Row> rows() {
    return rows;
  }

  /** The titles of the columns that mean nothing here. */
  public List<String> ignored() {
    return ignored;
  }

  /** What a row says, as a turn without recognizer output. */
  public Turn turn(CsvTable.Row row) throws InputException {
    try {
      if (row.cells().stream().skip(width).anyMatch(cell -> !cell.isEmpty())) {
        throw new IllegalArgumentException(TOO_MANY_CELLS);
      }
      if (cell(row, "id") == null) {
        throw new IllegalArgumentException("the row has no id");
      }
      String prompt = cell(row, "prompt");
      String today = cell(row, "today");
      return Turn.builder()
          .id(cell(row, "id"))
          .dialogue(cell(row, "dialogue"))
          .speaker(cell(row, "speaker"))
          .previous(cell(row, "previous"))
          .today(today == null ? null : LocalDate.parse(today))
          .prompt(prompt == null ? null : FrameText.frame(prompt))
          .transcript(cell(row, "text"))
          .reference(reference(row))
          .build();
    } catch (DateTimeParseException e) {
      throw row.location().error(Messages.notADate(e.getParsedString()));
    } catch (IllegalArgumentException e) {
      throw row.location().error(String.valueOf(e.getMessage()));
    }
  }

  private @Nullable Frame reference(CsvTable.Row row) {
    String listed = cell(row, "concepts");
    List<Concept> concepts = new ArrayList<>(FrameText.concepts(listed == null ? "" : listed));
    for (String column : columns.keySet()) {
      String value = cell(row, column);
      if (column.startsWith(CONCEPT) && value != null) {
        concepts.add(new Concept(column.substring(CONCEPT.length()), value));
      }
    }
    String goal = cell(row, "goal");
    if (goal == null) {
      if (!concepts.isEmpty()) {
        throw new IllegalArgumentException("the row has concepts but no goal");
      }
      return null;
    }
    Frame frame = FrameText.frame(goal);
    concepts.addAll(frame.concepts());
    return new Frame(frame.goal(), concepts);
  }

  private @Nullable String cell(CsvTable.Row row, String name) {
    Integer column = columns.get(name);
    String cell = column == null ? "" : row.cell(column);
    // An apostrophe keeps a spreadsheet from running or rewriting the rest of the cell. Before a
    // letter it belongs to the name, as in 's-Hertogenbosch, unless we wrote the table.
    boolean guarded =
        cell.startsWith("'")
            && (isOurs || cell.length() == 1 || !Character.isLetter(cell.charAt(1)));
    String text = guarded ? cell.substring(1) : cell;
    return text.isEmpty() ? null : text;
  }
}
