package dev.rehear.it.corpus;

import static java.util.Objects.requireNonNull;

import dev.rehear.Turn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Writes calls from a seed, so that the same seed always gives the same words. */
final class Script {
  private Script() {}

  /** The calls of one part of the corpus. */
  static List<Turn> calls(Part part) throws IOException {
    return part == Part.TRAIN ? calls(part, 1400, 1) : calls(part, 600, 2);
  }

  /** The sentences of other calls, none of which the test part may hold. */
  static List<String> languageModelText() throws IOException {
    return calls(Part.TRAIN, 3000, 3).stream()
        .map(turn -> requireNonNull(turn.transcript()))
        .filter(sentence -> !sentence.isEmpty())
        .toList();
  }

  /** Whole calls of one part, with at least the given number of turns in all. */
  static List<Turn> calls(Part part, int turns, long seed) throws IOException {
    Templates templates = new Templates();
    Random random = new Random(seed);
    List<Speaker> speakers = Speaker.of(part);
    List<Turn> script = new ArrayList<>();
    for (int call = 1; script.size() < turns; call++) {
      String id = part.toString() + call;
      String speaker = speakers.get(call % speakers.size()).name();
      script.addAll(new ScriptedCall(templates, part, id, speaker, random).script());
    }
    return script;
  }
}
