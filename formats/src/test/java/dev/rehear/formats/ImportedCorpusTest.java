package dev.rehear.formats;

import static dev.rehear.formats.ImportedCorpus.Dstc2Recognizer.BATCH;
import static dev.rehear.formats.ImportedCorpus.Dstc2Recognizer.LIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rehear.Domain;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportedCorpusTest {
  private static final Map<String, String> DSTC2 =
      Map.of(
          "scripts/config/ontology_dstc2.json",
          "{`informable`:{`food`:[`thai`]}}",
          "scripts/config/dstc2_test.flist",
          "day/call\r\nday/gone\r\n",
          "data/day/call/log.json",
          """
          {`session-id`:`call`,`caller-id`:`c1`,`turns`:[{
           `output`:{`dialog-acts`:[{`act`:`request`,`slots`:[[`slot`,`food`]]}]},
           `input`:{`live`:{`asr-hyps`:[{`asr-hyp`:`and`,`score`:-2}]},
            `batch`:{`asr-hyps`:[{`asr-hyp`:`any`,`score`:-1}],`cnet`:[{`start`:0,`end`:1,
             `arcs`:[{`word`:`!null`,`score`:-3},{`word`:`any`,`score`:-0.1}]}]}}}]}""",
          "data/day/call/label.json",
          """
          {`turns`:[{`transcription`:`yes any`,`semantics`:{`json`:[
           {`act`:`inform`,`slots`:[[`this`,`dontcare`]]},{`act`:`affirm`,`slots`:[]}]}}]}""");

  @TempDir Path folder;

  private Path archive(Map<String, String> files) throws IOException {
    Path archive = folder.resolve("corpus.tar.gz");
    try (var tar =
        new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(archive)))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        byte[] bytes = Records.bytes(file.getValue());
        TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
        entry.setSize(bytes.length);
        tar.putArchiveEntry(entry);
        tar.write(bytes);
        tar.closeArchiveEntry();
      }
    }
    return archive;
  }

  private Path unpacked(Map<String, String> files) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      Path path = folder.resolve("source").resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.write(path, Records.bytes(file.getValue()));
    }
    return folder.resolve("source");
  }

  @Test
  void dstc2ActsBecomeFrames() throws IOException {
    ImportedCorpus corpus = ImportedCorpus.dstc2(archive(DSTC2), BATCH);
    assertThat(corpus.parts()).containsOnlyKeys("test");
    assertThat(corpus.domain().concepts())
        .containsOnlyKeys("inform.food", "confirm.food", "deny.food");
    assertThat(corpus.notes()).singleElement().asString().contains("1 calls of dstc2_test.flist");
    Turn turn = corpus.parts().get("test").get(0);
    assertThat(List.of(turn.id(), turn.dialogue(), turn.speaker(), turn.transcript()))
        .containsExactly("call/0", "call", "c1", "yes any");
    assertThat(turn.prompt()).hasToString("request(request.food)");
    assertThat(turn.reference()).hasToString("affirm+inform(affirm, inform.this=dontcare)");
    assertThat(turn.confusion().get(0).words())
        .extracting(Turn.Arc::word)
        .containsExactly("", "any");

    assertThat(ImportedCorpus.dstc2(unpacked(DSTC2), BATCH).parts()).isEqualTo(corpus.parts());
    assertThat(ImportedCorpus.dstc2(unpacked(DSTC2), LIVE).parts().get("test").get(0).nbest())
        .containsExactly(new Hypothesis("and", -2));
  }

  @Test
  void anEntryOutsideTheArchiveIsRefused() {
    assertThatThrownBy(() -> ImportedCorpus.dstc2(archive(Map.of("a/../../b.txt", "x")), BATCH))
        .hasMessageContaining("'a/../../b.txt' points outside");
  }

  @Test
  void anEditedFileSurvivesTheNextImport() throws IOException {
    ImportedCorpus corpus = ImportedCorpus.dstc2(unpacked(DSTC2), LIVE);
    Path out = folder.resolve("out");
    corpus.write(out);
    Files.writeString(out.resolve("domain.yaml"), "# mine");
    assertThat(corpus.write(out)).containsExactly(out.resolve("domain.yaml.bak"));
    assertThat(out.resolve("domain.yaml.bak")).hasContent("# mine");
    assertThat(Domains.read(out.resolve("domain.yaml"))).isEqualTo(corpus.domain());
    assertThat(TurnReader.readAll(out.resolve("test.jsonl"))).isEqualTo(corpus.parts().get("test"));
  }

  @Test
  void rasaMarkupBecomesConceptsAndTheRestIsNamed() throws IOException {
    String nlu =
        """
        version: "3.1"
        nlu:
        - intent: ride
          examples: |
            - [2](seats) to [leeds](city) for $5 [sic]
            - to [the smoke](city:London)
            - [York]{"entity": "city", "role": "from", "group": "1"} to [town][{"entity": "city"}]
            stray
        - intent: no
          examples:
          - text: |
              not [AB12](code)
            metadata: {a: b}
        - regex: code
          examples: |
            - [A-Z]{2}\\d{2}
        rules: []
        """;
    String lists =
        """
        nlu:
        - {synonym: London, examples: "- Town"}
        - {lookup: city, examples: "- Leeds\\n- Hull"}
        - {lookup: pets, examples: "- cat"}
        """;
    ImportedCorpus corpus =
        ImportedCorpus.rasa(unpacked(Map.of("a.yml", nlu, "more/b.yaml", lists, "x.md", ":")));

    assertThat(corpus.parts().get("train"))
        .map(turn -> turn.transcript() + " -> " + turn.reference())
        .containsExactly(
            "2 to leeds for $5 [sic] -> ride(city=Leeds, seats=2)",
            "to the smoke -> ride(city=London)",
            "York to town -> ride(city=London, city.from=York)",
            "not AB12 -> no(code=AB12)");
    assertThat(corpus.domain().concepts()).containsEntry("city.from", "city");
    assertThat(corpus.domain().types())
        .containsEntry("seats", new Domain.Builtin("number", false))
        .containsEntry(
            "city",
            new Domain.Listed(
                List.of("Leeds", "Hull", "London", "York"),
                Map.of("London", List.of("Town", "the smoke")),
                false,
                true))
        .containsEntry("code", new Domain.Pattern("[A-Z]{2}\\d{2}"));
    assertThat(String.join("\n", corpus.notes()))
        .contains(
            "a.yml:8: left out 'stray'",
            "x.md: left out",
            "a.yml:9: left out the metadata",
            "rules",
            "lookup 'pets'")
        .contains("a.yml:7: left out the groups");
  }

  @Test
  void amountsAndCodesAreNeverListed() throws IOException {
    String nlu =
        """
        nlu:
        - intent: pay
          examples: |
            - [5000](sum) on [6 July](day) for [A/77](ref) in [lamp 2](room)
            - [fifty](sum) on [tomorrow](day) in [hall](room) or [attic](room)
        - {regex: ref, examples: ['A/\\d+']}
        """;
    ImportedCorpus corpus = ImportedCorpus.rasa(unpacked(Map.of("a.yml", nlu)));
    assertThat(corpus.domain().types())
        .containsEntry("sum", new Domain.Builtin("number", false))
        .containsEntry("day", Domain.Listed.OPEN)
        .containsEntry("ref", Domain.Listed.OPEN)
        .containsEntry("room", new Domain.Listed(List.of("hall", "attic"), Map.of(), false, true));
    assertThat(corpus.notes()).anyMatch(note -> note.startsWith("left out the regex 'ref'"));
  }

  @Test
  void anEmptyLookupIsAListToFillAtRunTime() throws IOException {
    String nlu = "entities: [pet]\nnlu: [{intent: a, examples: '- b'}, {lookup: pet}]";
    assertThat(ImportedCorpus.rasa(unpacked(Map.of("a.yml", nlu))).domain().types())
        .containsEntry("pet", Domain.Listed.OPEN);
  }

  @Test
  void brokenRasaMarkupGetsItsLine() {
    String nlu = "nlu:\n- intent: a\n  examples: |\n    - b\n    - [c]{`entity`: `d`\n";
    assertThatThrownBy(() -> ImportedCorpus.rasa(unpacked(Map.of("a.yml", nlu))))
        .hasMessageContaining("a.yml:5: the JSON is cut short");
  }
}
