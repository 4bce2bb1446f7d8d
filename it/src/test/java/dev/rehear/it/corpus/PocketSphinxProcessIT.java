package dev.rehear.it.corpus;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.formats.TurnReader;
import dev.rehear.it.ProcessRunner;
import dev.rehear.it.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * From speech through PocketSphinx's own files to {@code convert}, {@code train} and {@code
 * interpret}.
 */
class PocketSphinxProcessIT {
  @TempDir static Path folder;

  private static List<Turn> script;

  @BeforeAll
  static void speakDecodeAndConvert() throws IOException {
    for (String program : List.of("flite", "sox", "irstlm", "pocketsphinx_batch")) {
      assumeTrue(ProcessRunner.has(program), program + " is not installed");
    }
    assumeTrue(
        Files.isDirectory(PocketSphinxProcess.MODELS), "pocketsphinx-en-us is not installed");
    PocketSphinxProcess recognizer = new PocketSphinxProcess(Script.languageModelText(), folder);
    script = Script.calls(Part.TEST, 20, 5);
    convert(recognizer, Script.calls(Part.TRAIN, 40, 4), "train");
    convert(recognizer, script, "test");
  }

  @Test
  void eachUtterancesFilesBecomeOneTurn() throws IOException {
    List<Turn> turns = TurnReader.readAll(folder.resolve("test.jsonl"));

    assertThat(turns)
        .extracting(Turn::reference)
        .isEqualTo(script.stream().map(Turn::reference).toList());
    assertThat(turns)
        .allSatisfy(
            turn -> {
              assertThat(turn.nbest()).isNotEmpty();
              assertThat(turn.lattice().links()).isNotEmpty();
              assertThat(turn.phones()).isNotEmpty().allMatch(phone -> phone.acoustic() < 0);
            });
  }

  @Test
  void aModelTrainedOnSomeCallsUnderstandsOtherVoices() throws IOException {
    Files.copy(Project.ROOT.resolve("docs/tutorial/examples.yaml"), folder.resolve("typed.yaml"));
    for (String file : List.of("domain.yaml", "budget.gram")) {
      Files.copy(Project.CORPUS.resolve(file), folder.resolve(file));
    }
    Project.rehear(folder, "train --domain domain.yaml --out m.rehear typed.yaml train.jsonl");

    List<String> results =
        Project.rehear(folder, "interpret --model m.rehear test.jsonl").lines().toList();

    assertThat(results).hasSameSizeAs(script);
    int right = 0;
    for (int i = 0; i < script.size(); i++) {
      right += frame(results.get(i)).equals(script.get(i).reference()) ? 1 : 0;
    }
    assertThat(right).as("frames exactly right").isGreaterThanOrEqualTo(script.size() * 2 / 5);
  }

  private static void convert(PocketSphinxProcess recognizer, List<Turn> turns, String name)
      throws IOException {
    recognizer.decode(turns, folder.resolve(name));
    List<String> table = new ArrayList<>(List.of("id,dialogue,today,prompt,text,goal,concepts"));
    for (Turn turn : turns) {
      table.add(
          String.join(
              ",",
              turn.id(),
              turn.dialogue(),
              turn.today().toString(),
              turn.prompt().goal(),
              turn.transcript(),
              turn.reference().goal(),
              turn.reference().concepts().stream().map(Concept::toString).collect(joining(";"))));
    }
    Files.write(folder.resolve("labels.csv"), table);
    Files.writeString(
        folder.resolve(name + ".jsonl"),
        Project.rehear(folder, "convert --from pocketsphinx --labels labels.csv " + name));
  }

  private static Frame frame(String line) throws IOException {
    JsonNode result = new ObjectMapper().readTree(line);
    List<Concept> concepts = new ArrayList<>();
    for (JsonNode concept : result.path("concepts")) {
      concepts.add(new Concept(concept.path("name").asText(), concept.path("value").asText()));
    }
    return new Frame(result.path("goal").asText(), concepts);
  }
}
