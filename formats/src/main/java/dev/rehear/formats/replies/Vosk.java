package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Node;
import java.util.List;

/** Vosk's results. What it calls an alternative's confidence is a lattice score in nats. */
final class Vosk extends JsonReplies {
  @Override
  boolean isMakersKey(Node reply, String key) {
    return key.equals("partial") && !reply.has("text", "alternatives");
  }

  @Override
  void map(Node reply, TurnAssembler heard) throws InputException {
    if (reply.has("monologues")) {
      transcribed(reply.get("monologues"), heard);
    } else if (reply.has("alternatives")) {
      heard.add(each(reply.get("alternatives"), Vosk::alternative));
      heard.endPhrase();
    } else if (reply.has("text", "result")) {
      heard.add(List.of(alternative(reply)));
      heard.endPhrase();
    } else if (reply.has("partial", "partial_result")) {
      List<Hypothesis.Word> words = each(reply.get("partial_result"), JsonReplies::plainWord);
      heard.interim("", List.of(hypothesis(reply.get("partial"), Double.NaN, words)));
    } else {
      throw notFrom("Vosk", "'text', 'alternatives' or 'partial'", reply);
    }
  }

  /** A whole recording, as the {@code vosk-transcriber} command writes it. */
  private static void transcribed(Node monologues, TurnAssembler heard) throws InputException {
    for (Node monologue : monologues.items()) {
      List<Hypothesis.Word> words = each(monologue.get("terms"), JsonReplies::plainWord);
      heard.add(List.of(new Hypothesis("", Double.NaN, Double.NaN, words)));
    }
    heard.endRecording();
  }

  private static Hypothesis alternative(Node node) throws InputException {
    if (!node.has("text", "result")) {
      throw notFrom("Vosk", "'text'", node);
    }
    return new Hypothesis(
        node.get("text").text().strip(),
        node.get("confidence").number(),
        Double.NaN,
        each(node.get("result"), JsonReplies::plainWord));
  }
}
