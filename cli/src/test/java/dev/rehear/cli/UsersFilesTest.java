package dev.rehear.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From the files that users bring, through the commands, to the values in results. */
class UsersFilesTest {
  @TempDir Path folder;

  private static Path aCase(String name) {
    Path file = Path.of(System.getProperty("rehear.root"), "..", "shared", "cases", "files", name);
    assumeTrue(Files.exists(file), "the cases are not at " + file);
    return file;
  }

  private Run train(Path domain, Path turns) {
    return Run.of("train", "--domain", domain, "--out", folder.resolve("m.rehear"), turns);
  }

  private String result(String text) {
    String turn = "{\"nbest\":[\"" + text + "\"]}";
    return Run.withInput(turn, "interpret", "--model", folder.resolve("m.rehear")).out();
  }

  @Test
  void aNumericEntityKeepsItsSynonymsAndANoMatchItsReason() {
    assertThat(Run.of("import", "rasa", aCase("rasa"), "--out", folder).status()).isZero();
    assertThat(train(folder.resolve("domain.yaml"), folder.resolve("train.jsonl")).status())
        .isZero();

    String guests = "\"concepts\":[{\"name\":\"guests\",\"value\":\"%d\",\"confidence\"";
    assertThat(result("a table for just me")).contains(guests.formatted(1));
    assertThat(result("a table for my wife and i")).contains(guests.formatted(2));
    assertThat(result("a table for twelve")).contains(guests.formatted(12));
    Path model = folder.resolve("m.rehear");
    assertThat(
            Run.of("interpret", "--model", model, "--from", "azure", aCase("azure-nomatch.json"))
                .out())
        .contains("\"reason\":\"no-match\"");
    assertThat(
            Run.of(
                    "interpret",
                    "--model",
                    model,
                    "--from",
                    "nlsml",
                    "--to",
                    "nlsml",
                    aCase("nlsml-in.xml"))
                .out()
                .lines()
                .skip(3))
        .hasSize(2)
        .allMatch(line -> line.contains("<input><nomatch/></input>"));
  }

  @Test
  void aScriptIsRefusedAndGrammarsAreFoundAndDecoded() throws IOException {
    Run scripts = train(aCase("jsgf/domain.yaml"), aCase("jsgf/examples.jsonl"));
    assertThat(scripts.status()).isEqualTo(2);
    assertThat(scripts.err()).contains("script-tags.gram:3:", "is a script");

    String domain = "types: {t: {grammar: '%s'}, d: {grammar: '%s'}}\nconcepts: {t: t, d: d}";
    Files.writeString(
        folder.resolve("d.yaml"),
        domain.formatted(
            aCase("jsgf/imports.gram").toAbsolutePath(),
            aCase("jsgf/latin1.gram").toAbsolutePath()));
    Files.writeString(
        folder.resolve("e.yaml"),
        """
        - goal: order
          examples: ["one [small tea](t)", "[small tea](t) please", "one [thé](d)", "[thé](d) please"]
        - {goal: bye, examples: [goodbye, see you]}
        """);
    assertThat(train(folder.resolve("d.yaml"), folder.resolve("e.yaml")).status()).isZero();
    assertThat(result("one large tea")).contains("\"value\":\"large tea\",\"confidence\"");
    assertThat(result("one cafe")).contains("\"value\":\"café\",\"confidence\"");
  }

  @Test
  void onlyAFileOfTheKindBeingWrittenIsReplaced() throws IOException {
    Path model = Files.copy(Cafe.MODEL, folder.resolve("other.rehear"));
    Path sheet = Files.writeString(folder.resolve("calls.xlsx"), "PK");

    assertThat(Run.of("evaluate", "--model", Cafe.MODEL, "--report", model, Cafe.TRAIN).err())
        .contains("other.rehear: is not a report");
    assertThat(Run.of("train", "--domain", Cafe.DOMAIN, "--out", sheet, Cafe.TRAIN).err())
        .contains("calls.xlsx: is not a model");
    assertThat(model).hasSameBinaryContentAs(Cafe.MODEL);
    assertThat(sheet).hasContent("PK");
  }
}
