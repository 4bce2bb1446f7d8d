package dev.rehear.formats.replies;

import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Node;
import java.util.List;
import java.util.function.Predicate;

/**
 * The keys that give away who wrote a reply. Makers' shapes are so alike that one's reader can find
 * words in another's, and take interim results for final ones or milliseconds for seconds.
 */
final class Makers {
  private record Maker(String name, boolean isRead, Predicate<Node> wrote) {}

  private static final List<Maker> ALL =
      List.of(
          format("vosk", r -> r.at("result").isList() || r.has("partial_result", "monologues")),
          format(
              "whisper",
              r ->
                  r.has("segments", "transcription", "logprobs", "avg_logprob")
                      || OpenAiEvents.isTranscription(r)),
          format("watson", r -> r.has("result_index") || inResults(r, "final")),
          format("riva", r -> inResults(r, "audioProcessed", "audio_processed")),
          format("google", r -> inResults(r, Google.RESULT_END) || r.has(Google.BILLED)),
          format(
              "azure",
              r -> r.has("RecognitionStatus", "NBest", "recognizedPhrases", "combinedPhrases")),
          format(
              "amazon",
              r -> r.has("Transcript", "TranscriptEvent") || r.at("results").has("transcripts")),
          format("lex", r -> r.has("inputTranscript", "transcriptions")),
          format(
              "deepgram",
              r -> r.has("channel_index", "turn_index") || r.at("results").has("channels")),
          new Maker("Speechmatics", false, r -> inResults(r, "start_time") && inResults(r, "type")),
          new Maker("AssemblyAI", false, r -> r.has("message_type", "turn_order", "audio_url")));

  private Makers() {}

  private static Maker format(String name, Predicate<Node> wrote) {
    return new Maker(name, true, wrote);
  }

  private static boolean inResults(Node reply, String... keys) {
    Node results = reply.at("results");
    return results.isList() && results.oneOrMany().stream().anyMatch(result -> result.has(keys));
  }

  /** Refuses a reply that has another maker's keys, and none of this format's. */
  static void refuseOthers(Node reply, String format) throws InputException {
    List<Maker> makers = ALL.stream().filter(maker -> maker.wrote().test(reply)).toList();
    if (!makers.isEmpty() && makers.stream().noneMatch(maker -> maker.name().equals(format))) {
      Maker maker = makers.get(0);
      throw reply.error(
          "this is not a result from "
              + format
              + ": it looks like one from "
              + maker.name()
              + (maker.isRead() ? "; name that format" : ", which has no reader"));
    }
  }
}
