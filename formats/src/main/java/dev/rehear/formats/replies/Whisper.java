package dev.rehear.formats.replies;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rehear.Hypothesis;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.Node;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Whisper, faster-whisper and whisper.cpp: one hypothesis, in segments. Its confidence is the mean
 * probability of a token, less the chance that there was no speech, since silence can yield text.
 */
final class Whisper extends JsonReplies {
  private static final char REPLACEMENT = '\ufffd';

  private boolean hasBadBytes;
  private double lastStart;

  /** whisper.cpp cuts characters in two between tokens, so bad bytes count only in a segment. */
  @Override
  ByteBuffer utf8(byte[] bytes) {
    byte[] sound = new String(bytes, UTF_8).getBytes(UTF_8);
    hasBadBytes = !Arrays.equals(sound, bytes);
    return ByteBuffer.wrap(sound);
  }

  /** Whisper numbers the segments of each recording in the same key. */
  @Override
  boolean hasAddedId(Node reply) throws FormatException {
    return super.hasAddedId(reply)
        && !(isBareSegment(reply) && reply.get("id").text().matches("\\d+"));
  }

  @Override
  void map(Node reply, TurnAssembler heard) throws FormatException {
    if (isBareSegment(reply)) {
      bareSegment(reply, heard);
      return;
    }
    heard.endOpenTurns();
    if (!reply.has("segments", "transcription", "text")) {
      throw notFrom("Whisper", "'segments', 'transcription' or 'text'", reply);
    }
    List<Node> segments = reply.get("segments", "transcription").items();
    for (Node segment : segments.isEmpty() ? List.of(reply) : segments) {
      heard.add(List.of(segment(segment)));
    }
    heard.endRecording();
  }

  /** faster-whisper has no JSON of its own, so its users often dump the segments as they come. */
  private static boolean isBareSegment(Node reply) {
    return reply.has("start") && reply.has("text") && !reply.has("segments");
  }

  /** A recording ends when time starts again. */
  private void bareSegment(Node segment, TurnAssembler heard) throws FormatException {
    double start = segment.get("start").number();
    if (start <= lastStart) {
      heard.endOpenTurns();
    }
    lastStart = start;
    heard.add(List.of(segment(segment)));
  }

  private Hypothesis segment(Node segment) throws FormatException {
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
            : segment.get("confidence").number();
    double noSpeech = segment.get("no_speech_prob").number();
    return hypothesis(
        text,
        Double.isNaN(noSpeech) ? confidence : confidence * (1 - noSpeech),
        each(segment.get("words"), JsonReplies::plainWord));
  }

  private static Hypothesis fromTokens(Node text, List<Node> tokens) throws FormatException {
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

  private static double meanProbability(List<Node> tokens) throws FormatException {
    double logSum = 0;
    for (Node token : tokens) {
      logSum += Math.log(token.get("p").number());
    }
    return Math.exp(logSum / tokens.size());
  }
}
