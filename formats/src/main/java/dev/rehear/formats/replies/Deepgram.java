package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.io.Node;
import java.util.List;

/** Deepgram. In a stream, settled stretches add up until the speech is over. */
final class Deepgram extends JsonReplies {
  @Override
  void map(Node reply, TurnAssembler heard) throws FormatException {
    String type = reply.get("type").text();
    if (reply.has("err_msg") || type.equals("Error")) {
      throw failure(reply.get("err_msg", "description", "message"));
    } else if (reply.get("results").has("channels")) {
      List<Node> channels = reply.get("results").get("channels").items();
      for (int i = 0; i < channels.size(); i++) {
        heard.add(Integer.toString(i), nbest(channels.get(i)));
      }
      heard.endRecording();
    } else if (reply.get("channel").isMap()) {
      streaming(reply, heard);
    } else if (type.equals("UtteranceEnd")) {
      heard.end(channel(reply.get("channel")));
    } else if (type.isEmpty()) {
      throw notFrom("Deepgram", "'results.channels' or 'channel'", reply);
    }
  }

  private static void streaming(Node reply, TurnAssembler heard) throws FormatException {
    if (reply.has("is_final") && !reply.get("is_final").flag()) {
      return;
    }
    String channel = channel(reply.get("channel_index"));
    List<Hypothesis> nbest = nbest(reply.get("channel"));
    boolean over = reply.get("speech_final").flag() || reply.get("from_finalize").flag();
    if (over || Consecutive.hasWords(nbest)) {
      heard.add(channel, nbest);
    } else {
      heard.silence();
    }
    if (over) {
      heard.end(channel);
    }
  }

  /** The channel in a pair of its index and the number of channels. */
  private static String channel(Node pair) throws FormatException {
    return pair.oneOrMany().isEmpty() ? "0" : pair.oneOrMany().get(0).text();
  }

  private static List<Hypothesis> nbest(Node channel) throws FormatException {
    return each(
        channel.get("alternatives"),
        alternative ->
            hypothesis(
                alternative.get("transcript"),
                alternative.get("confidence").number(),
                each(alternative.get("words"), JsonReplies::plainWord)));
  }
}
