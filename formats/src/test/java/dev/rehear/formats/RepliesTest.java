package dev.rehear.formats;

import static dev.rehear.formats.RecognizerFormat.AMAZON;
import static dev.rehear.formats.RecognizerFormat.AZURE;
import static dev.rehear.formats.RecognizerFormat.GOOGLE;
import static dev.rehear.formats.RecognizerFormat.VOSK;
import static dev.rehear.formats.RecognizerFormat.WHISPER;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RepliesTest {
  private static final double UNKNOWN = Double.NaN;

  private static Hypothesis.Word word(String word, double start, double end, double confidence) {
    return new Hypothesis.Word(word, start, end, confidence, UNKNOWN, UNKNOWN);
  }

  private static Hypothesis rated(String text, double confidence, Hypothesis.Word... words) {
    return new Hypothesis(text, UNKNOWN, confidence, List.of(words));
  }

  @Test
  void voskConfidencesAreScoresAndAbsentOnesUnknown() throws IOException {
    Turn turn =
        Records.of(
                VOSK,
                """
                {`partial` : `t`}
                {
                  `alternatives` : [{
                      `confidence` : 412.7,
                      `result` : [{`end` : 0.6, `start` : 0.3, `word` : `tea`}],
                      `text` : ` tea`
                    }, {`confidence` : 409.9, `text` : `t}e\\`e`}]
                }""")
            .only();
    assertThat(turn.recognizer()).isEqualTo("vosk");
    assertThat(turn.nbest())
        .containsExactly(
            new Hypothesis("tea", 412.7, UNKNOWN, List.of(word("tea", 0.3, 0.6, UNKNOWN))),
            new Hypothesis("t}e\"e", 409.9));
  }

  @Test
  void aDecimalCommaIsNamedAndTheNextReplyIsRead() throws IOException {
    String replies =
        "{\n `alternatives` : [{\n `confidence` : 361,78,\n `text` : `a`}]\n}{`text`:`b`}";
    List<String> summary = Records.of(VOSK, replies).summary();
    assertThat(summary).hasSize(2).endsWith("b");
    assertThat(summary.get(0)).startsWith("in:3: '361,78' has a decimal comma");
  }

  @Test
  void aReplyCutAnywhereCostsOnlyItself() throws IOException {
    String reply = "{`alternatives`:[{`confidence`:1,`text`:`a`},{`confidence`:0,`text`:`b`}]}";
    for (int cut = 1; cut < reply.length(); cut++) {
      List<String> summary =
          Records.of(VOSK, reply.substring(0, cut) + "\n" + reply + "\n" + reply).summary();
      assertThat(summary).hasSize(3).endsWith("a|b", "a|b");
      assertThat(summary.get(0)).startsWith("in:1: ");
    }
  }

  @Test
  void aReplyPastTheLimitCostsOnlyItself() throws IOException {
    String padding = " ".repeat(9 << 20);
    String replies =
        "{" + padding + padding + "}\n{" + padding + "\n" + padding + "}\n{`text`:`b`}";
    assertThat(Records.of(VOSK, replies).summary())
        .containsExactly(
            "in:1: the reply is longer than the limit of 16 MB",
            "in:2: the reply is longer than the limit of 16 MB",
            "b");
  }

  @Test
  void googleLeavesUnsetConfidencesUnknown() throws IOException {
    String reply =
        """
        {`results`:[{`alternatives`:[
        {`transcript`:`green tea`,`confidence`:0.9,`words`:[
          {`word`:`green`,`endOffset`:`0.500s`},
          {`word`:`tea`,`start_time`:{`seconds`:`1`},`end_time`:{`seconds`:1,`nanos`:250000000},
           `confidence`:0.0}]},
        {`transcript`:`green tee`},
        {`transcript`:`green t`,`confidence`:0.0}]}]}""";
    assertThat(Records.of(GOOGLE, reply).only().nbest())
        .containsExactly(
            rated("green tea", 0.9, word("green", 0, 0.5, UNKNOWN), word("tea", 1, 1.25, UNKNOWN)),
            rated("green tee", UNKNOWN),
            rated("green t", UNKNOWN));
  }

  @Test
  void azureKeepsBothRankAndConfidence() throws IOException {
    String reply =
        """
        {`RecognitionStatus`:0,`NBest`:[{`Confidence`:0,`Lexical`:``,`Display`:``},
         {`Confidence`:0.6,`Lexical`:`yet`,`Words`:null},
         {`Confidence`:0.85,`Lexical`:`yes`,`Display`:`Yes.`,
          `Words`:[{`Word`:`yes`,`Offset`:`30000000000`,`Duration`:5000000}]}]}""";
    assertThat(Records.of(AZURE, reply).only().nbest())
        .containsExactly(
            rated("", 0),
            rated("yet", 0.6),
            rated("yes", 0.85, word("yes", 3000, 3000.5, UNKNOWN)));
  }

  @Test
  void consecutiveListsAreCombinedByScore() throws IOException {
    String replies =
        """
        [{`alternatives`:[{`text`:`a`,`confidence`:10},{`text`:`b`,`confidence`:5}]},
         {`text`:``},
         {`alternatives`:[{`text`:`c`,`confidence`:20},{`text`:`d`,`confidence`:19}]}]""";
    assertThat(Records.of(VOSK, replies).only().nbest())
        .containsExactly(
            new Hypothesis("a c", 30),
            new Hypothesis("a d", 29),
            new Hypothesis("b c", 25),
            new Hypothesis("b d", 24));
  }

  @Test
  void amazonReadsNumbersInTextAndSkipsPunctuation() throws IOException {
    String reply =
        """
        {`results`:{`transcripts`:[{`transcript`:`Tea.`}],`items`:[
         {`type`:`pronunciation`,`start_time`:`0.3`,`end_time`:`0.6`,
          `alternatives`:[{`confidence`:`0.9`,`content`:`Tea`}]},
         {`type`:`punctuation`,`alternatives`:[{`confidence`:`0.0`,`content`:`.`}]}]}}""";
    assertThat(Records.of(AMAZON, reply).only().nbest())
        .containsExactly(rated("Tea.", UNKNOWN, word("Tea", 0.3, 0.6, 0.9)));
  }

  @Test
  void whisperCppJoinsTokensAndForgivesBadBytesInThemAlone() throws IOException {
    String reply =
        """
        {"transcription":[{"offsets":{"from":0,"to":1200},"text":" %s","tokens":[
         {"text":"[_BEG_]","p":0.01},{"text":" T\u00c3","offsets":{"from":100,"to":200},"p":0.25},
         {"text":"a.","offsets":{"from":200,"to":500},"p":1}]}]}""";
    assertThat(Records.of(WHISPER, reply.formatted("Tea.").getBytes(ISO_8859_1)).only().nbest())
        .containsExactly(rated("Tea.", 0.5, word("Tea.", 0.1, 0.5, 0.5)));
    assertThat(Records.of(WHISPER, reply.formatted("Thé").getBytes(ISO_8859_1)).summary())
        .containsExactly("in:1: this is not UTF-8 text; save the file as UTF-8");
  }

  @Test
  void whisperDoubtsTextWhereThereWasNoSpeech() throws IOException {
    String reply =
        "{`segments`:[{`text`:` Thank you.`,`avg_logprob`:-0.1,`no_speech_prob`:0.9,`words`:null}]}";
    assertThat(Records.of(WHISPER, reply).only().nbest().get(0).confidence())
        .isCloseTo(0.0905, within(1e-4));
  }

  /** Replies are separated by a tilde, and so are the turns that they make. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '!',
      textBlock =
          """
          VOSK # {`text`:`a`}~{`partial`:``}~{`text`:``}~{`alternatives`:[{`text`:``,`confidence`:1.0}]} # a~~
          GOOGLE # {`results`:[{`alternatives`:[{`transcript`:`a`},{`transcript`:`b`}]},{`alternatives`:[{`transcript`:` c`}]}]} # a c|b c
          GOOGLE # {`results`:[{`alternatives`:[{`transcript`:`x`}],`stability`:0.9}]}~{`results`:[{`alternatives`:[{`transcript`:`y`}]}]}~{`speechEventType`:`END_OF_SINGLE_UTTERANCE`}~{`results`:[{`alternatives`:[{`transcript`:`a`}],`is_final`:true},{`alternatives`:[{`transcript`:`z`}]}]} # a
          GOOGLE # {`results`:[{`alternatives`:[{`transcript`:`a`}],`channelTag`:1},{`alternatives`:[{`transcript`:`b`}],`channelTag`:2},{`alternatives`:[{`transcript`:`c`}],`channelTag`:1}]} # a c~b
          GOOGLE # {`results`:[{`alternatives`:[{`transcript`:`a`}]},{`alternatives`:[{`words`:[{`word`:`a`,`speakerTag`:1}]}]}]} # a
          GOOGLE # {`results`:{`gs://b/1.wav`:{`inlineResult`:{`transcript`:{`results`:[{`alternatives`:[{`transcript`:`a`}]}]}}},`gs://b/2.wav`:{`error`:{`message`:`bad`}}}} # a~in:1: the recognizer reports a failure: bad
          GOOGLE # {}~{`totalBilledTime`:`1s`}~{`results`:[{`alternatives`:[{}]}]} # ~~
          GOOGLE # {`name`:`7`,`metadata`:{}} # in:1: the long-running operation has no response yet
          AZURE # {`Text`:`x`}~{`RecognitionStatus`:`Success`,`DisplayText`:`A.`}~{`RecognitionStatus`:`NoMatch`}~{`RecognitionStatus`:`EndOfDictation`} # A.~<unk>
          AZURE # {`RecognitionStatus`:`Error`} # in:1: the recognizer reports a failure: Error
          AMAZON # {`Transcript`:{`Results`:[]}}~{`Transcript`:{`Results`:[{`IsPartial`:true,`Alternatives`:[{`Transcript`:`x`}]}]}}~{`Transcript`:{`Results`:[{`IsPartial`:false,`Alternatives`:[{`Transcript`:`a`}]}]}} # a
          AMAZON # {`Transcript`:{`Results`:[]}} # !!
          AMAZON # {`results`:{`segments`:[{`alternatives`:[{`transcript`:`a`},{`transcript`:`b`}]},{`alternatives`:[{`transcript`:`c`}]}]}} # a c|b c
          DEEPGRAM # {`is_final`:false,`channel`:{`alternatives`:[{`transcript`:`x`}]}}~{`is_final`:true,`channel`:{`alternatives`:[{`transcript`:`a`}]}}~{`type`:`SpeechStarted`,`channel`:[0,1]}~{`is_final`:true,`speech_final`:true,`channel`:{`alternatives`:[{`transcript`:`b`}]}}~{`is_final`:true,`channel`:{`alternatives`:[{`transcript`:`c`}]}}~{`type`:`UtteranceEnd`,`channel`:[0,1]}~{`is_final`:true,`channel`:{`alternatives`:[{`transcript`:`d`}]}}~{`type`:`Metadata`} # a b~c~d
          DEEPGRAM # {`results`:{`channels`:[{`alternatives`:[{`transcript`:`a`}]},{`alternatives`:[{`transcript`:``,`confidence`:0}]}]}} # a~
          WHISPER # [] # !!
          WHISPER # {`text`:` A.`}~{`text`:``,`segments`:[]}~{`transcription`:[]} # A.~~
          WHISPER # {`start`:0,`text`:` a`}~{`start`:2,`text`:` b`}~{`start`:0,`text`:` c`} # a b~c
          """)
  void finalResultsMakeTurns(RecognizerFormat format, String replies, String turns)
      throws IOException {
    assertThat(String.join("~", Records.of(format, replies.replace('~', '\n')).summary()))
        .isEqualTo(turns);
  }

  /** Replies are separated by a tilde, and so are the turns, each as its id and its words. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          WHISPER # {`id`:1,`start`:0,`text`:`a`}~{`id`:2,`start`:2,`text`:`b`}~{`id`:1,`start`:0,`text`:`c`}~{`id`:1,`start`:0,`text`:`d`} # 1=a b~2=c~3=d
          WHISPER # {`id`:`x`,`start`:0,`text`:`a`}~{`id`:`x`,`start`:2,`text`:`b`}~{`id`:`y`,`start`:0,`text`:`c`} # x=a b~y=c
          WHISPER # {`start`:0,`text`:`a`}~{`id`:7,`text`:`b`} # 1=a~7=b
          VOSK # [{`id`:`x`,`text`:`a`},{`text`:`b`},{`id`:`y`,`text`:`c`}] # x=a b~y=c
          DEEPGRAM # {`id`:`x`,`channel`:{`alternatives`:[{`transcript`:`a`}]}}~{`type`:`UtteranceEnd`} # x=a
          DEEPGRAM # {`id`:`x`,`results`:{`channels`:[{`alternatives`:[{`transcript`:`a`}]},{`alternatives`:[{`transcript`:`b`}]}]}} # x=a~x/2=b
          """)
  void anIdStaysWithTheWordsThatItCameWith(RecognizerFormat format, String replies, String turns)
      throws IOException {
    assertThat(Records.of(format, replies.replace('~', '\n')).turns())
        .map(turn -> turn.id() + "=" + turn.nbest().get(0).text())
        .containsExactly(turns.split("~", -1));
  }

  @ParameterizedTest
  @EnumSource(
      names = {"VOSK", "GOOGLE", "AZURE", "AMAZON", "LEX", "DEEPGRAM", "WHISPER", "WATSON", "RIVA"})
  void anotherProgramsJsonIsNotTakenForSilence(RecognizerFormat format) throws IOException {
    assertThat(Records.of(format, "{`nbest`:[`tea`]}").summary())
        .singleElement()
        .asString()
        .startsWith("in:1: this is not a result from");
  }

  @ParameterizedTest
  @EnumSource
  void anEmptyFileIsNamedButAnEmptyStreamIsNoFault(RecognizerFormat format, @TempDir Path folder)
      throws IOException {
    Path empty = Files.createFile(folder.resolve("call7"));
    assertThatThrownBy(() -> Records.of(format.open(empty))).hasMessageContaining("call7: the");
    assertThat(Records.of(format, "").all()).isEmpty();
  }

  @Test
  void theTurnsOfAFolderAreNamedAfterTheirFiles(@TempDir Path folder) throws IOException {
    Files.createDirectories(folder.resolve("x"));
    Files.write(folder.resolve("a.json"), Records.bytes("{`text`:`1`}"));
    Files.write(folder.resolve("b.json"), Records.bytes("{`text`:`1`}{`text`:`2`}"));
    Files.write(folder.resolve("c.json"), Records.bytes("{`id`:`mine`,`text`:`1`}"));
    Files.write(folder.resolve("x/a.json"), Records.bytes("{`text`:`1`}"));
    Files.writeString(folder.resolve("a.wav"), "RIFF");
    Files.writeString(folder.resolve("._a.json"), "\0");
    assertThat(Records.of(VOSK.open(folder)).turns())
        .extracting(Turn::id)
        .containsExactly("a", "b/1", "b/2", "mine", "x/a");
  }
}
