package dev.rehear.it.corpus;

import static java.util.Objects.requireNonNull;

import dev.rehear.Action;
import dev.rehear.Dialogue;
import dev.rehear.Interpretation;
import dev.rehear.Interpreter;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Turn;
import dev.rehear.it.ProcessRunner;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Streams the demo's test calls to PocketSphinx, and measures how much sooner a host can answer if
 * it acts on the first partial result that is accepted. It needs Python, flite, sox and IRSTLM.
 */
public final class SpokenPartials {
  /** How long a recognizer is taken to wait after the last word before it ends the turn. */
  private static final long SILENCE_MILLIS = 500;

  private static final String SCRIPT = "partials.py";

  /** What the recognizer had made of a turn up to some time. A turn's last one is final. */
  private record Heard(int turn, long millis, String text) {
    static Heard parse(String line) {
      String[] fields = (line + " ").split(" ", 3);
      return new Heard(Integer.parseInt(fields[0]), Long.parseLong(fields[1]), fields[2].strip());
    }
  }

  private SpokenPartials() {}

  /** Takes the demo's model, a folder to work in, and how many of the test turns to speak. */
  public static void main(String[] args) throws IOException {
    Interpreter interpreter = Model.load(Path.of(args[0])).newInterpreter();
    List<Turn> turns = Script.calls(Part.TEST).subList(0, Integer.parseInt(args[2]));
    Map<Integer, List<Heard>> byTurn = hear(turns, Files.createDirectories(Path.of(args[1])));
    Dialogue dialogue = new Dialogue();
    LongSummaryStatistics saved = new LongSummaryStatistics();
    LongSummaryStatistics wrongEarly = new LongSummaryStatistics();
    LongSummaryStatistics wrongAtEnd = new LongSummaryStatistics();
    for (int i = 0; i < turns.size(); i++) {
      Turn turn = turns.get(i);
      if (i > 0 && !Objects.equals(turn.dialogue(), turns.get(i - 1).dialogue())) {
        dialogue.reset();
      }
      dialogue.set(turn);
      List<Heard> heard = requireNonNull(byTurn.get(i));
      Heard last = heard.get(heard.size() - 1);
      for (Heard partial : heard.subList(0, heard.size() - 1)) {
        if (countIfAccepted(
            interpreter.peek(dialogue, new NBest().add(partial.text)), turn, wrongEarly)) {
          saved.accept(last.millis + SILENCE_MILLIS - partial.millis);
          break;
        }
      }
      countIfAccepted(
          interpreter.interpret(dialogue, new NBest().add(last.text)), turn, wrongAtEnd);
    }
    print("on a partial result", wrongEarly, turns.size());
    print("on the final result", wrongAtEnd, turns.size());
    System.out.printf(
        Locale.ROOT, "saved in each turn acted on early: %.0f ms%n", saved.getAverage());
  }

  private static Map<Integer, List<Heard>> hear(List<Turn> turns, Path folder) throws IOException {
    new PocketSphinxProcess(
        Script.languageModelText(), folder); // writes the files that the script reads
    try (InputStream script = requireNonNull(SpokenPartials.class.getResourceAsStream(SCRIPT))) {
      Files.write(folder.resolve(SCRIPT), script.readAllBytes());
    }
    List<String> command =
        new ArrayList<>(
            List.of("python3", SCRIPT, PocketSphinxProcess.MODELS.resolve("en-us").toString()));
    for (Turn turn : turns) {
      command.add(PocketSphinxProcess.speak(turn, folder));
    }
    return new ProcessRunner(folder)
        .run(command)
        .lines()
        .map(Heard::parse)
        .collect(Collectors.groupingBy(Heard::turn));
  }

  private static boolean countIfAccepted(
      Interpretation result, Turn turn, LongSummaryStatistics wrong) {
    if (result.action() == Action.ACCEPT) {
      wrong.accept(result.toFrame().equals(turn.reference()) ? 0 : 1);
    }
    return result.action() == Action.ACCEPT;
  }

  private static void print(String when, LongSummaryStatistics wrong, int turns) {
    System.out.printf(
        Locale.ROOT,
        "accepted %s: %d of %d turns, %d of those wrong%n",
        when,
        wrong.getCount(),
        turns,
        wrong.getSum());
  }
}
