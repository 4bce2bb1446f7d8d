package dev.rehear.formats.replies;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rehear.Hypothesis;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.Node;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whisper, faster-whisper, whisper.cpp and OpenAI's API: one hypothesis, in segments. Its
 * confidence is the mean probability of a token, less the chance that there was no speech, since
 * silence can yield text.
 */
final class Whisper extends JsonReplies {
  private static final char REPLACEMENT = '\ufffd';

  /**
   * How many seconds a segment may begin before the last one ends. More would join short
   * recordings, and less would part segments whose times were rounded.
   */
  private static final double OVERLAP = 0.2;

  /** Where a bare segment stands in its recording. NaN is unknown. */
  private record Position(double number, double start, double end) {
    boolean startsAgainAfter(Position last) {
      return Double.isNaN(number - last.number)
          ? start <= last.start || start < last.end - OVERLAP
          : number <= last.number || start < last.start;
    }
  }

  private final OpenAiEvents events = new OpenAiEvents();
  private boolean hasBadBytes;
  private @Nullable Position last;

  /** whisper.cpp cuts characters in two between tokens, so bad bytes count only in a segment. */
  @Override
  ByteBuffer utf8(byte[] bytes) {
    byte[] sound = new String(bytes, UTF_8).getBytes(UTF_8);
    hasBadBytes = !Arrays.equals(sound, bytes);
    return ByteBuffer.wrap(sound);
  }

  /** Segments are numbered in {@code id}, and diarization names their speaker. */
  @Override
  boolean isMakersKey(Node reply, String key) {
    return switch (key) {
      case "id" -> OpenAiEvents.isEvent(reply) || (isBareSegment(reply) && isNumbered(reply));
      case "speaker" -> OpenAiEvents.isEvent(reply) || isBareSegment(reply);
      default -> false;
    };
  }

  @Override
  void map(Node reply, TurnAssembler heard) throws InputException {
    if (OpenAiEvents.isEvent(reply)) {
      events.map(reply, heard);
    } else if (isBareSegment(reply)) {
      Position next =
          new Position(
              isNumbered(reply) ? reply.get("id").number() : Double.NaN,
              reply.get("start").number(),
              reply.get("end").number());
      if (last == null || next.startsAgainAfter(last)) {
        heard.endOpenTurns();
      }
      last = next;
      heard.add(List.of(segment(reply)));
    } else {
      heard.endOpenTurns();
      recording(reply, heard);
    }
  }

  private void recording(Node reply, TurnAssembler heard) throws InputException {
    Node error = reply.get("error");
    if (error.isPresent()) {
      throw failure(error.isMap() ? error.get("message") : error);
    }
    if (!reply.has("segments", "transcription", "text")) {
      throw notFrom("Whisper", "'segments', 'transcription' or 'text'", reply);
    }
    List<Node> segments = reply.get("segments", "transcription").items();
    for (List<Node> run : runs(segments.isEmpty() ? List.of(reply) : segments)) {
      List<Hypothesis> pieces = new ArrayList<>();
      for (Node segment : run) {
        pieces.add(segment(segment));
      }
      heard.add(List.of(Consecutive.withoutSpaces(pieces)));
    }
    heard.endRecording();
  }

  /**
   * Groups segments that cut a word between them. Whisper starts each new word with a space, but
   * some programs strip all such spaces, and some those between sentences.
   */
  private static List<List<Node>> runs(List<Node> segments) throws InputException {
    boolean keepsSpaces = segments.stream().anyMatch(segment -> segment.at("text").startsWith(" "));
    List<List<Node>> runs = new ArrayList<>();
    String before = " ";
    for (Node segment : segments) {
      String text = segment.get("text").text();
      if (!text.isEmpty()) {
        boolean newSentence =
            before.matches("(?s).*[.?!]") && Character.isUpperCase(text.charAt(0));
        if (!keepsSpaces || text.startsWith(" ") || before.endsWith(" ") || newSentence) {
          runs.add(new ArrayList<>());
        }
        runs.get(runs.size() - 1).add(segment);
        before = text;
      }
    }
    return runs;
  }

  /** faster-whisper has no JSON of its own, so its users often dump the segments as they come. */
  private static boolean isBareSegment(Node reply) {
    return reply.has("start") && reply.has("text") && !reply.has("segments");
  }

  private static boolean isNumbered(Node segment) {
    return segment.at("id").matches("\\d+");
  }

  private Hypothesis segment(Node segment) throws InputException {
    Node text = segment.get("text");
    if (hasBadBytes && text.text().indexOf(REPLACEMENT) >= 0) {
      throw text.error(Messages.NOT_UTF_8);
    }
    if (segment.has("offsets")) {
      return fromTokens(text, segment.get("tokens").items());
    }
    double confidence =
        segment.has("avg_logprob")
            ? Math.exp(segment.get("avg_logprob").number())
            : segment.has("logprobs")
                ? OpenAiEvents.confidence(segment)
                : segment.get("confidence").number();
    double noSpeech = segment.get("no_speech_prob").number();
    return hypothesis(
        text,
        Double.isNaN(noSpeech) ? confidence : confidence * (1 - noSpeech),
        each(segment.get("words"), JsonReplies::plainWord));
  }

  private static Hypothesis fromTokens(Node text, List<Node> tokens) throws InputException {
    List<Node> spoken = new ArrayList<>();
    List<List<Node>> byWord = new ArrayList<>();
    for (Node token : tokens) {
      String piece = token.get("text").text();
      if (!piece.startsWith("[_") && !piece.startsWith("<|")) {
        if (byWord.isEmpty() || piece.startsWith(" ")) {
          byWord.add(new ArrayList<>());
        }
        byWord.get(byWord.size() - 1).add(token);
        spoken.add(token);
      }
    }
    String[] texts = text.text().strip().split(" +", -1);
    List<Hypothesis.Word> words = new ArrayList<>();
    for (int i = 0; texts.length == byWord.size() && i < texts.length; i++) {
      List<Node> pieces = byWord.get(i);
      double start = pieces.get(0).get("offsets").get("from").number();
      double end = pieces.get(pieces.size() - 1).get("offsets").get("to").number();
      words.add(word(texts[i], start / 1000, end / 1000, meanProbability(pieces)));
    }
    return hypothesis(text, meanProbability(spoken), words);
  }

  private static double meanProbability(List<Node> tokens) throws InputException {
    double logSum = 0;
    for (Node token : tokens) {
      logSum += Math.log(token.get("p").number());
    }
    return Math.exp(logSum / tokens.size());
  }
}
