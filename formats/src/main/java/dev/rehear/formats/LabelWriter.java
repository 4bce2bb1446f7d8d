package dev.rehear.formats;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Turn;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/**
 * Writes turns as a table that a labeller corrects in a spreadsheet, and {@link Labels} reads back.
 * Not safe for several threads.
 */
public final class LabelWriter implements Closeable {
  /** Without it, Excel does not take a CSV file for UTF-8. */
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  /**
   * What a spreadsheet may run or rewrite: all that starts with no letter, a truth value, and one
   * word before figures, which may be a date or an amount.
   */
  private static final Pattern UNSAFE =
      Pattern.compile("(?is)\\P{L}.*|(true|false)\\s*|\\p{L}++[ .,/-]*+\\d[\\d .,/:-]*+([ap]m)?");

  private static final Pattern NEEDS_QUOTES = Pattern.compile("[;,=\"()]");

  /**
   * Text is always quoted, or a spreadsheet that splits at semicolons would find new cells in it.
   */
  private static final CSVFormat FORMAT =
      CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

  private final CSVPrinter out;

  private LabelWriter(CSVPrinter out) {
    this.out = out;
  }

  /**
   * Starts a table.
   *
   * @throws java.nio.file.FileAlreadyExistsException rather than replace someone's labels
   */
  public static LabelWriter create(Path file) throws IOException {
    Writer text =
        new BufferedWriter(
            new OutputStreamWriter(
                Files.newOutputStream(file, StandardOpenOption.CREATE_NEW),
                StandardCharsets.UTF_8));
    text.write(BYTE_ORDER_MARK);
    CSVPrinter out = new CSVPrinter(text, FORMAT);
    out.printRecord("id", "occurrences", "prompt", "heard", "text", "goal", "concepts");
    return new LabelWriter(out);
  }

  /**
   * Writes a turn's row.
   *
   * @param heard what the recognizer heard, for the labeller to read
   * @param occurrences how many turns the row stands for
   */
  public void write(Turn turn, String heard, int occurrences) throws IOException {
    Frame prompt = turn.prompt();
    Frame reference = turn.reference();
    out.printRecord(
        asText(turn.id()),
        occurrences,
        asText(prompt == null ? null : frame(prompt)),
        asText(heard),
        asText(turn.transcript()),
        asText(reference == null ? null : reference.goal()),
        asText(reference == null ? null : concepts(reference)));
  }

  @Override
  public void close() throws IOException {
    out.close(true);
  }

  private static String frame(Frame frame) {
    return frame.concepts().isEmpty() ? frame.goal() : frame.goal() + "(" + concepts(frame) + ")";
  }

  private static String concepts(Frame frame) {
    return frame.concepts().stream().map(LabelWriter::concept).collect(Collectors.joining("; "));
  }

  private static String concept(Concept concept) {
    return NEEDS_QUOTES.matcher(concept.value()).find()
        ? concept.name() + "=\"" + concept.value().replace("\"", "\"\"") + "\""
        : concept.toString();
  }

  /** An apostrophe keeps a cell text in a spreadsheet, and the reader drops it again. */
  private static @Nullable String asText(@Nullable String cell) {
    return cell != null && UNSAFE.matcher(cell).matches() ? "'" + cell : cell;
  }
}
