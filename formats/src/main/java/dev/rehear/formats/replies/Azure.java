package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.io.Node;
import java.util.List;

/** Azure AI Speech. Its entries keep their order, which is not always that of their confidence. */
final class Azure extends JsonReplies {
  private static final double TICKS_PER_SECOND = 1e7;

  @Override
  void map(Node reply, TurnAssembler heard) throws FormatException {
    if (reply.has("recognizedPhrases")) {
      for (Node phrase : reply.get("recognizedPhrases").items()) {
        heard.add(phrase.get("channel").text(), nbest(phrase));
      }
      heard.endRecording();
    } else if (reply.get("RecognitionStatus").text().equals("EndOfDictation")) {
      heard.silence();
    } else if (reply.has(
        "RecognitionStatus", "recognitionStatus", "NBest", "nBest", "DisplayText")) {
      heard.add(nbest(reply));
      heard.endPhrase();
    } else if (!reply.has("Text")) { // an interim result has only this
      throw notFrom("Azure", "'RecognitionStatus', 'NBest' or 'recognizedPhrases'", reply);
    }
  }

  private static List<Hypothesis> nbest(Node phrase) throws FormatException {
    Node status = phrase.get("RecognitionStatus", "recognitionStatus");
    return switch (status.text()) {
      case "", "Success", "0" -> {
        List<Hypothesis> nbest = each(phrase.get("NBest", "nBest"), Azure::entry);
        yield nbest.isEmpty()
            ? List.of(hypothesis(phrase.get("DisplayText"), Double.NaN, List.of()))
            : nbest;
      }
      case "NoMatch", "InitialSilenceTimeout", "BabbleTimeout", "1", "2", "3" -> List.of();
      default -> throw failure(status);
    };
  }

  private static Hypothesis entry(Node entry) throws FormatException {
    return hypothesis(
        entry.get("Lexical", "lexical", "ITN", "itn", "Display", "display"),
        entry.get("Confidence", "confidence").number(),
        each(entry.get("Words", "words"), Azure::word));
  }

  private static Hypothesis.Word word(Node word) throws FormatException {
    double offset = word.get("Offset", "offsetInTicks").number();
    double duration = word.get("Duration", "durationInTicks").number();
    return word(
        word.get("Word", "word").text(),
        offset / TICKS_PER_SECOND,
        (offset + duration) / TICKS_PER_SECOND,
        word.get("Confidence", "confidence").number());
  }
}
