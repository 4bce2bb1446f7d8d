package dev.rehear.cli;

import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of the {@code rehear} command. */
@Command(
    name = "rehear",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    synopsisSubcommandLabel = "COMMAND",
    description =
        "Turns a speech recognizer's n-best lists and lattices into what the caller meant.",
    footer = {
      "",
      "Start with 'rehear demo'. 'rehear COMMAND --help' describes a command.",
      "Exit status: 0 done, 1 some records could not be read or a budget was missed,",
      "2 the call or a whole file was unusable."
    })
public final class Main {
  /** In the order of the help text. */
  private static final List<Class<? extends Subcommand>> COMMANDS =
      List.of(
          DemoCommand.class,
          TrainCommand.class,
          InterpretCommand.class,
          ServeCommand.class,
          EvaluateCommand.class,
          ExplainCommand.class,
          CompareCommand.class,
          GoalsCommand.class,
          SuggestCommand.class,
          BenchCommand.class,
          InfoCommand.class,
          MethodsCommand.class,
          ConvertCommand.class,
          ImportCommand.class);

  private final Terminal terminal;

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Runs one command and exits with its status. */
  public static void main(String[] args) {
    System.exit(run(Terminal.system(), args));
  }

  /** Runs one command and returns its exit status. */
  static int run(Terminal terminal, String... args) {
    CommandLine line = new CommandLine(new Main(terminal));
    commandsFor(args).forEach(line::addSubcommand);
    line.setOut(terminal.helpWriter())
        .setErr(terminal.messageWriter())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((wrong, given) -> misuse(terminal, wrong))
        .setExecutionExceptionHandler((failure, at, parsed) -> Failures.report(terminal, failure));
    if (args.length == 0) {
      line.usage(line.getErr());
      return Terminal.UNUSABLE;
    }
    try {
      return line.execute(args);
    } catch (OutOfMemoryError e) {
      return Failures.report(terminal, e);
    }
  }

  Terminal terminal() {
    return terminal;
  }

  /** Only the command that is named, since reading every command's options slows the start. */
  private static List<Class<? extends Subcommand>> commandsFor(String[] args) {
    for (Class<? extends Subcommand> command : COMMANDS) {
      if (args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0])) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }

  private static int misuse(Terminal terminal, ParameterException wrong) {
    terminal.note("rehear: " + wrong.getMessage());
    UnmatchedArgumentException.printSuggestions(wrong, terminal.messageWriter());
    terminal.note("See '" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return Terminal.UNUSABLE;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"rehear " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
