package dev.rehear.core.papers.trees;

import dev.rehear.core.engine.Rows;
import dev.rehear.core.pipeline.Columns;
import java.util.List;
import java.util.stream.Stream;

/**
 * The nine features of the paper's section 5.1: two labels for the utterance, the number of its
 * concepts with each label for AC and for SC, and its rank, which in a structured list is two.
 */
public final class MeasureColumns implements Columns {
  private static final List<String> STANDARD =
      List.of(
          "acoustic.global",
          "acoustic.low",
          "acoustic.neutral",
          "acoustic.high",
          "linguistic.global",
          "semantic.low",
          "semantic.neutral",
          "semantic.high",
          "rank.hypothesis");

  private final ListProposer list;
  private final Measures measures;
  private final Scales scales;
  private final Rows claimRows;
  private Rows candidateRows = new Rows(List.of());
  private final int[] acoustic = new int[Intervals.LABELS];
  private final int[] semantic = new int[Intervals.LABELS];

  public MeasureColumns(ListProposer list, Labelling labelling) {
    this.list = list;
    measures = new Measures(labelling.consistency(), list.candidates().evidence());
    scales = labelling.scales();
    claimRows = new Rows(claimNames(list.layout()));
  }

  /** The columns of a candidate's row. */
  public static List<String> names(Layout layout) {
    return layout.structured() ? plus(STANDARD, "rank.interpretation") : STANDARD;
  }

  /** The columns of a claim's row: those of the first candidate that makes it, then its own. */
  public static List<String> claimNames(Layout layout) {
    return plus(names(layout), "acoustic.own", "semantic.own");
  }

  @Override
  public List<String> names() {
    return names(list.layout());
  }

  @Override
  public void fill(Rows rows) {
    candidateRows = rows;
    for (int candidate = 0; candidate < rows.size(); candidate++) {
      HypothesisFrame reading = list.reading(candidate);
      for (int i = 0; i < reading.size(); i++) {
        count(acousticLabel(reading.item(i)), acoustic);
        count(semanticLabel(reading, reading.item(i)), semantic);
      }
      rows.at(candidate, 0);
      rows.put(scales.utteranceAcoustic().label(measures.acoustic(reading)));
      drain(acoustic, rows);
      rows.put(scales.linguistic().label(measures.linguistic(reading)));
      drain(semantic, rows);
      rows.put(list.rank(candidate));
      if (list.layout().structured()) {
        rows.put(list.groupRank(candidate));
      }
    }
  }

  /** Fills a row for each claim, from the candidates' rows as last filled. */
  public Rows claimRows() {
    Rows rows = claimRows.resize(list.candidates().claims().size());
    for (int claim = 0; claim < rows.size(); claim++) {
      int source = list.source(claim);
      rows.at(claim, 0);
      for (int column = 0; column < candidateRows.columns(); column++) {
        rows.put(candidateRows.get(source, column));
      }
      HypothesisFrame.Item item = list.sourceItem(claim);
      rows.put(acousticLabel(item)).put(semanticLabel(list.reading(source), item));
    }
    return rows;
  }

  private float acousticLabel(HypothesisFrame.Item item) {
    return scales.conceptAcoustic().label(measures.acoustic(item));
  }

  private float semanticLabel(HypothesisFrame reading, HypothesisFrame.Item item) {
    return scales.semantic().label(measures.semantic(reading, item));
  }

  private static void count(float label, int[] counts) {
    if (!Float.isNaN(label)) {
      counts[(int) label]++;
    }
  }

  private static void drain(int[] counts, Rows rows) {
    for (int label = 0; label < counts.length; label++) {
      rows.put(counts[label]);
      counts[label] = 0;
    }
  }

  private static List<String> plus(List<String> names, String... more) {
    return Stream.concat(names.stream(), Stream.of(more)).toList();
  }
}
