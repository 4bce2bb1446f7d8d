package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Node;

/**
 * NVIDIA Riva. Its times are milliseconds. Its confidence is roughly the natural log of a
 * probability, though some models give the probability itself.
 */
final class Riva extends ProtobufReplies {
  /** Riva's own id of a request is an object. */
  @Override
  boolean isMakersKey(Node reply, String key) {
    return key.equals("id") && reply.at("id").isMap();
  }

  @Override
  void map(Node reply, TurnAssembler heard) throws InputException {
    if (!reply.has("results") && !reply.fields().keySet().stream().allMatch("id"::equals)) {
      throw notFrom("Riva", "'results'", reply);
    }
    results(reply.get("results").items(), heard);
  }

  @Override
  double end(Node result) throws InputException {
    return result.get("audioProcessed", "audio_processed").number();
  }

  @Override
  boolean isWhole(Node reply) {
    return false;
  }

  @Override
  Hypothesis alternative(Node node) throws InputException {
    double rating = confidence(node);
    boolean isProbability = rating > 0 && rating <= 1;
    return new Hypothesis(
        node.get("transcript").text().strip(),
        isProbability ? Double.NaN : rating,
        isProbability ? rating : Double.NaN,
        each(node.get("words"), Riva::word));
  }

  private static Hypothesis.Word word(Node word) throws InputException {
    double rating = confidence(word);
    return timed(
        word,
        word.get("startTime", "start_time").number() / 1000,
        word.get("endTime", "end_time").number() / 1000,
        rating < 0 ? Math.exp(rating) : rating <= 1 ? rating : Double.NaN);
  }
}
