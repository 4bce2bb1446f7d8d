package dev.rehear.it;

import static dev.rehear.training.Measure.ACCEPTED;
import static dev.rehear.training.Measure.ACCEPTED_ERRORS;
import static dev.rehear.training.Measure.ACCURACY;
import static dev.rehear.training.Measure.ECE;
import static dev.rehear.training.Measure.F1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Domain;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.formats.Domains;
import dev.rehear.formats.TurnReader;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds open values to the figures in docs/accuracy.md, less what another seed may cost. */
class OpenValuesIT {
  @ParameterizedTest
  @CsvSource({
    "snips, 85, 65, 30",
    "restaurants, 89, 87, 50",
    "thai, 88, 76, 40",
    "spanish, 84, 73, 28"
  })
  void typedSentences(String corpus, double f1, double frames, double accepted) throws IOException {
    Path folder = Project.shared("data/typed/" + corpus);
    Model model = train(Domains.read(folder.resolve("domain.yaml")), turns(folder, "train"));
    Evaluation dev = Project.measure(model, turns(folder, "dev"));

    assertThat(dev.get(F1)).isGreaterThan(f1);
    assertThat(dev.get(ACCURACY)).isGreaterThan(frames);
    assertThat(dev.get(ECE)).isLessThan(0.06);
    assertThat(dev.get(ACCEPTED)).isGreaterThan(accepted);
    assertThat(dev.get(ACCEPTED_ERRORS)).isLessThan(6);
  }

  @Test
  void namesWithoutTheirListsGainFromTheWholeList() throws IOException {
    Path folder = Project.shared("data/evi");
    Domain listed = Domains.read(folder.resolve("domain.yaml"));
    Map<String, Domain.Type> types = new HashMap<>(listed.types());
    Domain.Type name = new Domain.Listed(List.of(), Map.of(), true, true);
    types.putAll(Map.of("first_name", name, "last_name", name));
    Model model =
        train(new Domain(listed.locale(), types, listed.concepts()), turns(folder, "train"));
    List<Turn> dev = turns(folder, "dev");

    assertThat(Project.measure(model, dev).get(ACCURACY))
        .isGreaterThan(66)
        .isGreaterThan(Evaluation.ofTopHypotheses(model, dev).get(ACCURACY) + 1);
  }

  private static Model train(Domain domain, List<Turn> turns) {
    return new Trainer(domain, Settings.defaults()).train(turns);
  }

  private static List<Turn> turns(Path folder, String part) throws IOException {
    return TurnReader.readAll(folder.resolve(part + ".jsonl"));
  }
}
