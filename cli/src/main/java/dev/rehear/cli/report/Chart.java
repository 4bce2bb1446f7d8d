package dev.rehear.cli.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What one SVG chart shows, and where each value lies in its picture.
 *
 * @param summary stands for the picture where it cannot be seen
 * @param width of the picture, in its own units
 * @param x the horizontal axis
 * @param y the vertical axis
 * @param series what is drawn
 */
record Chart(String summary, int width, Axis x, Axis y, List<Series> series) {
  static final int HEIGHT = 320;
  static final int LEFT = 56;
  static final int TOP = 12;
  static final int BOTTOM = HEIGHT - 46;

  private static final int PHONE_WIDTH = 320;
  private static final int RIGHT_MARGIN = 16;
  private static final int LINE_HEIGHT = 13;
  private static final double LETTER_WIDTH = 6.6;
  private static final int LABEL_GAP = 10;

  /** How a series is drawn. */
  enum Shape {
    LINE,
    DOTTED_LINE,
    BARS,
    LABELLED_DOTS
  }

  /**
   * Points that belong together.
   *
   * @param style CSS classes, which set a pattern as well as a colour
   */
  record Series(String name, Shape shape, String style, List<Point> points) {}

  /**
   * One value.
   *
   * @param note shown on hovering, or beside a labelled dot
   */
  record Point(double x, double y, String note) {}

  /** A point's note, at a place in the picture where it covers no other. */
  record Label(Point point, double x, double y, boolean leftwards) {
    private double from() {
      return leftwards ? x - widthOf(point) : x;
    }

    /** Whether the text touches something that is one line high. */
    private boolean covers(double left, double width, double middle) {
      return Math.abs(y - middle) < LINE_HEIGHT
          && from() < left + width
          && left < from() + widthOf(point);
    }
  }

  static String number(double coordinate) {
    return Figures.decimal(coordinate, 1);
  }

  /** The same, drawn afresh to fit a phone, where shrinking would leave its text too small. */
  Chart narrow() {
    return new Chart(summary, PHONE_WIDTH, x, y, series);
  }

  int right() {
    return width - RIGHT_MARGIN;
  }

  double atX(double value) {
    return LEFT + x.fraction(value) * (right() - LEFT);
  }

  double atY(double value) {
    return BOTTOM - y.fraction(value) * (BOTTOM - TOP);
  }

  /** The {@code points} attribute of a line through a series. */
  String path(Series line) {
    return line.points().stream()
        .map(point -> number(atX(point.x())) + "," + number(atY(point.y())))
        .collect(Collectors.joining(" "));
  }

  /** Places each note beside its dot, or as little above or below as keeps it clear. */
  List<Label> labels(Series dots) {
    List<Label> placed = new ArrayList<>();
    for (Point point :
        dots.points().stream().sorted(Comparator.comparingDouble(p -> -p.y())).toList()) {
      double dot = atX(point.x());
      boolean leftwards = dot + LABEL_GAP + widthOf(point) > width;
      double start = leftwards ? Math.max(dot - LABEL_GAP, widthOf(point)) : dot + LABEL_GAP;
      Label label = new Label(point, start, atY(point.y()), leftwards);
      for (int shift = 1; shift < HEIGHT && !isClear(label, placed, dots); shift++) {
        label =
            new Label(point, start, atY(point.y()) + (shift % 2 == 0 ? -shift : shift), leftwards);
      }
      placed.add(label);
    }
    return placed;
  }

  private boolean isClear(Label label, List<Label> placed, Series dots) {
    return label.y() >= TOP
        && label.y() <= BOTTOM
        && placed.stream()
            .noneMatch(other -> label.covers(other.from(), widthOf(other.point()), other.y()))
        && dots.points().stream()
            .noneMatch(
                dot -> label.covers(atX(dot.x()) - LABEL_GAP / 2.0, LABEL_GAP, atY(dot.y())));
  }

  private static double widthOf(Point point) {
    return point.note().length() * LETTER_WIDTH;
  }
}
