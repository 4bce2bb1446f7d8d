package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Amazon Transcribe, batch and streaming. Only words have a confidence. */
final class Amazon extends JsonReplies {
  @Override
  void map(Node message, TurnAssembler heard) throws InputException {
    Node reply = message.has("TranscriptEvent") ? message.get("TranscriptEvent") : message;
    if (reply.has("Transcript")) {
      streaming(reply.get("Transcript").get("Results").items(), heard);
    } else if (reply.get("results").has("transcripts", "items", "segments")) {
      batch(reply.get("results"), heard);
    } else {
      throw notFrom("Amazon Transcribe", "'results.transcripts' or 'Transcript'", reply);
    }
  }

  private static void streaming(List<Node> results, TurnAssembler heard) throws InputException {
    if (results.isEmpty()) {
      heard.silence();
    }
    for (Node result : results) {
      String channel = result.get("ChannelId").text();
      List<Hypothesis> nbest = each(result.get("Alternatives"), Amazon::alternative);
      if (result.get("IsPartial").flag()) {
        heard.interim(channel, nbest);
      } else {
        heard.addFromStream(channel, nbest);
      }
    }
    heard.endPhrase();
  }

  private static void batch(Node results, TurnAssembler heard) throws InputException {
    List<Node> channels = results.get("channel_labels").get("channels").items();
    List<Node> segments = results.get("segments").items();
    if (channels.size() > 1) {
      for (Node channel : channels) {
        heard.add(channel.get("channel_label").text(), List.of(alternative(channel)));
      }
    } else if (!segments.isEmpty()) {
      for (Node segment : segments) {
        heard.add(each(segment.get("alternatives"), Amazon::alternative));
      }
    } else {
      StringJoiner text = new StringJoiner(" ");
      for (Node part : results.get("transcripts").items()) {
        text.add(part.get("transcript").text().strip());
      }
      heard.add(List.of(new Hypothesis(text.toString(), Double.NaN, Double.NaN, words(results))));
    }
    heard.endRecording();
  }

  private static Hypothesis alternative(Node node) throws InputException {
    return hypothesis(node.get("transcript", "Transcript"), Double.NaN, words(node));
  }

  private static List<Hypothesis.Word> words(Node parent) throws InputException {
    List<Hypothesis.Word> words = new ArrayList<>();
    for (Node item : parent.get("items", "Items").items()) {
      if (!item.get("type", "Type").text().equals("punctuation")) {
        List<Node> readings = item.get("alternatives").items();
        Node best = readings.isEmpty() ? item : readings.get(0);
        words.add(
            word(
                best.get("content", "Content").text(),
                item.get("start_time", "StartTime").number(),
                item.get("end_time", "EndTime").number(),
                best.get("confidence", "Confidence").number()));
      }
    }
    return words;
  }
}
