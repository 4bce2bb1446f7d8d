package dev.rehear.cli.report;

import dev.rehear.Policy;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One self-contained page for someone who is deciding whether to ship a model.
 *
 * @param title names the model or the comparison
 * @param source says which turns were used
 * @param subject the model that the page examines
 * @param rival what the headline sets it against
 * @param entries all rows and curves, these two among them, in the order to show
 * @param policy the subject's thresholds
 */
public record Report(
    String title, String source, Entry subject, Entry rival, List<Entry> entries, Policy policy) {

  /** The columns of a comparison. */
  public static final List<Measure> COLUMNS =
      List.of(
          Measure.F1,
          Measure.ACCURACY,
          Measure.GOAL_ACCURACY,
          Measure.VALUE_ACCURACY,
          Measure.UER,
          Measure.UER_AT_8,
          Measure.ECE,
          Measure.WER);

  /** Tables by concept and by prompt stop here, at the rows with the most errors. */
  static final int MOST_ROWS = 200;

  static final int MOST_CONFUSIONS = 12;

  /** Copies the list. */
  public Report {
    entries = List.copyOf(entries);
  }

  /** Writes the page. */
  public void write(Path file) throws IOException {
    StringOutput page = new StringOutput();
    TemplateEngine.createPrecompiled(null, ContentType.Html, null, Report.class.getPackageName())
        .render("page.jte", this, page);
    // Encoded first, so that a broken surrogate pair in a turn becomes '?' and not a failure.
    Files.write(file, page.toString().getBytes(StandardCharsets.UTF_8));
  }

  Evaluation evaluation() {
    return subject.evaluation();
  }

  boolean hasReferences() {
    return evaluation().labelled() > 0;
  }

  boolean isTimed() {
    return subject.isTimed();
  }

  List<Measure> headline() {
    return hasReferences()
        ? List.of(Measure.ACCURACY, Measure.F1, Measure.UER, Measure.ECE)
        : List.of(
            Measure.ACCEPTED,
            Measure.REJECTED,
            Measure.IMPLIED_ERRORS,
            Measure.IMPLIED_ACCEPTED_ERRORS);
  }

  /** The groups with the most wrong turns, first. */
  static List<Map.Entry<String, Evaluation>> worstFirst(Map<String, Evaluation> groups) {
    return groups.entrySet().stream()
        .sorted(Comparator.comparingInt(group -> -group.getValue().errors().size()))
        .limit(MOST_ROWS)
        .toList();
  }

  /** One of the page's own files, to be inlined. */
  static String asset(String name) {
    try (InputStream in = Objects.requireNonNull(Report.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
