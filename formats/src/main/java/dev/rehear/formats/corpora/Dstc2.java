package dev.rehear.formats.corpora;

import dev.rehear.Domain;
import dev.rehear.Turn;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.io.Node;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The second Dialog State Tracking Challenge (Henderson, Thomson and Williams, 2014). An archive
 * gives its files in any order, so they are gathered first and put together at the end.
 */
public final class Dstc2 {
  private static final List<String> PARTS = List.of("train", "dev", "test");
  private static final Pattern FILE =
      Pattern.compile(
          "(?:^|/)(?:(?<call>[^/]+/[^/]+)/(?<kind>log|label)\\.json"
              + "|dstc2_(?<part>train|dev|test)\\.flist|ontology_dstc2\\.json)$");

  private final String source;
  private final Dstc2Calls parser;
  private final Map<String, List<String>> callsByPart = new HashMap<>();
  private final Map<String, List<Turn>> logs = new HashMap<>();
  private final Map<String, List<Dstc2Calls.Label>> labels = new HashMap<>();
  private @Nullable Domain domain;

  private Dstc2(Path source, String recognizer) {
    this.source = source.toString();
    this.parser = new Dstc2Calls(recognizer);
  }

  /** Reads the official folders or a tar archive of them. */
  public static Corpus read(Path source, String recognizer) throws IOException {
    Dstc2 corpus = new Dstc2(source, recognizer);
    Archive.walk(source, FILE.asPredicate(), corpus::gather);
    return corpus.assemble();
  }

  private void gather(String name, ByteBuffer content) throws IOException {
    Matcher file = FILE.matcher(name);
    if (file.find() && file.group("part") != null) {
      String list = StandardCharsets.UTF_8.decode(content).toString();
      callsByPart.put(
          file.group("part"), list.lines().map(String::strip).filter(s -> !s.isEmpty()).toList());
      return;
    }
    Node json = Json.read(content, name, 1);
    if (file.group("call") == null) {
      domain = domain(json);
    } else if (file.group("kind").equals("log")) {
      logs.put(file.group("call"), parser.turns(json));
    } else {
      labels.put(file.group("call"), parser.labels(json));
    }
  }

  private static Domain domain(Node ontology) throws InputException {
    Map<String, Domain.Type> types = new HashMap<>();
    Map<String, String> concepts = new HashMap<>();
    for (Map.Entry<String, Node> slot : ontology.get("informable").fields().entrySet()) {
      List<String> values = new ArrayList<>();
      for (Node value : slot.getValue().items()) {
        values.add(value.word());
      }
      types.put(slot.getKey(), new Domain.Listed(values, Map.of(), false));
      for (String act : List.of("inform", "confirm", "deny")) {
        concepts.put(act + "." + slot.getKey(), slot.getKey());
      }
    }
    return new Domain(Locale.UK, types, concepts);
  }

  private Corpus assemble() throws InputException {
    if (domain == null || callsByPart.isEmpty()) {
      throw new InputException(
          source,
          "this is not DSTC2: it lacks scripts/config/ontology_dstc2.json or dstc2_*.flist");
    }
    Map<String, List<Turn>> parts = new LinkedHashMap<>();
    List<String> notes = new ArrayList<>();
    for (String part : PARTS) {
      List<Turn> turns = new ArrayList<>();
      int missing = 0;
      for (String call : callsByPart.getOrDefault(part, List.of())) {
        List<Turn> log = logs.get(call);
        if (log == null) {
          missing++;
        } else {
          turns.addAll(labelled(call, log));
        }
      }
      if (missing > 0) {
        notes.add(source + ": " + missing + " calls of dstc2_" + part + ".flist are not here");
      }
      if (!turns.isEmpty()) {
        parts.put(part, turns);
      }
    }
    if (parts.isEmpty()) {
      throw new InputException(source, "none of the listed calls is here");
    }
    return new Corpus(domain, parts, notes);
  }

  private List<Turn> labelled(String call, List<Turn> log) throws InputException {
    List<Dstc2Calls.Label> meanings = labels.get(call);
    if (meanings == null) {
      return log;
    }
    if (meanings.size() != log.size()) {
      throw new InputException(source, call + ": log.json and label.json differ in their turns");
    }
    List<Turn> turns = new ArrayList<>();
    for (int i = 0; i < log.size(); i++) {
      Dstc2Calls.Label label = meanings.get(i);
      turns.add(log.get(i).toBuilder().reference(label.frame()).transcript(label.text()).build());
    }
    return turns;
  }
}
