package dev.rehear.cli.report;

import dev.rehear.cli.report.Chart.Point;
import dev.rehear.cli.report.Chart.Series;
import dev.rehear.cli.report.Chart.Shape;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Evaluation.Bin;
import dev.rehear.training.Measure;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The report's charts. */
final class Charts {
  /** The width of one bar of a histogram, in units of confidence. */
  static final double BAR = 0.042;

  private static final int NARROW = 460;
  private static final int WIDE = 920;
  private static final int MOST_REJECTED = 50;

  // Coprime, so that 35 curves differ in one or the other.
  private static final int COLOURS = 7;
  private static final int DASHES = 5;

  private Charts() {}

  static Chart uerAgainstRejection(Report report) {
    List<Series> curves = new ArrayList<>();
    int others = 0;
    for (Entry entry :
        report.entries().stream().filter(each -> each.role() != Entry.Role.CEILING).toList()) {
      double[] rates = entry.evaluation().uerByRejection();
      List<Point> points =
          IntStream.rangeClosed(0, MOST_REJECTED)
              .filter(percent -> !Double.isNaN(rates[percent]))
              .mapToObj(percent -> new Point(percent, rates[percent], ""))
              .toList();
      String style = "subject";
      if (!entry.equals(report.subject().entry())) {
        style = "colour" + others % COLOURS + " dash" + others++ % DASHES;
      }
      curves.add(new Series(entry.label(), Shape.LINE, style, points));
    }
    return new Chart(
        "UER against the share of turns rejected; the table of measures gives it at 0% and 8%",
        WIDE,
        Axis.covering("Turns rejected, least sure first (%)", 0, MOST_REJECTED),
        Axis.covering("UER on the rest (%)", 0, highest(curves)),
        curves);
  }

  static Chart reliability(Evaluation evaluation) {
    List<Point> points = new ArrayList<>();
    for (Bin bin : evaluation.reliability()) {
      if (bin.turns() > 0) {
        String note = Figures.count(bin.right()) + " right of " + Figures.count(bin.turns());
        points.add(new Point(bin.confidence(), bin.accuracy(), note));
      }
    }
    List<Point> diagonal = List.of(new Point(0, 0, ""), new Point(1, 1, ""));
    return new Chart(
        "The share of right frames against their confidence; the figures follow in a table",
        NARROW,
        Axis.covering("Confidence", 0, 1),
        Axis.covering("Share of frames right", 0, 1),
        List.of(
            new Series("measured", Shape.DOTTED_LINE, "subject", points),
            new Series("perfectly calibrated", Shape.LINE, "guide dash0", diagonal)));
  }

  static Chart confidences(Evaluation evaluation) {
    List<Bin> bins = evaluation.reliability();
    List<Series> bars =
        List.of(
            bars("right", bins, Bin::right, -BAR / 2), bars("wrong", bins, Bin::wrong, BAR / 2));
    return new Chart(
        "Histograms of confidence for right and for wrong frames; the figures follow in a table",
        NARROW,
        Axis.covering("Confidence", 0, 1),
        Axis.covering("Share of its kind (%)", 0, highest(bars)),
        bars);
  }

  /** For turns without references. */
  static Chart histogram(Evaluation evaluation) {
    List<Series> bars =
        List.of(bars("all", evaluation.byConfidence(), bin -> bin.outcomes().size(), 0));
    return new Chart(
        "A histogram of confidence; the figures follow in a table",
        NARROW,
        Axis.covering("Confidence", 0, 1),
        Axis.covering("Share of turns (%)", 0, highest(bars)),
        bars);
  }

  static Chart accuracyAgainstLatency(Report report) {
    List<Point> points =
        report.entries().stream()
            .filter(Entry::isTimed)
            .map(entry -> new Point(entry.micros(), entry.get(Measure.ACCURACY), entry.name()))
            .toList();
    DoubleSummaryStatistics times = range(points, Point::x);
    DoubleSummaryStatistics accuracies = range(points, Point::y);
    return new Chart(
        "Each method's accuracy against its time for a list; both are in the table of measures",
        WIDE,
        Axis.logarithmic("Time for a list (µs, logarithmic)", times.getMin(), times.getMax()),
        Axis.covering(
            "Accuracy (%)",
            Math.max(0, accuracies.getMin() - 1), Math.min(100, accuracies.getMax() + 1)),
        List.of(new Series("methods", Shape.LABELLED_DOTS, "subject", points)));
  }

  private static <T> Series bars(String kind, List<T> bins, ToIntFunction<T> size, double offset) {
    int total = Math.max(1, bins.stream().mapToInt(size).sum());
    List<Point> points = new ArrayList<>();
    for (int bin = 0; bin < bins.size(); bin++) {
      int frames = size.applyAsInt(bins.get(bin));
      double middle = (bin + 0.5) / bins.size() + offset;
      points.add(new Point(middle, 100.0 * frames / total, Figures.count(frames, "frame")));
    }
    return new Series(kind + " frames", Shape.BARS, kind, points);
  }

  private static double highest(List<Series> series) {
    return series.stream().flatMap(s -> s.points().stream()).mapToDouble(Point::y).max().orElse(1);
  }

  private static DoubleSummaryStatistics range(List<Point> points, ToDoubleFunction<Point> part) {
    return points.stream().mapToDouble(part).summaryStatistics();
  }
}
