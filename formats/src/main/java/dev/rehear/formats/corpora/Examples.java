package dev.rehear.formats.corpora;

import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.TurnOrFault;
import dev.rehear.formats.io.TurnSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** Typed examples in YAML, grouped by goal and prompt, with their values marked as Rasa does. */
public final class Examples {
  private Examples() {}

  /** The file's examples as turns, after a bad record for whatever in it is no example. */
  public static TurnSource read(Path file) throws IOException {
    RasaFiles data = new RasaFiles();
    data.read(file);
    if (data.examples.isEmpty() && data.faults.isEmpty()) {
      throw new InputException(
          file.toString(),
          "there are no examples; list them under '- goal: NAME' and 'examples: |'");
    }
    Deque<TurnOrFault> records = new ArrayDeque<>();
    data.faults.forEach(fault -> records.add(new TurnOrFault.Bad(null, fault)));
    for (Location place : data.vocabulary) {
      String cause =
          "synonyms, lookups and regexes belong in the domain; 'rehear import rasa' writes one";
      records.add(new TurnOrFault.Bad(null, place.error(cause)));
    }
    for (RasaExample example : data.examples) {
      records.add(example.location().record(example.turn(RasaExample.Entity::meant).build()));
    }
    return records::poll;
  }
}
