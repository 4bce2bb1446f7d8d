package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Node;
import java.util.List;

/**
 * The event that Amazon Lex V2 gives a Lambda function. Lex's own intents and slots are not read.
 */
final class Lex extends JsonReplies {
  @Override
  void map(Node event, TurnAssembler heard) throws InputException {
    if (!event.has("transcriptions", "inputTranscript")) {
      throw notFrom("Amazon Lex", "'transcriptions' or 'inputTranscript'", event);
    }
    List<Hypothesis> nbest = each(event.get("transcriptions"), Lex::transcription);
    heard.add(nbest.isEmpty() ? textOnly(event.get("inputTranscript")) : nbest);
    heard.endRecording();
  }

  private static Hypothesis transcription(Node node) throws InputException {
    if (!node.has("transcription")) {
      throw notFrom("Amazon Lex", "'transcription'", node);
    }
    Node confidence = node.get("transcriptionConfidence");
    return hypothesis(
        node.get("transcription"),
        (confidence.isMap() ? confidence.get("score") : confidence).number(),
        List.of());
  }
}
