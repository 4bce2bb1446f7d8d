package dev.rehear.formats;

import static dev.rehear.formats.RecognizerFormat.GOOGLE;
import static dev.rehear.formats.RecognizerFormat.LEX;
import static dev.rehear.formats.RecognizerFormat.POCKETSPHINX;
import static dev.rehear.formats.RecognizerFormat.VOSK;
import static dev.rehear.formats.RecognizerFormat.WATSON;
import static dev.rehear.formats.RecognizerFormat.WHISPER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Interim results, pauses, word pieces, and the fields that a reply may carry for its turn. */
class StreamsTest {
  private static List<Turn> withPartial(RecognizerFormat format, String replies)
      throws IOException {
    byte[] bytes = Records.bytes(replies.replace('~', '\n'));
    return format.parse(bytes, 0, bytes.length, "in");
  }

  /** Replies are separated by a tilde, and so are turns. A partial one ends in a question mark. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          VOSK # {`partial`:``}~{`partial`:`a`}~{`partial`:`a`}~{`text`:`a b`}~{`partial`:`a`}~{`text`:`c`} # 1=a?~1=a b~2=a?~2=c
          GOOGLE # {`results`:[{`alternatives`:[{`transcript`:`a`}],`stability`:0.9},{`alternatives`:[{`transcript`:` x`}],`stability`:0.1}]}~{`results`:[{`alternatives`:[{`transcript`:`a b`}],`isFinal`:true}]}~{`results`:[{`alternatives`:[{}],`isFinal`:true}]} # 1=a x?~1=a b
          AZURE # {`Text`:`a`}~{`RecognitionStatus`:`Success`,`DisplayText`:`A b.`} # 1=a?~1=A b.
          AMAZON # {`Transcript`:{`Results`:[{`IsPartial`:true,`Alternatives`:[{`Transcript`:`x`}]}]}}~{`Transcript`:{`Results`:[{`Alternatives`:[{`Transcript`:`a`}]}]}} # 1=x?~1=a
          DEEPGRAM # {`is_final`:true,`channel`:{`alternatives`:[{`transcript`:`a`}]}}~{`is_final`:false,`channel`:{`alternatives`:[{`transcript`:`x`}]}}~{`is_final`:true,`speech_final`:true,`channel`:{`alternatives`:[{`transcript`:`b`}]}} # 1=a x?~1=a b
          DEEPGRAM # {`type`:`TurnInfo`,`event`:`EagerEndOfTurn`,`transcript`:`a`}~{`type`:`TurnInfo`,`event`:`EndOfTurn`,`transcript`:`a b`} # 1=a?~1=a b
          WHISPER # {`type`:`session.created`,`event_id`:`e`}~{`type`:`transcript.text.delta`,`delta`:`a`}~{`type`:`transcript.text.delta`,`delta`:` b`}~{`type`:`response.audio_transcript.done`,`event_id`:`e`,`transcript`:`x`}~{`type`:`transcript.text.done`,`text`:`a b.`} # 1=a?~1=a b?~1=a b.
          WHISPER # event: message~data: {`type`:`transcript.text.done`,`text`:`a`}~~data: [DONE] # 1=a
          WATSON # {`state`:`listening`}~{`results`:[{`final`:false,`alternatives`:[{`transcript`:`x `}]}]}~{`results`:[{`final`:true,`alternatives`:[{`transcript`:`%HESITATION a `}]}]}~{`results`:[]}~{`state`:`listening`} # 1=x?~1=a
          RIVA # {`id`:{`value`:`r`},`results`:[{`alternatives`:[{`transcript`:`x`}],`audioProcessed`:1}]}~{}~{`results`:[{`alternatives`:[{`transcript`:`a`}],`isFinal`:true}]} # 1=x?~1=a
          """)
  void interimResultsArePartialTurnsOrNone(RecognizerFormat format, String replies, String turns)
      throws IOException {
    List<Turn> all = withPartial(format, replies);
    assertThat(all)
        .map(turn -> turn.id() + "=" + turn.nbest().get(0).text() + (turn.partial() ? "?" : ""))
        .containsExactly(turns.split("~", -1));
    assertThat(Records.of(format, replies.replace('~', '\n')).turns())
        .isEqualTo(all.stream().filter(turn -> !turn.partial()).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          VOSK # {`partial`:`a`}
          DEEPGRAM # {`type`:`Something`,`transcript`:`a`}
          WHISPER # {`type`:`transcript.text.delta`,`delta`:`a`}
          AMAZON # {`Transcript`:{`Results`:[]}} {`Transcript`:{`Results`:[{`IsPartial`:true,`Alternatives`:[{`Transcript`:`x`}]}]}}
          """)
  void aStreamThatGivesNoTurnIsAnError(RecognizerFormat format, String replies) {
    assertThatThrownBy(() -> Records.of(format, replies))
        .isInstanceOf(FormatException.class)
        .hasMessage("in: there is no final result in this stream");
  }

  @Test
  void unmarkedGoogleResultsAreWholeRepliesUnlessTheyGrow() throws IOException {
    String reply = "{`results`:[{`alternatives`:[{`transcript`:`%s`}],`resultEndOffset`:`%ss`}]}\n";
    String separate = reply.formatted("a", 2) + reply.formatted("a", 1) + reply.formatted("c", 3);
    assertThat(Records.of(GOOGLE, separate).summary()).containsExactly("a", "a", "c");
    assertThat(Records.of(GOOGLE, reply.formatted("a", 1) + reply.formatted("a b", 2)).summary())
        .containsExactly("in:1: these interim results are followed by no final one");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          VOSK # {`text`:`a`,`segments`:[]} # whisper
          WHISPER # {`text`:`a`,`result`:[]} # vosk
          WHISPER # {`message_type`:`PartialTranscript`,`text`:`a`} # AssemblyAI
          RIVA # {`results`:[{`alternatives`:[{`transcript`:`a`}],`resultEndTime`:`1s`}]} # google
          """)
  void anotherMakersReplyIsNamed(RecognizerFormat format, String reply, String maker)
      throws IOException {
    assertThat(Records.of(format, reply).summary())
        .singleElement()
        .asString()
        .contains("from " + maker);
  }

  @Test
  void lexAndWatsonKeepTheirListsAndRatings() throws IOException {
    String lex =
        """
        {`inputTranscript`:`a`,`transcriptions`:[{`transcription`:`a`,`transcriptionConfidence`:0.8},
         {`transcription`:`b`,`transcriptionConfidence`:{`score`:`0.1`}}]}{`inputTranscript`:`c`}""";
    assertThat(Records.of(LEX, lex).turns())
        .flatMap(Turn::nbest)
        .extracting(Hypothesis::text, Hypothesis::confidence)
        .containsExactly(tuple("a", 0.8), tuple("b", 0.1), tuple("c", Double.NaN));
    String watson =
        """
        {`id`:`job`,`results`:[{`result_index`:0,`results`:[{`final`:true,`alternatives`:[
         {`transcript`:`a `,`confidence`:0.9,`timestamps`:[[`a`,1,2]],`word_confidence`:[[`a`,0.5]]},
         {`transcript`:`b `}]}]}]}""";
    Hypothesis.Word word = new Hypothesis.Word("a", 1, 2, 0.5, Double.NaN, Double.NaN);
    assertThat(Records.of(WATSON, watson).only().nbest())
        .containsExactly(new Hypothesis("a", Double.NaN, 0.9, List.of(word)), new Hypothesis("b"));
  }

  @Test
  void aReplyCarriesFieldsForItsOwnTurnOnly() throws IOException {
    String replies =
        """
        {`partial`:`a`,`prompt`:`confirm(amount=50 USD)`,`last`:true}
        {`text`:`a`,`today`:`2027-07-06`,`dialogue`:`d`,`values`:{`t`:[`v`]},`meta`:{`n`:1.10}}
        {`text`:`b`}""";
    List<Turn> turns = withPartial(VOSK, replies);
    Frame prompt = Frame.of("confirm", new Concept("amount", "50 USD"));
    assertThat(turns)
        .extracting(Turn::prompt, Turn::last, Turn::today, Turn::dialogue, Turn::meta)
        .containsExactly(
            tuple(prompt, false, null, null, null),
            tuple(prompt, true, LocalDate.of(2027, 7, 6), "d", "{\"n\":1.10}"),
            tuple(null, false, null, null, null));
    assertThat(turns.get(1).values()).isEqualTo(Map.of("t", List.of("v")));
    assertThat(Records.of(POCKETSPHINX, "{`t`:`a`,`w`:[],`prompt`:`ask`}").only().prompt())
        .isEqualTo(Frame.of("ask"));
    assertThat(Records.of(VOSK, "{`text`:`a`,\n`today`:`6 July`}").summary())
        .containsExactly("in:2: today: '6 July' is not a date such as 2027-07-06");
  }

  @Test
  void wordsThatSaySomethingElseThanTheTextAreDropped() throws IOException {
    String reply =
        "{`text`:`for $50`,`words`:[{`word`:`for`},{`word`:`fifty`},{`word`:`dollars`}]}";
    assertThat(Records.of(WHISPER, reply).only().nbest())
        .containsExactly(new Hypothesis("for $50"));
  }

  @Test
  void segmentsWhoseSpacesWereStrippedStayApart() throws IOException {
    String replies =
        """
        {`segments`:[{`text`:`to`},{`text`:`leeds`}]}
        {`segments`:[{`text`:` Yes.`},{`text`:`Leeds.`}]}
        {`start`:0.3,`end`:1.5,`text`:`a`}
        {`start`:0.6,`end`:1.2,`text`:`b`}""";
    assertThat(Records.of(WHISPER, replies).summary())
        .containsExactly("to leeds", "Yes. Leeds.", "a", "b");
  }

  @Property(seed = "1", tries = 300)
  void howeverATextIsCutItsWordsAreThoseOfTheText(
      @ForAll @Size(min = 1, max = 8)
          List<@Chars({'a', '5', '£', '-', ':', ' '}) @StringLength(min = 1, max = 3) String>
              pieces)
      throws IOException {
    String text = "a" + String.join("", pieces);
    String words =
        pieces.stream().map(piece -> ",{`word`:`" + piece + "`}").collect(Collectors.joining());
    Hypothesis read =
        Records.of(WHISPER, "{`text`:`" + text + "`,`words`:[{`word`:`a`}" + words + "]}")
            .only()
            .nbest()
            .get(0);
    assertThat(read.words().stream().map(Hypothesis.Word::word).collect(Collectors.joining(" ")))
        .isEqualTo(text.strip().replaceAll(" +", " "));
  }
}
