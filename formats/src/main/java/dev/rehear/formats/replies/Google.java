package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.io.FileNames;
import dev.rehear.formats.io.Node;
import java.util.List;
import java.util.Map;

/**
 * Google Cloud Speech-to-Text, v1 and v2, in camel or snake case. Its JSON leaves default values
 * out, so absence has to be read with care.
 */
final class Google extends JsonReplies {
  private static final String[] FINAL = {"isFinal", "is_final"};

  /** Whether a streaming result has been seen, after which a missing isFinal may mean false. */
  private boolean streaming;

  @Override
  void map(Node message, TurnAssembler heard) throws FormatException {
    refuseFailure(message);
    if (message.has("name", "done") && !message.has("response", "results")) {
      throw message.error("the long-running operation has no response yet");
    }
    Node reply = message.has("response") ? message.get("response") : message;
    Node results = reply.get("results");
    if (results.isMap()) {
      files(results, heard);
    } else if (!results.items().isEmpty()) {
      results(results.items(), heard);
    } else if (streaming || reply.has("speechEventType", "speech_event_type")) {
      heard.silence();
    } else if (reply.fields().isEmpty() || isEmptyReply(reply)) {
      heard.endRecording();
    } else {
      throw notFrom("Google", "'results'", reply);
    }
  }

  private static boolean isEmptyReply(Node reply) {
    return reply.has("results", "metadata", "@type")
        || reply.has("requestId", "request_id", "totalBilledTime", "total_billed_time");
  }

  private static void refuseFailure(Node message) throws FormatException {
    Node error = message.get("error");
    if (error.isPresent() && (!error.isMap() || !error.get("message").text().isEmpty())) {
      throw failure(error.isMap() ? error.get("message") : error);
    }
  }

  /** A v2 batch reply, which has one recording under each address. */
  private void files(Node results, TurnAssembler heard) throws FormatException {
    for (Map.Entry<String, Node> entry : results.fields().entrySet()) {
      Node file = entry.getValue();
      heard.name(FileNames.stem(entry.getKey().substring(entry.getKey().lastIndexOf('/') + 1)));
      try {
        refuseFailure(file);
        Node inline = file.has("transcript") ? file : file.get("inlineResult", "inline_result");
        if (!inline.isPresent()) {
          throw notFrom("Google", "'inlineResult'", file);
        }
        results(inline.get("transcript").get("results").items(), heard);
      } catch (FormatException e) {
        heard.fail(e);
      }
    }
  }

  private void results(List<Node> results, TurnAssembler heard) throws FormatException {
    boolean marked = results.stream().anyMatch(r -> r.has(FINAL) || r.has("stability"));
    boolean anyFinal = results.isEmpty();
    streaming |= marked;
    for (Node result : results) {
      List<Hypothesis> nbest = each(result.get("alternatives"), Google::alternative);
      // Only final results have a confidence.
      boolean rated = nbest.stream().anyMatch(h -> !Double.isNaN(h.confidence()));
      if (marked ? result.get(FINAL).flag() : rated || !streaming) {
        String channel = result.get("channelTag", "channel_tag").text();
        if (Consecutive.hasWords(nbest) || !anyFinal) {
          heard.add(channel.equals("0") ? "" : channel, nbest);
        }
        anyFinal = true;
      }
    }
    if (anyFinal && marked) {
      heard.endPhrase();
    } else if (anyFinal) {
      heard.endRecording();
    }
  }

  private static Hypothesis alternative(Node node) throws FormatException {
    String text = node.get("transcript").text().strip();
    List<Hypothesis.Word> words =
        text.isEmpty() ? List.of() : each(node.get("words"), Google::word);
    // Diarization repeats all earlier words in front of a result's own.
    int own = text.split("\\s+", -1).length;
    if (words.size() > own && isDiarized(node.get("words").items().get(0))) {
      words = words.subList(words.size() - own, words.size());
    }
    return hypothesis(node.get("transcript"), confidence(node), words);
  }

  private static boolean isDiarized(Node word) throws FormatException {
    String speaker = word.get("speakerTag", "speaker_tag", "speakerLabel", "speaker_label").text();
    return !speaker.isEmpty() && !speaker.equals("0");
  }

  private static Hypothesis.Word word(Node word) throws FormatException {
    double start = seconds(word.get("startTime", "start_time", "startOffset", "start_offset"));
    double end = seconds(word.get("endTime", "end_time", "endOffset", "end_offset"));
    boolean startsAtZero = Double.isNaN(start) && !Double.isNaN(end);
    return word(word.get("word").text(), startsAtZero ? 0 : start, end, confidence(word));
  }

  private static double confidence(Node node) throws FormatException {
    double confidence = node.get("confidence").number();
    return confidence == 0 ? Double.NaN : confidence;
  }

  private static double seconds(Node duration) throws FormatException {
    if (duration.isMap()) {
      return orZero(duration.get("seconds")) + orZero(duration.get("nanos")) / 1e9;
    }
    return duration.numberWithUnit("s");
  }

  private static double orZero(Node number) throws FormatException {
    return number.isPresent() ? number.number() : 0;
  }
}
