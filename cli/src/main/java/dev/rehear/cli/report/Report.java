package dev.rehear.cli.report;

import dev.rehear.training.Measure;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.WriterOutput;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * One self-contained page that says how good a model is, and what to mend.
 *
 * @param title names the model or the comparison
 * @param source says which turns were used
 * @param subject the model that the page examines
 * @param rival what the headline sets it against
 * @param entries all rows and curves, these two among them, in the order to show
 */
public record Report(
    String title, String source, Subject subject, Entry rival, List<Entry> entries) {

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

  /** Copies the list. */
  public Report {
    entries = List.copyOf(entries);
  }

  /** Writes the page. It explains every turn, on all cores. */
  public void write(Path file) throws IOException {
    Page page = new Page(this);
    // This writer turns a broken surrogate pair in a turn into '?', where Files' own would fail.
    try (Writer out =
        new BufferedWriter(
            new OutputStreamWriter(Files.newOutputStream(file), StandardCharsets.UTF_8))) {
      TemplateEngine.createPrecompiled(null, ContentType.Html, null, Report.class.getPackageName())
          .render("page.jte", page, new WriterOutput(out));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** The turns whose frame differs from the baseline's, or none if the rival is no baseline. */
  List<OutcomePair> changes() {
    return hasBaseline() ? OutcomePair.changed(rival, subject.entry()) : List.of();
  }

  boolean hasBaseline() {
    return rival.role() == Entry.Role.BASELINE;
  }
}
