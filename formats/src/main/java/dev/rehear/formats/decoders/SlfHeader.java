package dev.rehear.formats.decoders;

import dev.rehear.formats.io.InputException;
import org.jspecify.annotations.Nullable;

/** What the header of an SLF lattice has said so far, over any number of lines. */
final class SlfHeader {
  static final int ABSENT = -1;

  @Nullable String utterance;
  int nodes = ABSENT;
  int links = ABSENT;
  int start = ABSENT;
  int end = ABSENT;
  double timeScale = 1;
  double acousticScale = 1;
  double languageScale = 1;
  double pronunciationScale = 1;
  private double wordPenalty = Double.NaN;
  private double base = Math.E;

  void add(SlfFields fields, TextLine line) throws InputException {
    utterance = fields.has("U") ? fields.text("U") : utterance;
    nodes = fields.index("N", nodes);
    links = fields.index("L", links);
    start = fields.index("start", start);
    end = fields.index("end", end);
    base = fields.number("base", base);
    timeScale = fields.number("tscale", timeScale);
    acousticScale = fields.number("acscale", acousticScale);
    languageScale = fields.number("lmscale", languageScale);
    pronunciationScale = fields.number("prscale", pronunciationScale);
    wordPenalty = fields.number("wdpenalty", wordPenalty);
    Graphs.checkSize(Math.max(nodes, links), line);
    if (!(base >= 0) || base == 1) {
      throw line.error("base= must be the base of a logarithm, or 0 for none");
    }
  }

  /** What each word adds to a path, in nats. It is written as a likelihood is. */
  double wordPenalty() {
    boolean none = Double.isNaN(wordPenalty) || (base == 0 && wordPenalty <= 0);
    return none ? 0 : nats(wordPenalty);
  }

  /** Sphinx4 signs its lattices only by always giving them the same header. */
  boolean isSphinx4s() {
    return base == 1.0001 && languageScale == 9.5 && start == 0 && end == 1;
  }

  /** A likelihood of this lattice as a natural log. */
  double nats(double likelihood) {
    return base == 0 ? Math.log(likelihood) : likelihood * Math.log(base);
  }
}
