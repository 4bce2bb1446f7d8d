package dev.rehear;

import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Drives an interpreter with turns made from its model's own names and values. */
final class WarmUp {
  private static final int TURNS = 60_000;
  private static final int TURNS_PER_LATTICE = 8;
  private static final int TURNS_PER_RETRY = 7;
  private static final int PHRASES_PER_TYPE = 20;

  private WarmUp() {}

  static void run(Interpreter interpreter, Lexicon lexicon) {
    Schema schema = lexicon.schema();
    List<String> words =
        new ArrayList<>(List.of("", "yes", "I'd like", "the 2nd of May", "twenty"));
    words.addAll(schema.concepts().asList());
    lexicon
        .listings()
        .forEach(l -> l.phrases().stream().limit(PHRASES_PER_TYPE).forEach(words::add));
    Random random = new Random(0);
    Dialogue dialogue = new Dialogue();
    NBest nbest = new NBest();
    Lattice lattice = new Lattice();
    StringBuilder text = new StringBuilder();
    for (int turn = 0; turn < TURNS; turn++) {
      if (random.nextInt(8) == 0) {
        dialogue.reset();
      }
      dialogue.prompt(pick(schema.prompts().asList(), random));
      dialogue.mention(pick(schema.promptConcepts().asList(), random), pick(words, random));
      nbest.clear();
      String shared = pick(words, random);
      boolean scored = random.nextBoolean();
      for (int h = 0, size = random.nextInt(11); h < size; h++) {
        text.setLength(0);
        text.append(shared).append(' ').append(h % 3 == 0 ? "" : pick(words, random));
        nbest.add(text.toString(), scored ? -h : Double.NaN);
      }
      if (turn % TURNS_PER_RETRY == 0) {
        interpreter.peek(dialogue.retry(), nbest);
      }
      interpreter.interpret(dialogue, nbest);
      if (turn % TURNS_PER_LATTICE == 0) {
        interpreter.interpret(dialogue, fill(lattice, words, random));
      }
    }
  }

  private static Lattice fill(Lattice lattice, List<String> words, Random random) {
    int end = 1 + random.nextInt(4);
    lattice.clear(0, end);
    for (int link = 0; link < 3 * end; link++) {
      int from = link % end;
      lattice.add(from, from + 1, pick(words, random), -random.nextInt(9), from, from + 1, -link);
      lattice.addPhone(link / 3.0, (link + 1) / 3.0, -1);
    }
    return lattice;
  }

  private static String pick(List<String> from, Random random) {
    return from.isEmpty() ? "" : from.get(random.nextInt(from.size()));
  }
}
