package dev.rehear.cli;

import dev.rehear.cli.report.Figures;
import dev.rehear.formats.ImportedCorpus;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rehear import}: another project's data as a domain and turns. */
@Command(
    name = "import",
    description = "Write a corpus as domain.yaml and turns files.",
    footer = {
      "",
      "A file in DIR that would change is first renamed to NAME.bak.",
      "",
      "Examples:",
      "  rehear import dstc2 dstc2_traindev.tar.gz --asr live --out dstc2",
      "  rehear import rasa my-bot/data --out my-domain"
    })
final class ImportCommand extends Subcommand {
  /** The corpora that can be read, as the command line spells them. */
  enum Kind {
    dstc2,
    rasa
  }

  @Parameters(index = "0", paramLabel = "dstc2|rasa", description = "The kind of corpus.")
  Kind kind;

  @Parameters(
      index = "1",
      paramLabel = "SOURCE",
      description =
          "DSTC2's official folders or .tar.gz; Rasa's NLU YAML file or a folder of them.")
  Path source;

  @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where to write.")
  Path out;

  @Option(
      names = "--asr",
      paramLabel = "batch|live",
      description = "DSTC2: which recognizer's lists to take (default: batch).")
  ImportedCorpus.Dstc2Recognizer recognizer = ImportedCorpus.Dstc2Recognizer.BATCH;

  @Override
  void run(Terminal terminal) throws IOException {
    terminal.progress("reading " + source, 0);
    ImportedCorpus corpus =
        kind == Kind.dstc2 ? ImportedCorpus.dstc2(source, recognizer) : ImportedCorpus.rasa(source);
    corpus.notes().forEach(terminal::note);
    terminal.progress("writing " + out, 0.8);
    corpus.write(out).forEach(backup -> terminal.note("kept the earlier file as " + backup));
    terminal.note(
        out.resolve("domain.yaml") + ": " + Figures.count(corpus.domain().types().size(), "type"));
    corpus
        .parts()
        .forEach(
            (part, turns) ->
                terminal.note(
                    out.resolve(part + ".jsonl") + ": " + Figures.count(turns.size(), "turn")));
  }
}
