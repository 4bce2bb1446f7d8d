package dev.rehear.bench.data;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.core.engine.Forest;
import dev.rehear.core.engine.Mlp;
import dev.rehear.core.engine.Rows;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.training.learn.ForestTrainer;
import dev.rehear.training.learn.MlpTrainer;
import dev.rehear.training.learn.TrainingTable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A scoring task that stays the same when the pipeline changes: a row of 32 columns for each
 * hypothesis of each list, and scorers trained to say which hypothesis is the transcript.
 */
public final class ListRows {
  private static final int COLUMNS = 32;
  private static final int TREES = 100;
  private static final int MEASURES = 4;
  private static final List<String> NAMES =
      IntStream.range(0, COLUMNS).mapToObj(column -> "column " + column).toList();

  private final List<Rows> lists = new ArrayList<>();
  private final TrainingTable table = new TrainingTable(NAMES);

  /** Makes rows for the turns that have hypotheses. */
  public ListRows(List<Turn> turns) {
    for (Turn turn : turns) {
      Rows rows = new Rows(NAMES).resize(turn.nbest().size());
      for (int rank = 0; rank < rows.size(); rank++) {
        Hypothesis hypothesis = turn.nbest().get(rank);
        fill(rows, rank, hypothesis, turn.nbest().get(0).score());
        table.add(hypothesis.text().equals(turn.transcript()) ? 1 : 0, rows, rank);
      }
      if (rows.size() > 0) {
        lists.add(rows);
      }
    }
  }

  public List<Rows> lists() {
    return lists;
  }

  /** Trains a network with 32 hidden units. */
  public Mlp mlp() {
    return MlpTrainer.withOutputs(1).train(table, 1);
  }

  /** Trains 100 trees. */
  public Forest forest() {
    return ForestTrainer.withTrees(TREES).train(table);
  }

  /** A few measures, then the words hashed into the other columns, the early ones weighing more. */
  private static void fill(Rows rows, int rank, Hypothesis hypothesis, double bestScore) {
    List<String> words = Tokenizer.CURRENT.split(hypothesis.text());
    rows.set(rank, 0, rank);
    rows.set(rank, 1, (float) (hypothesis.score() - bestScore));
    rows.set(rank, 2, words.size());
    rows.set(rank, 3, hypothesis.text().length());
    for (int i = 0; i < words.size(); i++) {
      int column = MEASURES + Math.floorMod(words.get(i).hashCode(), COLUMNS - MEASURES);
      rows.set(rank, column, rows.get(rank, column) + 1f / (i + 1));
    }
  }
}
