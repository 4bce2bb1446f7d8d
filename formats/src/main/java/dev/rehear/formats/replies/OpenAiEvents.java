package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Node;
import java.util.List;

/** The events of OpenAI's streaming and realtime transcription. One instance reads one input. */
final class OpenAiEvents {
  private static final String STREAM = "transcript.text.";
  private static final String REALTIME = "conversation.item.input_audio_transcription.";

  /** More would serve a monologue, and make each of its deltas cost as much as the whole. */
  private static final int MOST_INTERIM_CHARS = 4000;

  private final StringBuilder soFar = new StringBuilder();
  private String item = "";

  /** Whether a message is an event, about the caller's words or anything else. */
  static boolean isEvent(Node message) {
    return isTranscription(message)
        || (message.has("type")
            && (message.has("event_id") || message.at("type").startsWith("error")));
  }

  static boolean isTranscription(Node message) {
    return message.at("type").startsWith(STREAM) || message.at("type").startsWith(REALTIME);
  }

  /** Only the last event of a transcription counts, since it repeats all the others. */
  void map(Node event, TurnAssembler heard) throws InputException {
    switch (event.get("type").text()) {
      case STREAM + "done", REALTIME + "completed" -> {
        soFar.setLength(0);
        Node text = event.get("text", "transcript");
        List<Hypothesis> nbest =
            List.of(JsonReplies.hypothesis(text, confidence(event), List.of()));
        if (event.at("type").startsWith(STREAM)) {
          heard.add(nbest);
        } else {
          heard.addFromStream("", nbest);
        }
        heard.endPhrase();
      }
      case STREAM + "delta", REALTIME + "delta" -> interim(event, event.get("delta").text(), heard);
      case STREAM + "segment", REALTIME + "segment" ->
          interim(event, " " + event.get("text").text().strip(), heard);
      case "error", REALTIME + "failed" ->
          throw JsonReplies.failure(event.get("error").get("message"));
      default -> {} // the session, the audio buffer, and what the assistant says
    }
  }

  private void interim(Node event, String more, TurnAssembler heard) throws InputException {
    if (!event.get("item_id").text().equals(item)) {
      item = event.get("item_id").text();
      soFar.setLength(0);
    }
    if (soFar.length() <= MOST_INTERIM_CHARS) {
      heard.interim("", List.of(new Hypothesis(soFar.append(more).toString().strip())));
    }
  }

  /** The geometric mean of the tokens' probabilities, or NaN if they were not asked for. */
  static double confidence(Node reply) throws InputException {
    List<Node> tokens = reply.get("logprobs").items();
    double sum = 0;
    for (Node token : tokens) {
      sum += token.get("logprob").number();
    }
    return Math.exp(sum / tokens.size());
  }
}
