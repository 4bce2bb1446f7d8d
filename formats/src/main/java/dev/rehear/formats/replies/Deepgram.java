package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Node;
import java.util.List;

/** Deepgram. In a stream, settled stretches add up until the speech is over. */
final class Deepgram extends JsonReplies {
  @Override
  void map(Node reply, TurnAssembler heard) throws InputException {
    String type = reply.get("type").text();
    if (reply.has("err_msg") || type.equals("Error") || type.equals("FatalError")) {
      throw failure(reply.get("err_msg", "description", "message"));
    } else if (reply.get("results").has("channels")) {
      List<Node> channels = reply.get("results").get("channels").items();
      for (int i = 0; i < channels.size(); i++) {
        heard.add(Integer.toString(i), nbest(channels.get(i)));
      }
      heard.endRecording();
    } else if (reply.get("channel").isMap()) {
      streaming(reply, heard);
    } else if (type.equals("TurnInfo")) {
      flux(reply, heard);
    } else if (type.equals("UtteranceEnd")) {
      heard.end(channel(reply.get("channel")));
    } else if (type.isEmpty()) {
      throw notFrom("Deepgram", "'results.channels' or 'channel'", reply);
    }
  }

  private static void streaming(Node reply, TurnAssembler heard) throws InputException {
    String channel = channel(reply.get("channel_index"));
    List<Hypothesis> nbest = nbest(reply.get("channel"));
    if (reply.has("is_final") && !reply.get("is_final").flag()) {
      heard.interim(channel, nbest);
      return;
    }
    heard.addFromStream(channel, nbest);
    if (reply.get("speech_final").flag() || reply.get("from_finalize").flag()) {
      heard.end(channel);
    }
  }

  /** Each event of the Flux model holds the whole turn so far. An eager end may be taken back. */
  private static void flux(Node event, TurnAssembler heard) throws InputException {
    List<Hypothesis> nbest = List.of(alternative(event));
    if (event.get("event").text().equals("EndOfTurn")) {
      heard.addFromStream("", nbest);
      heard.end("");
    } else if (Consecutive.hasWords(nbest)) {
      heard.interim("", nbest);
    } else {
      heard.silence();
    }
  }

  /** The channel in a pair of its index and the number of channels. */
  private static String channel(Node pair) throws InputException {
    return pair.oneOrMany().isEmpty() ? "0" : pair.oneOrMany().get(0).text();
  }

  private static List<Hypothesis> nbest(Node channel) throws InputException {
    return each(channel.get("alternatives"), Deepgram::alternative);
  }

  private static Hypothesis alternative(Node node) throws InputException {
    return hypothesis(
        node.get("transcript"),
        node.get("confidence").number(),
        each(node.get("words"), JsonReplies::plainWord));
  }
}
