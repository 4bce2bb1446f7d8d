package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.io.Node;
import java.util.List;

/** Vosk's results. What it calls an alternative's confidence is a lattice score in nats. */
final class Vosk extends JsonReplies {
  @Override
  void map(Node reply, TurnAssembler heard) throws FormatException {
    if (reply.has("alternatives")) {
      heard.add(each(reply.get("alternatives"), Vosk::alternative));
    } else if (reply.has("text", "result")) {
      heard.add(List.of(alternative(reply)));
    } else if (reply.has("partial", "partial_result")) {
      return;
    } else {
      throw notFrom("Vosk", "'text', 'alternatives' or 'partial'", reply);
    }
    heard.endPhrase();
  }

  private static Hypothesis alternative(Node node) throws FormatException {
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
