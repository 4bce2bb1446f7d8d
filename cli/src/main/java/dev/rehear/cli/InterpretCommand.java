package dev.rehear.cli;

import dev.rehear.Model;
import dev.rehear.formats.ResultWriter;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "interpret",
    customSynopsis = "rehear interpret --model MODEL [OPTIONS] [FILE...]",
    description = {
      "Print what each turn means, how surely, and what to do.",
      "There is one line for each turn, in order, written as soon as no more input is waiting, so"
          + " another program can hold a conversation through a pipe."
    },
    footer = {
      "",
      "Example:",
      "  echo '{\"nbest\": [\"cheap tie food\", \"cheap thai food\"]}' |",
      "    rehear interpret --model restaurant.rehear"
    })
final class InterpretCommand extends Subcommand {
  /** The formats of results, as users write them. */
  enum Output {
    JSONL,
    EMMA,
    NLSML
  }

  @Mixin ModelOption modelOption;

  @Option(names = "--to", paramLabel = "FORMAT", description = "jsonl (default), emma or nlsml.")
  Output to = Output.JSONL;

  @Mixin PolicyFlags thresholds;
  @Mixin TurnStream input;

  @Override
  void run(Terminal terminal) throws IOException {
    Model model = thresholds.applyTo(modelOption.load());
    ResultWriter writer =
        switch (to) {
          case JSONL -> ResultWriter.jsonl(terminal.out());
          case EMMA -> ResultWriter.emma(terminal.out());
          case NLSML -> ResultWriter.nlsml(terminal.out());
        };
    try (Answers answers = new Answers(model.newReplay(), writer, terminal)) {
      input.forEach(model, terminal, answers, answers::add);
    }
  }
}
