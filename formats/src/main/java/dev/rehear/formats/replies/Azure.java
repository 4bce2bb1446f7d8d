package dev.rehear.formats.replies;

import dev.rehear.Hypothesis;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Node;
import java.util.List;

/** Azure AI Speech. Its entries keep their order, which is not always that of their confidence. */
final class Azure extends JsonReplies {
  private static final double TICKS_PER_SECOND = 1e7;
  private static final String[] STATUS = {"RecognitionStatus", "recognitionStatus"};

  @Override
  void map(Node message, TurnAssembler heard) throws InputException {
    Node reply = message.has("SpeechPhrase") ? message.get("SpeechPhrase") : message;
    if (reply.has("recognizedPhrases")) {
      for (Node phrase : reply.get("recognizedPhrases").items()) {
        phrase(phrase.get("channel").text(), phrase, heard);
      }
      heard.endRecording();
    } else if (reply.has("combinedPhrases", "phrases")) {
      for (Node phrase : reply.get(reply.has("phrases") ? "phrases" : "combinedPhrases").items()) {
        heard.add(phrase.get("channel").text(), List.of(fastPhrase(phrase)));
      }
      heard.endRecording();
    } else if (reply.get(STATUS).text().equals("EndOfDictation")) {
      heard.silence();
    } else if (reply.has(STATUS) || reply.has("NBest", "nBest", "DisplayText")) {
      phrase("", reply, heard);
      heard.endPhrase();
    } else if (reply.has("Text")) {
      heard.interim("", textOnly(reply.get("Text")));
    } else {
      throw notFrom("Azure", "'RecognitionStatus', 'NBest' or 'phrases'", reply);
    }
  }

  private static void phrase(String channel, Node phrase, TurnAssembler heard)
      throws InputException {
    Node status = phrase.get(STATUS);
    switch (status.text()) {
      case "", "Success", "0" -> {
        List<Hypothesis> nbest = each(phrase.get("NBest", "nBest"), Azure::entry);
        heard.add(channel, nbest.isEmpty() ? textOnly(phrase.get("DisplayText", "Text")) : nbest);
      }
      case "NoMatch", "1" -> heard.noMatch(channel);
      case "InitialSilenceTimeout", "BabbleTimeout", "2", "3" -> heard.add(channel, List.of());
      default -> throw failure(status);
    }
  }

  /** The fast transcription API counts in milliseconds, and not in ticks. */
  private static Hypothesis fastPhrase(Node phrase) throws InputException {
    return hypothesis(
        phrase.get("text"),
        phrase.get("confidence").number(),
        each(
            phrase.get("words"),
            word -> {
              double start = word.get("offsetMilliseconds").number();
              double end = start + word.get("durationMilliseconds").number();
              return word(word.get("text").text(), start / 1000, end / 1000, Double.NaN);
            }));
  }

  private static Hypothesis entry(Node entry) throws InputException {
    return hypothesis(
        entry.get("Lexical", "lexical", "ITN", "itn", "Display", "display"),
        entry.get("Confidence", "confidence").number(),
        each(entry.get("Words", "words"), Azure::word));
  }

  private static Hypothesis.Word word(Node word) throws InputException {
    double offset = word.get("Offset", "offsetInTicks").number();
    double duration = word.get("Duration", "durationInTicks").number();
    return word(
        word.get("Word", "word").text(),
        offset / TICKS_PER_SECOND,
        (offset + duration) / TICKS_PER_SECOND,
        word.get("Confidence", "confidence").number());
  }
}
