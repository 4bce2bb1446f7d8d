package dev.rehear.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Turn;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Turns that are not one on a line, and the fields of a live call. */
class TurnLayoutsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{`nbest`:[`a]`]},{`nbest`:[{`text`:`b`}]}]",
        "[\n  {`nbest`:[`a]`]},\n  {`nbest`:[{`text`:`b`}]}\n]\n",
        "[{\n`nbest`:[`a]`]\n}, {\n`nbest`:[\n{\n`text`:`b`\n}\n]\n},\n]",
        "{\r\n  `nbest`: [`a]`]\r\n}\r\n\r\n{\r\n  `nbest`: [\r\n    {`text`:`b`}\r\n  ]\r\n}",
        "{`id`:1,\n `nbest`:[`a]`]}\n{`prompt`:{`goal`:`g`},\n `nbest`:[\n  {`text`:`b`}]}",
        "[]\n[{`nbest`:[`a]`]}]\n{`nbest`:[`b`]},"
      })
  void anyLayoutReadsLikeLines(String text) throws IOException {
    assertThat(Records.ofLines(text).summary()).containsExactly("a]", "b");
  }

  @Test
  void aFaultInAnArrayCostsOnlyItsTurnAndACutArrayIsNamed() throws IOException {
    String text = "[\n{\n`nbest`:[],\n`today`:`x`\n},\n{`nbest`:[`b`]},\n";
    assertThat(Records.ofLines(text).summary())
        .containsExactly(
            "in:4: today: 'x' is not a date such as 2027-07-06",
            "b",
            "in:1: the array of turns is cut short");
  }

  @Test
  void anArrayOnOneLineMayPassTheLimitOfALine() throws IOException {
    String turn = "{`nbest`:[`a`],`x`:`" + "\\`}".repeat(333_333) + "`},";
    assertThat(Records.ofLines("[" + turn.repeat(20) + "]\n{}").summary())
        .hasSize(21)
        .containsOnly("a", "in:2: the turn has no 'nbest' and no 'reference'");
  }

  @Test
  void aCutLineIsAnsweredWithoutWaitingForAnother() throws IOException {
    InputStream pipe =
        new ByteArrayInputStream(Records.bytes("{`nbest`:[\n")) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            assertThat(available()).as("bytes left when asked for more").isPositive();
            return super.read(into, offset, length);
          }
        };
    assertThat(TurnReader.open(pipe, "in").next()).isInstanceOf(TurnRecord.Bad.class);
  }

  @Property(seed = "1", tries = 200)
  void aLoggedTurnComesBackExactly(
      @ForAll @Chars({'e', '\u0301', ' ', '\u00a0', '('}) @StringLength(max = 4) String odd)
      throws IOException {
    Turn turn =
        Turn.builder()
            .dialogue(odd)
            .previous(odd)
            .prompt(Frame.of(odd, new Concept("n", odd)))
            .values(Map.of(odd, List.of(odd, "b", "c")))
            .lists(Map.of(odd, List.of(1, 2)))
            .refused(List.of(new Concept("n", odd)))
            .state(odd)
            .partial(true)
            .retry(true)
            .first(true)
            .last(true)
            .build();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TurnWriter writer = new TurnWriter(bytes)) {
      writer.write(turn);
    }
    assertThat(TurnReader.parse(bytes.toByteArray(), 0, bytes.size(), "in")).isEqualTo(turn);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          {`lattice`:`a.slf`}                              # no file is read here
          {`nbest`:[],`prompt`:`confirm(a=b`}              # prompt: 'confirm(a=b' is not a meaning
          {`nbest`:[],`retry`:`maybe`}                     # expected true or false in retry
          {`nbest`:[],`retyr`:true}                        # did you mean 'retry'?
          {`nbest`:[],`values`:{`t`:[1]},`lists`:{`t`:[2]}} # do not divide up
          """)
  void aRequestIsRefusedWithItsCause(String json, String cause) {
    byte[] bytes = Records.bytes("  \ufeff" + json);
    assertThatThrownBy(() -> TurnReader.parse(bytes, 2, bytes.length - 2, "in"))
        .isInstanceOf(FormatException.class)
        .hasMessageStartingWith("in:1: ")
        .hasMessageContaining(cause);
  }

  @Test
  void examplesInYamlAreTypedTurns(@TempDir Path folder) throws IOException {
    String yaml =
        """
        - goal: transfer
          examples: |
            - move [$50](amount) to the [rainy day fund](to:savings)
            stray
        - goal: affirm(thanks)
          prompt: [ask_more, "confirm(amount=50 USD)"]
          examples: [yes thanks]
        - {lookup: to, examples: [savings]}
        """;
    Path file = Files.writeString(folder.resolve("e.YML"), yaml);
    assertThat(Records.of(TurnReader.open(file)).all())
        .map(
            record ->
                record instanceof TurnRecord.Good good
                    ? good.turn().prompt()
                        + " "
                        + good.turn().transcript()
                        + " "
                        + good.turn().reference()
                    : ((TurnRecord.Bad) record).error().replaceAll(".*e.YML|(?<=belong).*", ""))
        .containsExactly(
            ":4: left out 'stray': no '-' before it",
            ":8: synonyms, lookups and regexes belong",
            "null move $50 to the rainy day fund transfer(amount=$50, to=savings)",
            "ask_more() yes thanks affirm(thanks)",
            "confirm(amount=50 USD) yes thanks affirm(thanks)");
  }
}
