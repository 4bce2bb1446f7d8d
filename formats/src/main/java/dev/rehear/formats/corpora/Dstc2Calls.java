package dev.rehear.formats.corpora;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Maps the two files of a DSTC2 call onto turns and frames. */
final class Dstc2Calls {
  record Label(String text, Frame frame) {}

  private final String recognizer;

  /** Millions of arcs share a few hundred words; the marks that are no word become none. */
  private final Map<String, String> words =
      new HashMap<>(Map.of("!null", "", "<s>", "", "</s>", ""));

  Dstc2Calls(String recognizer) {
    this.recognizer = recognizer;
  }

  List<Turn> turns(Node log) throws InputException {
    String session = log.get("session-id").word();
    List<Turn> turns = new ArrayList<>();
    for (Node turn : log.get("turns").items()) {
      Node heard = turn.get("input").get(recognizer);
      turns.add(
          Turn.builder()
              .id(session + "/" + turns.size())
              .dialogue(session)
              .speaker(log.get("caller-id").word())
              .recognizer("dstc2-" + recognizer)
              .prompt(frame(turn.get("output").get("dialog-acts")))
              .nbest(nbest(heard.get("asr-hyps")))
              .confusion(confusion(heard.get("cnet")))
              .build());
    }
    return turns;
  }

  List<Label> labels(Node file) throws InputException {
    List<Label> labels = new ArrayList<>();
    for (Node turn : file.get("turns").items()) {
      labels.add(
          new Label(turn.get("transcription").text(), frame(turn.get("semantics").get("json"))));
    }
    return labels;
  }

  private static List<Hypothesis> nbest(Node list) throws InputException {
    List<Hypothesis> nbest = new ArrayList<>();
    for (Node entry : list.items()) {
      nbest.add(new Hypothesis(entry.get("asr-hyp").text(), entry.get("score").number()));
    }
    // With no hypothesis at all, a transcribed turn would pass for a typed example.
    return nbest.isEmpty() ? List.of(new Hypothesis("")) : nbest;
  }

  private List<Turn.Slot> confusion(Node network) throws InputException {
    List<Turn.Slot> slots = new ArrayList<>();
    for (Node slot : network.items()) {
      List<Turn.Arc> arcs = new ArrayList<>();
      for (Node arc : slot.get("arcs").items()) {
        String word = words.computeIfAbsent(arc.get("word").text(), same -> same);
        arcs.add(new Turn.Arc(word, arc.get("score").number()));
      }
      slots.add(new Turn.Slot(slot.get("start").number(), slot.get("end").number(), arcs));
    }
    return slots;
  }

  private static Frame frame(Node dialogActs) throws InputException {
    Set<String> acts = new TreeSet<>();
    List<Concept> concepts = new ArrayList<>();
    for (Node dialogAct : dialogActs.items()) {
      String act = dialogAct.get("act").word();
      acts.add(act);
      List<Node> slots = dialogAct.get("slots").items();
      if (slots.isEmpty()) {
        concepts.add(new Concept(act));
      }
      for (Node slot : slots) {
        concepts.add(concept(act, slot));
      }
    }
    return new Frame(acts.isEmpty() ? Frame.NONE : String.join("+", acts), concepts);
  }

  private static Concept concept(String act, Node slot) throws InputException {
    List<Node> pair = slot.items();
    if (pair.size() != 2) {
      throw slot.error("a slot is a name and a value");
    }
    String name = pair.get(0).text();
    String value = pair.get(1).text();
    return name.equals("slot")
        ? new Concept(act + "." + value)
        : new Concept(act + "." + name, value);
  }
}
