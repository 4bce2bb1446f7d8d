package dev.rehear.it;

import static dev.rehear.training.Measure.ACCEPTED;
import static dev.rehear.training.Measure.ACCEPTED_ERRORS;
import static dev.rehear.training.Measure.ACCURACY;
import static dev.rehear.training.Measure.ECE;
import static dev.rehear.training.Measure.F1;
import static dev.rehear.training.Measure.UER_AT_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.formats.Domains;
import dev.rehear.formats.ImportedCorpus;
import dev.rehear.formats.ImportedCorpus.Dstc2Recognizer;
import dev.rehear.formats.TurnReader;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * Holds the default method to the figures in docs/accuracy.md. Each bound leaves two or three times
 * the difference between two seeds.
 */
class AccuracyIT {
  @Test
  void dstc2WithConfusionNetworks() throws IOException {
    ImportedCorpus corpus = dstc2(Dstc2Recognizer.BATCH);
    Model model = train(corpus.domain(), corpus.parts().get("train"));
    Evaluation dev = Project.measure(model, corpus.parts().get("dev"));

    assertThat(dev.get(F1)).isGreaterThan(86.3);
    assertThat(dev.get(ACCURACY)).isGreaterThan(77.9);
    assertThat(dev.get(UER_AT_8)).isLessThan(18.4);
    assertThat(dev.get(ECE)).isLessThan(0.04);
    assertThat(dev.get(ACCEPTED_ERRORS)).isLessThan(6);
    assertThat(model.sizeInBytes()).isLessThan(3_000_000);
  }

  @Test
  void dstc2WithPlainLists() throws IOException {
    ImportedCorpus corpus = dstc2(Dstc2Recognizer.LIVE);
    Model model = train(corpus.domain(), corpus.parts().get("train"));
    List<Turn> turns = corpus.parts().get("dev");
    Evaluation dev = Project.measure(model, turns);
    Evaluation unscored = Project.measure(model, map(turns, AccuracyIT::withoutScores));

    assertThat(dev.get(F1)).isGreaterThan(87.8);
    assertThat(dev.get(ACCURACY)).isGreaterThan(79.7);
    assertThat(dev.get(ECE)).isLessThan(0.035);
    assertThat(dev.get(ACCEPTED_ERRORS)).isLessThan(6);
    assertThat(unscored.get(ACCURACY)).isGreaterThan(dev.get(ACCURACY) - 1.5);
    assertThat(unscored.get(ECE)).isLessThan(0.06);
    assertThat(Evaluation.ofTopHypotheses(model, turns).get(F1)).isGreaterThan(86.0);
  }

  @Test
  void dstc2FromTranscriptsAlone() throws IOException {
    ImportedCorpus corpus = dstc2(Dstc2Recognizer.BATCH);
    List<Turn> typed =
        map(
            corpus.parts().get("train"),
            turn ->
                turn.toBuilder().recognizer(null).nbest(List.of()).confusion(List.of()).build());
    Evaluation dev = Project.measure(train(corpus.domain(), typed), corpus.parts().get("dev"));

    assertThat(dev.get(F1)).isGreaterThan(83.2);
    assertThat(dev.get(ACCURACY)).isGreaterThan(73.3);
    assertThat(dev.get(ECE)).isLessThan(0.07);
  }

  @Test
  void evi() throws IOException {
    Path folder = Project.shared("data/evi");
    Model model = train(folder);
    Evaluation dev = Project.measure(model, TurnReader.readAll(folder.resolve("dev.jsonl")));

    assertThat(dev.get(ACCURACY)).isGreaterThan(74.9);
    assertThat(dev.get(ECE)).isLessThan(0.04);
  }

  @Test
  void clincFromTenExamplesAGoal() throws IOException {
    Path folder = Project.shared("data/typed/clinc");
    Model model = train(folder);
    Map<Boolean, List<Turn>> outOfScope =
        TurnReader.readAll(folder.resolve("dev.jsonl")).stream()
            .collect(Collectors.partitioningBy(turn -> turn.reference().goal().equals(Frame.NONE)));
    Evaluation dev = Project.measure(model, outOfScope.get(false));

    assertThat(dev.get(ACCURACY)).isGreaterThan(88.4);
    assertThat(dev.get(ECE)).isLessThan(0.04);
    assertThat(dev.get(ACCEPTED)).isGreaterThan(66);
    assertThat(dev.get(ACCEPTED_ERRORS)).isLessThan(5);
    assertThat(Project.measure(model, outOfScope.get(true)).get(ACCEPTED)).isLessThanOrEqualTo(8);
    assertThat(model.sizeInBytes()).isLessThan(20_000_000);
  }

  @Test
  void bankingFromTenExamplesAGoal() throws IOException {
    Path folder = Project.shared("data/typed/banking");
    Evaluation dev =
        Project.measure(train(folder), TurnReader.readAll(folder.resolve("dev.jsonl")));

    assertThat(dev.get(ACCURACY)).isGreaterThan(83.9);
    assertThat(dev.get(ECE)).isLessThan(0.04);
    assertThat(dev.get(ACCEPTED)).isGreaterThan(52);
    assertThat(dev.get(ACCEPTED_ERRORS)).isLessThan(5);
  }

  private static Turn withoutScores(Turn turn) {
    return turn.toBuilder()
        .nbest(turn.nbest().stream().map(h -> new Hypothesis(h.text())).toList())
        .build();
  }

  private static List<Turn> map(List<Turn> turns, UnaryOperator<Turn> change) {
    return turns.stream().map(change).toList();
  }

  private static Model train(Path folder) throws IOException {
    return train(
        Domains.read(folder.resolve("domain.yaml")),
        TurnReader.readAll(folder.resolve("train.jsonl")));
  }

  private static Model train(Domain domain, List<Turn> turns) {
    return new Trainer(domain, Settings.defaults()).train(turns);
  }

  private static ImportedCorpus dstc2(Dstc2Recognizer recognizer) throws IOException {
    return ImportedCorpus.dstc2(Project.shared("data/dstc2_traindev.tar.gz"), recognizer);
  }
}
