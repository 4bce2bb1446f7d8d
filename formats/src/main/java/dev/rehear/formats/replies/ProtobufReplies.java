package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What Google and Riva share: {@code results} with {@code alternatives}, in camel or snake case.
 * Their JSON leaves default values out, a false {@code isFinal} among them, so an interim result
 * can look like a whole reply. Such a one is held back until what follows shows which it was.
 */
abstract class ProtobufReplies extends JsonReplies {
  private static final String[] FINAL = {"isFinal", "is_final"};

  /** So many replies in a row, each further into the audio, can only be a stream. */
  private static final int MOST_HELD = 1000;

  private final List<Node> held = new ArrayList<>();
  private double heldUntil;

  /** Whether a streaming result has been seen, after which a missing isFinal may mean false. */
  private boolean streaming;

  private boolean inDoubt;

  abstract Hypothesis alternative(Node node) throws InputException;

  /** How far into the audio a result reaches, in seconds, or NaN. */
  abstract double end(Node result) throws InputException;

  /** Whether a reply has something outside its results that only a whole one has. */
  abstract boolean isWhole(Node reply);

  @Override
  final void take(Node reply, TurnAssembler heard) throws IOException {
    streaming |=
        held.size() == MOST_HELD
            || reply.has("speechEventType", "speech_event_type")
            || isMarked(reply.at("results").oneOrMany());
    double end = streaming ? Double.NaN : endIfInDoubt(reply);
    if (!(end >= heldUntil)) {
      finish(heard);
    }
    inDoubt = !Double.isNaN(end);
    if (inDoubt) {
      held.add(reply);
      heldUntil = end;
    }
    super.take(reply, heard);
  }

  private static boolean isMarked(List<Node> results) {
    return results.stream().anyMatch(result -> result.has(FINAL) || result.has("stability"));
  }

  /** The end of a reply that may be interim, or else NaN. */
  private double endIfInDoubt(Node reply) {
    List<Node> results = reply.at("results").oneOrMany();
    try {
      if (hasAddedId(reply) || isWhole(reply) || reply.has("error")) {
        return Double.NaN;
      }
      if (results.isEmpty()) {
        return held.isEmpty() ? Double.NaN : heldUntil;
      }
      for (Node result : results) {
        if (isRated(nbest(result))) {
          return Double.NaN;
        }
      }
      return end(results.get(results.size() - 1));
    } catch (InputException reportedWhenRead) {
      return Double.NaN;
    }
  }

  @Override
  public final void finish(TurnAssembler heard) throws IOException {
    List<Node> replies = streaming ? List.of() : List.copyOf(held);
    held.clear();
    heldUntil = 0;
    inDoubt = false;
    if (isOneUtterance(replies)) {
      heard.fail(replies.get(0).error("these interim results are followed by no final one"));
      return;
    }
    for (Node reply : replies) {
      heard.forgetContext();
      super.take(reply, heard);
    }
  }

  /** Whether most replies begin with the same word as the one before, as a growing text does. */
  private boolean isOneUtterance(List<Node> replies) throws InputException {
    List<String> firstWords = new ArrayList<>();
    for (Node reply : replies) {
      List<Node> results = reply.at("results").oneOrMany();
      List<Hypothesis> nbest = results.isEmpty() ? List.of() : nbest(results.get(0));
      if (Consecutive.hasWords(nbest)) {
        firstWords.add(nbest.get(0).text().split(" ", 2)[0]);
      }
    }
    int alike = 0;
    for (int i = 1; i < firstWords.size(); i++) {
      alike += firstWords.get(i).equalsIgnoreCase(firstWords.get(i - 1)) ? 1 : 0;
    }
    return alike > 0 && 2 * alike >= firstWords.size() - 1;
  }

  /** Adds the results of one reply. None is silence. */
  final void results(List<Node> results, TurnAssembler heard) throws InputException {
    boolean marked = isMarked(results);
    boolean isStream = marked || ((streaming || inDoubt) && results.isEmpty());
    streaming |= marked;
    List<List<Hypothesis>> unsettled = new ArrayList<>();
    for (Node result : results) {
      List<Hypothesis> nbest = nbest(result);
      if (marked ? !result.get(FINAL).flag() : inDoubt || (streaming && !isRated(nbest))) {
        unsettled.add(nbest);
      } else if (marked) {
        heard.addFromStream(channel(result), nbest);
      } else if (Consecutive.hasWords(nbest)) {
        heard.add(channel(result), nbest);
      }
    }
    if (isStream) {
      heard.endPhrase();
    } else if (unsettled.isEmpty() || unsettled.size() < results.size()) {
      heard.endRecording();
    }
    if (!unsettled.isEmpty()) {
      heard.interim(channel(results.get(results.size() - 1)), Consecutive.join(unsettled));
    } else if (results.isEmpty()) {
      heard.silence();
    }
  }

  private List<Hypothesis> nbest(Node result) throws InputException {
    for (Node node : result.get("alternatives").items()) {
      if (!node.fields().isEmpty() && !node.has("transcript", "words", "confidence")) {
        throw node.error("this is another maker's result: its alternative has no 'transcript'");
      }
    }
    return each(result.get("alternatives"), this::alternative);
  }

  /** Only final results have a confidence or words. */
  private static boolean isRated(List<Hypothesis> nbest) {
    return nbest.stream()
        .anyMatch(
            h -> !Double.isNaN(h.confidence()) || !Double.isNaN(h.score()) || !h.words().isEmpty());
  }

  private static String channel(Node result) throws InputException {
    String channel = result.get("channelTag", "channel_tag").text();
    return channel.equals("0") ? "" : channel;
  }

  /** A confidence, of which 0 means that there is none. */
  static double confidence(Node node) throws InputException {
    double confidence = node.get("confidence").number();
    return confidence == 0 ? Double.NaN : confidence;
  }

  /** A word, whose start is left out if it is 0. */
  static Hypothesis.Word timed(Node word, double start, double end, double confidence)
      throws InputException {
    boolean startsAtZero = Double.isNaN(start) && !Double.isNaN(end);
    return word(word.get("word").text(), startsAtZero ? 0 : start, end, confidence);
  }
}
