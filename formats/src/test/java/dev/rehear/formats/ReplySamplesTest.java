package dev.rehear.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rehear.Hypothesis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real output of each recognizer, which is other people's and so kept outside the project. */
class ReplySamplesTest {
  private static List<Hypothesis> nbest(RecognizerFormat format, String name) throws IOException {
    Path file = Path.of(System.getProperty("rehear.root"), "..", "shared", "samples", name);
    assumeTrue(Files.exists(file), "the recognizers' samples are not at " + file);
    return Records.of(format.open(file)).only().nbest();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          WHISPER  # whisper/jfk.json                       # 1 # And so, my fellow Americans, ask not # can do for your country.
          WHISPER  # whisper/whisper_timestamped.json       # 1 # Yeah, as much as it's worth          # that we have today.
          GOOGLE   # google/v1-longrunning.json             # 1 # what we need to see TV device        # safeguarding. I'm going on social work so I'm going to get through
          AZURE    # azure/batch-summarization.json         # 1 # hi hello how can i help you i am     # ~~
          AMAZON   # amazon-transcribe/01-plain.json        # 1 # She was gone out into the village on some errand # ~~
          AMAZON   # amazon-transcribe/04-alternatives-first-segment.json # 9 # She was gone out     # slipped on the ice and she fell.
          DEEPGRAM # deepgram/dg_transcription.json         # 1 # Yeah. As as much as, it's worth      # that we have today.
          DEEPGRAM # deepgram/dg_whisper_transcription.json # 1 # yeah as much as it's worth           # that we have today
          NLSML    # nlsml/unimrcp-result.xml               # 1 # one                                  # one
          """)
  void eachSampleIsOneTurn(RecognizerFormat format, String name, int size, String start, String end)
      throws IOException {
    List<Hypothesis> nbest = nbest(format, name);
    assertThat(nbest).hasSize(size);
    assertThat(nbest.get(0).text()).startsWith(start).endsWith(end).doesNotContain("  ");
  }

  @Test
  void azurePhrasesAreJoinedWithTheirRanksAndConfidences() throws IOException {
    List<Hypothesis> nbest = nbest(RecognizerFormat.AZURE, "azure/realtimeresult.json");
    assertThat(nbest.get(0).text()).isEqualTo("hello hello hello");
    assertThat(nbest.stream().max(Comparator.comparingDouble(Hypothesis::confidence)))
        .map(Hypothesis::text)
        .hasValue("hello i hello");
  }

  @ParameterizedTest
  @CsvSource({
    "WHISPER, whisper/whisper_timestamped.json",
    "GOOGLE, google/v1-longrunning.json",
    "AMAZON, amazon-transcribe/01-plain.json",
    "AMAZON, amazon-transcribe/04-alternatives-first-segment.json",
    "DEEPGRAM, deepgram/dg_transcription.json",
    "DEEPGRAM, deepgram/dg_whisper_transcription.json"
  })
  void realWordsAgreeWithTheirTextAndAreKept(RecognizerFormat format, String name)
      throws IOException {
    Hypothesis best = nbest(format, name).get(0);
    assertThat(best.words()).hasSameSizeAs(best.text().split(" ", -1));
  }

  @Test
  void lexGivesItsTranscriptions() throws IOException {
    assertThat(nbest(RecognizerFormat.LEX, "amazon-lex-v2/lexv2-event.json"))
        .map(Hypothesis::confidence)
        .containsExactly(0.8);
  }

  @Test
  void confidencesAreKept() throws IOException {
    assertThat(nbest(RecognizerFormat.NLSML, "nlsml/unimrcp-result.xml").get(0).confidence())
        .isEqualTo(0.97);
    assertThat(nbest(RecognizerFormat.WHISPER, "whisper/whisper_timestamped.json").get(0).words())
        .startsWith(new Hypothesis.Word("Yeah,", 0.12, 0.38, 0.74, Double.NaN, Double.NaN));
  }
}
