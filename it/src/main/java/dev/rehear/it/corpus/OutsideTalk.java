package dev.rehear.it.corpus;

import static java.util.Objects.requireNonNull;

import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.formats.TurnReader;
import dev.rehear.formats.TurnWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Has the demo's recognizer hear sentences of another domain, as answers to the demo's prompts. It
 * lacks most of their words, and so writes its own.
 */
public final class OutsideTalk {
  /** Shorter sentences, such as "no thanks", belong to any domain. */
  private static final int LEAST_WORDS = 5;

  private OutsideTalk() {}

  /** Takes typed examples, how many to speak, the part whose voices do, and a folder to write. */
  public static void main(String[] args) throws IOException {
    if (args.length != 4) {
      throw new IllegalArgumentException("usage: OutsideTalk EXAMPLES COUNT TRAIN|TEST FOLDER");
    }
    List<Turn> examples = new ArrayList<>(TurnReader.readAll(Path.of(args[0])));
    examples.removeIf(turn -> requireNonNull(turn.transcript()).split(" ").length < LEAST_WORDS);
    Collections.shuffle(examples, new Random(1));
    List<Turn> script =
        script(examples.stream().limit(Integer.parseInt(args[1])).toList(), Part.valueOf(args[2]));
    Path work = Files.createDirectories(Path.of(args[3]));
    Path decoded = work.resolve("decoded");
    new PocketSphinxProcess(Script.languageModelText(), work).decode(script, decoded);
    Map<String, Turn> heard = DemoCorpus.read(decoded);
    TurnWriter.writeAll(
        script.stream()
            .map(turn -> Compact.join(turn, requireNonNull(heard.get(turn.id()))))
            .toList(),
        work.resolve("outside.jsonl"));
  }

  private static List<Turn> script(List<Turn> examples, Part part) throws IOException {
    List<Turn> hosts = new ArrayList<>(Script.calls(part));
    Collections.shuffle(hosts, new Random(1));
    List<Turn> script = new ArrayList<>();
    for (Turn example : examples) {
      Turn host = hosts.get(script.size() % hosts.size());
      script.add(
          Turn.builder()
              .id("outside" + script.size())
              .speaker(host.speaker())
              .prompt(host.prompt())
              .today(host.today())
              .transcript(example.transcript())
              .reference(Frame.of(Frame.NONE))
              .build());
    }
    return script;
  }
}
