package dev.rehear.it.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Domain;
import dev.rehear.Turn;
import dev.rehear.formats.Domains;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.ImportedCorpus;
import dev.rehear.formats.Labels;
import dev.rehear.formats.RecognizerFormat;
import dev.rehear.formats.RecognizerOptions;
import dev.rehear.formats.TurnReader;
import dev.rehear.formats.TurnRecord;
import dev.rehear.formats.TurnWriter;
import dev.rehear.training.grammar.GrammarException;
import dev.rehear.training.grammar.Grammars;
import dev.rehear.training.pattern.PatternCompiler;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The readers of replies, turns and a domain's files. An input's first line names its reader, so
 * one run covers all that share an entry point. In the seeds, a backtick stands for a double quote.
 */
final class FileTargets {
  private static final List<String> REPLIES =
      List.of(
          "vosk\n{`partial`:`a`,`prompt`:`g(n=1)`}\n{`monologues`:[{`terms`:[{`text`:`a`}]}]}",
          "google\n{`results`:[{`alternatives`:[{`transcript`:`a`}],`resultEndOffset`:`1s`}]}\n"
              + "{`results`:[{`isFinal`:true,`alternatives`:[{`transcript`:`a b`}]}]}",
          "azure\n{`Text`:`a`}{`RecognitionStatus`:`NoMatch`}"
              + "{`phrases`:[{`text`:`a`,`words`:[{`text`:`a`,`offsetMilliseconds`:1}]}]}",
          "amazon\n{`Transcript`:{`Results`:[{`IsPartial`:false,`Alternatives`:[{`Transcript`:`a`}]}]}}",
          "lex\n{`transcriptions`:[{`transcription`:`a`,`transcriptionConfidence`:{`score`:1}}]}",
          "deepgram\n{`type`:`TurnInfo`,`event`:`EndOfTurn`,`transcript`:`a`,`words`:[{`word`:`a`}]}",
          "whisper\n{`segments`:[{`text`:` £1`,`words`:[{`word`:` £`},{`word`:`1`}]},{`text`:`,5 -`}]}\n"
              + "{`id`:1,`start`:0,`end`:1,`text`:`a`}",
          "whisper\n{`type`:`transcript.text.delta`,`delta`:`a`}\n"
              + "{`type`:`transcript.text.done`,`text`:`a`,`logprobs`:[{`logprob`:-1}]}",
          "watson\n{`state`:`listening`}{`results`:[{`final`:true,`alternatives`:[{`transcript`:`a`,"
              + "`timestamps`:[[`a`,0,1]],`word_confidence`:[[`a`,1]]}]}]}",
          "riva\n[{`results`:[{`alternatives`:[{`transcript`:`a`,`confidence`:-1,"
              + "`words`:[{`word`:`a`,`endTime`:9}]}],`audioProcessed`:1}]}]",
          "nlsml\n<result><interpretation><input><nomatch>a</nomatch></input></interpretation></result>",
          "turns\n[{`nbest`:[`a`],`retry`:true,`refused`:[{`name`:`n`}],`meta`:[1]},\n{\n`nbest`:[],\n"
              + "`verbatim`:true,`values`:{`t`:[` a`]},`lists`:{`t`:[1]},`prompt`:`g(n=\\`a\\`)`\n}]");

  private static final Map<String, String> DOMAIN_FILES =
      Map.of(
          "d.yaml",
          "types: {city: {file: l.csv, open: true}, town: {file: l.txt}, g: {grammar: g.gram},"
              + " p: {builtin: digits, length: [4, 6]}, n: {builtin: number, min: 1}}",
          "l.csv",
          "sep=;\nTitle\nCities;Synonyms;id\n`a;b`;c, d;1\n",
          "l.txt",
          "town\na\n",
          "g.gram",
          "grammar g; import <h.*>; public <a> = <b> {out.n = 'x'} | <h.c>;",
          "h.gram",
          "#JSGF V1.0 ISO8859-1; public <b> = x | y; public <c> = c {$5};",
          "p.regex",
          "^(?:UK|[A-Z]{2})[- ]?\\d{2,4}(/\\p{Lu})*$",
          "t.csv",
          "id,text,goal,concepts,prompt\n'1,a,g,n=1; m,`c(n=``1``)`\n",
          "e.yaml",
          "nlu:\n- goal: g(a)\n  prompt: [p]\n  examples: |\n    - [2](n) [us](n:2) [A1]{`entity`: `c`}\n"
              + "- {regex: c, examples: ['[A-Z]\\d']}\n- {synonym: 2, examples: [both]}");

  private FileTargets() {}

  static Target replies() {
    return new Target(REPLIES.stream().map(FileTargets::bytes).toList(), FileTargets::readsTurns);
  }

  static Target files() throws IOException {
    Path folder = Files.createTempDirectory("rehear");
    folder.toFile().deleteOnExit();
    for (Map.Entry<String, String> file : DOMAIN_FILES.entrySet()) {
      Files.write(folder.resolve(file.getKey()), bytes(file.getValue())).toFile().deleteOnExit();
    }
    folder.resolve("copy.yaml").toFile().deleteOnExit();
    Stream<String> names = DOMAIN_FILES.keySet().stream().sorted();
    return new Target(
        names.map(name -> bytes(name + "\n" + DOMAIN_FILES.get(name))).toList(),
        input -> readsFile(folder, input));
  }

  private static byte[] bytes(String seed) {
    return seed.replace('`', '"').getBytes(UTF_8);
  }

  private static String firstLine(byte[] input) {
    return new String(input, 0, Math.min(input.length, 10), UTF_8).split("\n", -1)[0];
  }

  private static ByteArrayInputStream afterFirstLine(byte[] input) {
    ByteArrayInputStream rest = new ByteArrayInputStream(input);
    rest.skip(firstLine(input).length() + 1);
    return rest;
  }

  private static boolean readsTurns(byte[] input) throws IOException {
    String name = firstLine(input);
    if (REPLIES.stream().noneMatch(seed -> seed.startsWith(name + "\n")) || namesAFile(input)) {
      return false;
    }
    RecognizerOptions options = RecognizerOptions.defaults().withPartial(true);
    try (TurnReader reader =
        name.equals("turns")
            ? TurnReader.open(afterFirstLine(input), "in")
            : RecognizerFormat.named(name).open(afterFirstLine(input), "in", options)) {
      return allReplay(reader, "in:");
    } catch (FormatException e) {
      assertThat(e).hasMessageStartingWith("in:");
      return false;
    }
  }

  /** Keeps the fuzzer to the files that it was given. */
  private static boolean namesAFile(byte[] input) {
    String text = new String(input, UTF_8);
    return text.contains("lattice") || text.contains("\\u");
  }

  /** Whether there is any turn. Each must come back the same from a log. */
  private static boolean allReplay(TurnReader reader, String place) throws IOException {
    boolean any = false;
    for (TurnRecord record = reader.next(); record != null; record = reader.next()) {
      if (record instanceof TurnRecord.Good good) {
        Turn turn = good.turn().toBuilder().meta(null).build();
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        try (TurnWriter writer = new TurnWriter(log)) {
          writer.write(turn);
        }
        assertThat(TurnReader.parse(log.toByteArray(), 0, log.size(), "log")).isEqualTo(turn);
        any = true;
      } else {
        assertThat(((TurnRecord.Bad) record).error()).startsWith(place);
      }
    }
    return any;
  }

  private static boolean readsFile(Path folder, byte[] input) throws IOException {
    String name = firstLine(input);
    String sound = DOMAIN_FILES.get(name);
    if (sound == null
        || (name.equals("d.yaml") && new String(input, UTF_8).matches("(?s).*[/\\\\].*"))) {
      return false;
    }
    Path file = Files.write(folder.resolve(name), afterFirstLine(input).readAllBytes());
    try {
      switch (name) {
        case "t.csv" -> Labels.read(file);
        case "p.regex" -> {
          return compilesAsPattern(new String(Files.readAllBytes(file), UTF_8));
        }
        case "e.yaml" -> examples(file);
        case "g.gram", "h.gram" -> {
          Domain domain = Domains.read(folder.resolve("d.yaml"));
          Grammars.compile(domain.types().get("g"), domain.locale());
        }
        default -> Domains.read(folder.resolve("d.yaml"));
      }
      return true;
    } catch (FormatException | GrammarException e) {
      assertThat(e).hasMessageMatching("(?s).+: .+");
      return false;
    } finally {
      Files.write(file, bytes(sound));
    }
  }

  private static boolean compilesAsPattern(String regex) {
    try {
      PatternCompiler.compile("code", regex, List.of("UK-12"));
      return true;
    } catch (IllegalArgumentException e) {
      assertThat(e).hasMessageStartingWith("the pattern of the type 'code': ");
      assertThat(e.getCause()).isExactlyInstanceOf(IllegalArgumentException.class);
      return false;
    }
  }

  private static void examples(Path file) throws IOException {
    try (TurnReader reader = TurnReader.open(file)) {
      allReplay(reader, file.toString());
    }
    Path copy = file.resolveSibling("copy.yaml");
    Domains.write(ImportedCorpus.rasa(file).domain(), copy);
    Domains.read(copy);
  }
}
