package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Node;
import dev.rehear.formats.io.TypedText;
import java.util.ArrayList;
import java.util.List;

/** IBM Watson Speech to Text. Only the first alternative has a confidence and timed words. */
final class Watson extends JsonReplies {
  /** The mark of "um" in older models' transcripts. */
  private static final String HESITATION = "%HESITATION";

  /** Whether the messages are a WebSocket's, in which an empty one is only a pause. */
  private boolean streaming;

  /** A WebSocket's messages about itself have a state that is not a conversation's. */
  @Override
  boolean isMakersKey(Node reply, String key) {
    return key.equals("state") && !reply.has("results");
  }

  @Override
  void map(Node reply, TurnAssembler heard) throws InputException {
    if (reply.has("error")) {
      throw failure(reply.get("error"));
    } else if (reply.has("results")) {
      results(reply.get("results").items(), heard);
    } else if (reply.has("status", "created")) {
      throw reply.error("the job has no results");
    } else if (reply.has(
        "state", "speaker_labels", "warnings", "processing_metrics", "audio_metrics")) {
      streaming |= reply.has("state");
    } else {
      throw notFrom("Watson", "'results'", reply);
    }
  }

  private void results(List<Node> results, TurnAssembler heard) throws InputException {
    if (results.isEmpty()) {
      settled(List.of(), heard);
    }
    for (Node result : results) {
      // An asynchronous job wraps the reply in results of its own.
      if (result.has("results")) {
        results(result.get("results").items(), heard);
      } else {
        result(result, heard);
      }
    }
    heard.endPhrase();
  }

  private void result(Node result, TurnAssembler heard) throws InputException {
    if (!result.has("final")) {
      throw notFrom("Watson", "'final'", result);
    }
    List<Hypothesis> nbest = each(result.get("alternatives"), Watson::alternative);
    if (result.get("final").flag()) {
      settled(nbest, heard);
    } else {
      streaming = true;
      heard.interim("", nbest);
    }
  }

  private void settled(List<Hypothesis> nbest, TurnAssembler heard) {
    if (streaming) {
      heard.addFromStream("", nbest);
    } else {
      heard.add(nbest);
    }
  }

  private static Hypothesis alternative(Node node) throws InputException {
    List<Node> times = node.get("timestamps").items();
    List<Node> ratings = node.get("word_confidence").items();
    List<Hypothesis.Word> words = new ArrayList<>();
    for (int i = 0; i < Math.max(times.size(), ratings.size()); i++) {
      List<Node> tuple = (i < times.size() ? times : ratings).get(i).items();
      String word = tuple.isEmpty() ? "" : tuple.get(0).text();
      if (!word.equals(HESITATION)) {
        words.add(word(word, number(times, i, 1), number(times, i, 2), number(ratings, i, 1)));
      }
    }
    String text = TypedText.plain(node.get("transcript").text().replace(HESITATION, ""));
    return new Hypothesis(text, Double.NaN, node.get("confidence").number(), words);
  }

  /** One place of a word's tuple, such as {@code ["tea", 0.3, 0.6]}, or NaN if there is none. */
  private static double number(List<Node> tuples, int word, int place) throws InputException {
    List<Node> tuple = word < tuples.size() ? tuples.get(word).items() : List.of();
    return place < tuple.size() ? tuple.get(place).number() : Double.NaN;
  }
}
