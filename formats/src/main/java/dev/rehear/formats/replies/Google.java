package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.io.FileNames;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Node;
import java.util.List;
import java.util.Map;

/** Google Cloud Speech-to-Text, v1 and v2. */
final class Google extends ProtobufReplies {
  static final String[] RESULT_END = {
    "resultEndTime", "result_end_time", "resultEndOffset", "result_end_offset"
  };
  static final String[] BILLED = {
    "totalBilledTime", "total_billed_time", "totalBilledDuration", "total_billed_duration"
  };

  @Override
  double end(Node result) throws InputException {
    return seconds(result.get(RESULT_END));
  }

  @Override
  boolean isWhole(Node reply) {
    return reply.has(BILLED) || reply.at("metadata").has(BILLED);
  }

  @Override
  void map(Node message, TurnAssembler heard) throws InputException {
    refuseFailure(message);
    if (message.has("name", "done") && !message.has("response", "results")) {
      throw message.error("the long-running operation has no response yet");
    }
    Node reply = message.has("response") ? message.get("response") : message;
    Node results = reply.get("results");
    if (results.isMap()) {
      files(results, heard);
    } else if (reply.fields().isEmpty() || isReply(reply)) {
      results(results.items(), heard);
    } else {
      throw notFrom("Google", "'results'", reply);
    }
  }

  private static boolean isReply(Node reply) {
    return reply.has("results", "metadata", "@type", "requestId", "request_id")
        || reply.has("speechEventType", "speech_event_type")
        || reply.has(BILLED);
  }

  private static void refuseFailure(Node message) throws InputException {
    Node error = message.get("error");
    if (error.isPresent() && (!error.isMap() || !error.get("message").text().isEmpty())) {
      throw failure(error.isMap() ? error.get("message") : error);
    }
  }

  /** A v2 batch reply, which has one recording under each address. */
  private void files(Node results, TurnAssembler heard) throws InputException {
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
      } catch (InputException e) {
        heard.fail(e);
      }
    }
  }

  @Override
  Hypothesis alternative(Node node) throws InputException {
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

  private static boolean isDiarized(Node word) throws InputException {
    String speaker = word.get("speakerTag", "speaker_tag", "speakerLabel", "speaker_label").text();
    return !speaker.isEmpty() && !speaker.equals("0");
  }

  private static Hypothesis.Word word(Node word) throws InputException {
    double start = seconds(word.get("startTime", "start_time", "startOffset", "start_offset"));
    double end = seconds(word.get("endTime", "end_time", "endOffset", "end_offset"));
    return timed(word, start, end, confidence(word));
  }

  private static double seconds(Node duration) throws InputException {
    if (duration.isMap()) {
      return orZero(duration.get("seconds")) + orZero(duration.get("nanos")) / 1e9;
    }
    return duration.numberWithUnit("s");
  }

  private static double orZero(Node number) throws InputException {
    return number.isPresent() ? number.number() : 0;
  }
}
