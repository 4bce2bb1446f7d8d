package dev.rehear.cli.report;

import dev.rehear.training.Evaluation;
import dev.rehear.training.Evaluation.Estimate;
import dev.rehear.training.Measure;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** All that the templates lay out for a {@link Report}, worked out before anything is written. */
final class Page {
  final Report report;
  final Subject subject;
  final Evaluation evaluation;
  final TurnList turns;
  final Tables tables;
  final List<Selections.Link> filters;
  final List<String> explanations;
  final String data;

  Page(Report report) {
    this.report = report;
    subject = report.subject();
    evaluation = subject.evaluation();
    turns = new TurnList(report);
    Selections selections = new Selections(turns);
    tables = new Tables(report, selections);
    filters = selections.addFilters(report);
    explanations = PackedExplanations.of(subject.trial(), turns);
    data = PageData.of(report, turns, selections);
  }

  List<Measure> headline() {
    if (!subject.hasReferences()) {
      return List.of(
          Measure.ACCEPTED,
          Measure.REJECTED,
          Measure.IMPLIED_ERRORS,
          Measure.IMPLIED_ACCEPTED_ERRORS);
    }
    return hasConcepts()
        ? List.of(Measure.ACCURACY, Measure.F1, Measure.UER, Measure.ECE)
        : List.of(Measure.ACCURACY, Measure.ACCEPTED, Measure.ACCEPTED_ERRORS, Measure.ECE);
  }

  /** Whether the headline has anything to set the subject against. */
  boolean hasRival() {
    return !report.rival().equals(subject.entry());
  }

  /** Whether the references hold any concept, without which there is no UER. */
  boolean hasConcepts() {
    return !Double.isNaN(evaluation.get(Measure.UER));
  }

  Estimate change(Measure measure) {
    return evaluation.differenceFrom(report.rival().evaluation(), measure);
  }

  /** Such as "worse than the baseline". */
  String comparison(Measure measure) {
    return Figures.comparison(measure, change(measure)) + " " + report.rival().reference();
  }

  /** One of the page's own files, to be inlined. */
  static String asset(String name) {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
