package dev.rehear.formats;

import static dev.rehear.formats.RecognizerFormat.GOOGLE;
import static dev.rehear.formats.RecognizerFormat.RIVA;
import static dev.rehear.formats.RecognizerFormat.SLF;
import static dev.rehear.formats.RecognizerFormat.WHISPER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files written after each maker's documentation, which are kept outside the project. */
class CaseFilesTest {
  private static Records read(RecognizerFormat format, String name) throws IOException {
    Path file = Path.of(System.getProperty("rehear.root"), "..", "shared", "cases", "files", name);
    assumeTrue(Files.exists(file), "the cases are not at " + file);
    return Records.of(format.open(file));
  }

  /** Turns are separated by a tilde, each as its best hypothesis. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          WHISPER  # whisper-cpp-max-len-1.json           # under £250
          WHISPER  # faster-whisper-two-recordings.jsonl  # In Leeds.~No, cancel it.~Goodbye.
          WHISPER  # openai-stream.jsonl                  # In Leeds.
          WHISPER  # openai-diarize-stream.jsonl          # In Leeds.
          WHISPER  # openai-realtime.jsonl                # In Leeds.
          DEEPGRAM # deepgram-flux.jsonl                  # a table for two in leeds
          DEEPGRAM # deepgram-silence.jsonl               # in leeds
          GOOGLE   # google-v2-interim-no-stability.jsonl # a table for twenty two
          AZURE    # azure-fast.json                      # A table for two.
          AZURE    # azure-translation-phrase.json        # A table for two.
          AZURE    # azure-nomatch.json                   # <unk>
          NLSML    # nlsml-in.xml                         # in leeds~yes~4 2~<unk>~<unk>
          VOSK     # vosk-transcriber.json                # leeds
          WATSON   # watson.jsonl                         # a table for twenty
          KALDI    # kaldi-chain-recipe.lat.txt           # boston
          SLF      # slf-base10-penalty.slf               # newark
          SLF      # slf-node-acoustic.slf                # boston
          """)
  void eachGivesItsTurns(RecognizerFormat format, String name, String turns) throws IOException {
    assertThat(read(format, name).turns())
        .map(turn -> turn.nbest().get(0).text())
        .containsExactly(turns.split("~", -1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"whisper-word-timestamps.jsonl", "whisper-cpp-server.jsonl"})
  void aSentenceHasTheSameWordsWithTimesAsWithout(String name) throws IOException {
    List<Turn> turns = read(WHISPER, name).turns();
    assertThat(turns).hasSizeGreaterThan(3);
    for (int i = 0; i < turns.size(); i += 2) {
      assertThat(turns.get(i + 1).nbest().get(0).words())
          .map(Hypothesis.Word::word)
          .containsExactly(turns.get(i).nbest().get(0).text().split(" ", -1));
    }
  }

  @Test
  void openAisTokensGiveAConfidence() throws IOException {
    assertThat(read(WHISPER, "openai-logprobs.json").only().nbest().get(0).confidence())
        .isCloseTo(Math.exp(-2.93 / 3), within(1e-9));
  }

  @Test
  void rivaCountsInMillisecondsAndLogs() throws IOException {
    Hypothesis best = read(RIVA, "riva.json").only().nbest().get(0);
    assertThat(best.score()).isEqualTo(-0.4);
    assertThat(best.confidence()).isNaN();
    assertThat(best.words())
        .extracting(Hypothesis.Word::start, Hypothesis.Word::end)
        .containsExactly(tuple(0.32, 0.4), tuple(0.48, 0.9));
  }

  @ParameterizedTest
  @CsvSource({"watson.jsonl, watson", "riva.json, riva", "speechmatics.json, Speechmatics"})
  void googleRefusesOtherMakers(String name, String maker) throws IOException {
    assertThat(read(GOOGLE, name).summary())
        .isNotEmpty()
        .allMatch(error -> error.contains("looks like one from " + maker));
  }

  @Test
  void sphinx4WritesWhereWordsStart() throws IOException {
    assertThat(read(SLF, "slf-sphinx4-times.slf").only().nbest().get(0).words())
        .extracting(Hypothesis.Word::word, Hypothesis.Word::start, Hypothesis.Word::end)
        .containsExactly(tuple("in", 0.5, 0.7), tuple("leeds", 0.7, 1.3));
  }
}
