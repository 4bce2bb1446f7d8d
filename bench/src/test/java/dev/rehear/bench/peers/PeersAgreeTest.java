package dev.rehear.bench.peers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.bench.data.ListRows;
import dev.rehear.bench.data.Synthetic;
import dev.rehear.bench.data.Trigrams;
import dev.rehear.core.engine.Forest;
import dev.rehear.core.engine.Mlp;
import dev.rehear.core.engine.Rows;
import dev.rehear.core.engine.Scorer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.LongPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PeersAgreeTest {
  private static final List<Turn> TURNS = Synthetic.corpus(3, 5, 150).parts().get("train");
  private static final ListRows ROWS = new ListRows(TURNS);
  private static final Forest FOREST = ROWS.forest();

  @Test
  void onnxRuntimeRunsTheSameNetwork() throws Exception {
    Mlp mlp = ROWS.mlp();
    assertSameScores(mlp, () -> OnnxScorer.of(mlp, ROWS.lists()));
  }

  @Test
  void onnxRuntimeRunsTheSameForest() throws Exception {
    assertSameScores(FOREST, () -> OnnxScorer.of(FOREST, ROWS.lists()));
  }

  @Test
  void xgBoostRunsTheSameForest() throws Exception {
    assertSameScores(FOREST, () -> new XgBoostScorer(FOREST, ROWS.lists()));
  }

  @Test
  void catBoostRunsTheSameForest() throws Exception {
    assertSameScores(FOREST, () -> new CatBoostScorer(FOREST, ROWS.lists()));
  }

  @ParameterizedTest
  @EnumSource
  void eachSetHoldsItsKeysAndHardlyAnyOthers(KeySet library) throws IOException {
    long[] keys = Trigrams.keys(20_000);
    LongPredicate set = library.of(Arrays.copyOf(keys, 10_000));
    assertThat(Arrays.stream(keys, 0, 10_000).filter(set).count()).isEqualTo(10_000);
    assertThat(Arrays.stream(keys, 10_000, 20_000).filter(set).count()).isLessThan(4);
  }

  @ParameterizedTest
  @EnumSource
  void aStoredOpenNlpFindsGoalsAndValues(OpenNlpTrainer trainer, @TempDir Path folder)
      throws IOException {
    trainer.train(TURNS).save(folder);
    OpenNlp peer = OpenNlp.load(folder);
    assertThat(TURNS.stream().filter(turn -> peer.interpret(turn).equals(turn.reference())))
        .hasSizeGreaterThan(TURNS.size() * 3 / 4);
  }

  @Test
  void theOrdinaryLookUpCountsKnownGrams() {
    Turn turn = Turn.builder().nbest(List.of(new Hypothesis("cheap thai food"))).build();
    OrdinaryLookUp lookUp = new OrdinaryLookUp(List.of(turn));
    assertThat(lookUp.count(new String[] {"cheap thai food"})).isEqualTo(5 + 4 + 3);
    assertThat(lookUp.count(new String[] {"chip thai food"})).isEqualTo(4 + 2 + 1);
  }

  private static void assertSameScores(Scorer ours, Callable<ListScorer> maker) throws Exception {
    ListScorer peer;
    try {
      peer = maker.call();
    } catch (LinkageError e) {
      peer = abort("the peer's native library does not load on this machine: " + e);
    }
    for (int list = 0; list < ROWS.lists().size(); list++) {
      Rows rows = ROWS.lists().get(list);
      float[] expected = new float[rows.size()];
      float[] actual = new float[rows.size()];
      ours.score(rows, expected);
      peer.score(list, actual);
      assertThat(actual).containsExactly(expected, within(1e-4f));
    }
  }
}
