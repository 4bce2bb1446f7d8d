package dev.rehear.cli;

import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.serve.Server;
import dev.rehear.serve.ServerListener;
import dev.rehear.serve.ServerOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    customSynopsis = "rehear serve --model MODEL [--port N] [--host ADDRESS] [OPTIONS]",
    description = {
      "Answer turns over HTTP, at POST /v1/interpret.",
      "The model's file is read again whenever it changes. /openapi.json describes the service."
    },
    footer = {
      "",
      "Example:",
      "  rehear serve --model restaurant.rehear &",
      "  curl -d '{\"nbest\": [\"cheap thai food\"]}' http://127.0.0.1:8080/v1/interpret"
    })
final class ServeCommand extends Subcommand {
  private static final String TOKEN_VARIABLE = "REHEAR_TOKEN";

  @Mixin ModelOption modelOption;

  @Option(names = "--port", paramLabel = "N", description = "8080 by default; 0 for any free one.")
  int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "127.0.0.1 by default. Any address but loopback needs a token.")
  String host = "127.0.0.1";

  @Option(
      names = "--token-file",
      paramLabel = "FILE",
      description = "Holds the token that clients must send (default: $" + TOKEN_VARIABLE + ").")
  @Nullable Path tokenFile;

  @Option(names = "--log", paramLabel = "FILE", description = "Add finished turns to this file.")
  @Nullable Path log;

  @Mixin PolicyFlags thresholds;

  @Override
  void run(Terminal terminal) throws IOException {
    ServerOptions options = new ServerOptions(modelOption.file, host, port, token(), log);
    Server server = new Server(options, listener(terminal));
    server.warmUp();
    String address = server.start().toString();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> finish(server, terminal)));
    terminal.note("listening on " + address);
    try {
      server.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** A token is never an argument, which every user of the machine could read. */
  private @Nullable String token() throws IOException {
    if (tokenFile != null) {
      return Files.readString(tokenFile).replace("\uFEFF", "").strip();
    }
    String token = System.getenv(TOKEN_VARIABLE);
    return token == null || token.isBlank() ? null : token.strip();
  }

  private ServerListener listener(Terminal terminal) {
    UnknownTypes unknownTypes = new UnknownTypes(terminal);
    return new ServerListener() {
      @Override
      public void note(String message) {
        terminal.note(message);
      }

      @Override
      public Model prepare(Model model) {
        return thresholds.applyTo(model);
      }

      @Override
      public void received(Model model, Turn turn) {
        unknownTypes.check(model, turn);
      }
    };
  }

  /** A signal is how this command is meant to end, so it halts with a status of its own. */
  private static void finish(Server server, Terminal terminal) {
    try {
      server.close();
    } catch (IOException e) {
      Failures.report(terminal, e);
    }
    Runtime.getRuntime().halt(terminal.status());
  }
}
