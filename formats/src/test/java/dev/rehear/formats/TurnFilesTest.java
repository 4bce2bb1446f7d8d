package dev.rehear.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.WordGraph;
import dev.rehear.formats.io.Lines;
import dev.rehear.formats.io.NamedInput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TurnFilesTest {
  private static final double UNKNOWN = Double.NaN;

  private static Turn full(String text, double number) {
    return Turn.builder()
        .id(text)
        .dialogue("call")
        .speaker("c42")
        .recognizer("vosk")
        .previous("greet")
        .prompt(Frame.of("check", new Concept("food", "thai")))
        .nbest(
            List.of(
                new Hypothesis(text, number),
                new Hypothesis("", Double.NEGATIVE_INFINITY),
                new Hypothesis(
                    "",
                    UNKNOWN,
                    0.5,
                    List.of(new Hypothesis.Word(text, 0, 1, UNKNOWN, -3, number)))))
        .confusion(List.of(new Turn.Slot(0, UNKNOWN, List.of(new Turn.Arc(text, number)))))
        .lattice(new WordGraph(0, 1, List.of(new WordGraph.Link(0, 1, text, -1, 0, 1, number))))
        .phones(List.of(new Turn.Phone(0, 0.1, number)))
        .today(LocalDate.of(2027, 7, 6))
        .values(Map.of("contact", List.of("Ada Byron")))
        .reference(Frame.of("inform", new Concept("ask_phone")))
        .transcript(text)
        .meta("{\"a\":[1.10,null,12345678901234567890123]}")
        .build();
  }

  @Property(seed = "1")
  void whatIsWrittenIsReadBack(
      @ForAll @CharRange(from = 0, to = '\uffff') String text, @ForAll long bits)
      throws IOException {
    Turn turn = full(text, Double.longBitsToDouble(bits));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TurnWriter writer = new TurnWriter(bytes)) {
      writer.write(turn);
    }
    assertThat(Records.ofLines(bytes.toByteArray()).only()).isEqualTo(turn);
    assertThat(bytes.toString(UTF_8)).doesNotContainPattern("[\\p{Cc}\\p{Cf}\\p{Zl}&&[^\\n\\x7f]]");
  }

  @Property(seed = "2")
  void linesAreThoseOfTheJdkHoweverTheBytesArrive(
      @ForAll @CharRange(from = '\t', to = '!') @Chars('é') String text,
      @ForAll @IntRange(min = 1, max = 40) int step)
      throws IOException {
    InputStream trickle =
        new ByteArrayInputStream(text.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            return super.read(into, offset, Math.min(length, step));
          }
        };
    Lines lines = new Lines(NamedInput.of(trickle, "in"));
    List<String> read = new ArrayList<>();
    while (lines.advance()) {
      read.add(lines.text());
    }
    assertThat(read).isEqualTo(text.lines().toList());
  }

  @Test
  void packedFilesAreUnpackedAndACutOneIsNamed(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("TURNS.JSONL.GZ");
    TurnWriter.writeAll(List.of(full("tea", 1)), file);
    assertThat(TurnReader.readAll(file)).containsExactly(full("tea", 1));

    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 40));
    assertThatThrownBy(() -> TurnReader.readAll(file)).hasMessageContaining("TURNS.JSONL.GZ: ");
  }

  @Test
  void anEmptyListIsSilenceAndOnlyAMissingOneMakesATypedExample() throws IOException {
    String reference = "`reference`:{`text`:`yes`,`goal`:`affirm`}}\n";
    assertThat(Records.ofLines("{`nbest`:[]," + reference + "{" + reference).turns())
        .extracting(Turn::isTyped)
        .containsExactly(false, true);
  }

  @Test
  void shortFormsAndLooseTypesMeanTheSame() throws IOException {
    String loose =
        "\ufeff{`id`:7,`prompt`:`ask`,`speaker`:null,`other`:{`x`:[]},`nbest`:[`a`,{`text`:2,"
            + "`score`:`-1.5`,`confidence`:NaN}],`reference`:{`goal`:`g `,`concepts`:"
            + "[{`name`:`n`,`value`:21},{`name`:`m`,`value`:`cafe\u0301`}]}}\r\n \r\n";
    Turn clean =
        Turn.builder()
            .id("7")
            .prompt(Frame.of("ask"))
            .nbest(List.of(new Hypothesis("a"), new Hypothesis("2", -1.5)))
            .reference(Frame.of("g", new Concept("n", "21"), new Concept("m", "café")))
            .build();
    assertThat(Records.ofLines(loose).only()).isEqualTo(clean);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          {`id`:`x`,`nbest`:[`a`                            # cut short
          {`id`:`x`,`nbest`:[],`nbest`:[]}                  # duplicate key 'nbest'
          {`id`:`x`,`nbest`:`a`}                            # expected a list
          {`id`:`x`,`nbest`:[null]}                         # expected text in nbest
          {`id`:`x`,`nbest`:[{`transcript`:`a`}]}           # a hypothesis has no 'text'
          {`id`:`x`,`nbest`:[{`text`:`a`,`score`:-1,5}]}    # '-1,5' has a decimal comma
          {`id`:`x`,`nbest`:[{`text`:`a`,`score`:`-1,5`}]}  # '-1,5' has a decimal comma
          {`id`:`x`,`nbest`:[],`refrence`:{}}               # did you mean 'reference'?
          {`nbest`:[],`today`:`06/07/2027`,`id`:`x`}        # is not a date such as
          {`id`:`x`,`reference`:{`concepts`:[]}}            # the reference has no 'goal'
          {`id`:`x`,`text`:`a`}                             # has no 'nbest'
          {`id`:`x`,`lattice`:`gone.slf`}                   # gone.slf: there is no such file
          {`id`:`x`,`nbest`:[]} {`nbest`:[]}                # a line of its own
          {`id`:`x`,`nbest`:[],`today`:`\\u001b[2J`}        # '\\u001b[2J'
          """)
  void aBadLineGetsItsPlaceAndCauseAndCostsNoOther(String line, String cause) throws IOException {
    Records records = Records.ofLines("{`nbest`:[`a`]}\n\n" + line + "\n{`nbest`:[`b`]}");
    TurnRecord.Bad bad = (TurnRecord.Bad) records.all().get(1);
    assertThat(records.summary()).containsExactly("a", bad.error(), "b");
    assertThat(bad.error()).startsWith("in:3: ").contains(cause);
    assertThat(bad.id()).isEqualTo("x");
  }

  @Test
  void limitsAreNamedAndTheNextLineIsServed() throws IOException {
    String frame = "{`nbest`:[`a`]%s}\n";
    String longest = frame.formatted(" ".repeat(Lines.MAX_BYTES - 15));
    String deep = frame.formatted(",`meta`:" + "[".repeat(101) + "]".repeat(101));
    assertThat(
            Records.ofLines(
                    longest
                        + " "
                        + longest
                        + longest.strip()
                        + longest
                        + deep
                        + frame.formatted(""))
                .summary())
        .containsExactly(
            "a",
            "in:2: the line is longer than the limit of 16 MB",
            "in:3: the line is longer than the limit of 16 MB",
            "in:4: the JSON nests deeper than the limit of 100",
            "a");
  }

  @Test
  void noLineWithinTheLimitBecomesMuchLargerInMemory() throws IOException {
    String many = "{`nbest`:[" + "``,".repeat(250_000) + "``]}\n";
    String longText = "{`nbest`:[`" + "a".repeat(3_000_000) + "`]}";
    String keys =
        IntStream.range(0, 201).mapToObj(i -> "`" + i + "`:0,").collect(Collectors.joining());
    assertThat(Records.ofLines(many + longText + "\n{" + keys + "}").summary())
        .satisfiesExactly(
            first -> assertThat(first).endsWith("more than the limit of 250000 items"),
            second -> assertThat(second).endsWith("exceeds the limit of 2000000"),
            third -> assertThat(third).endsWith("more than the limit of 200 keys"));
  }

  @Test
  void aSimilarKeyIsOnlyASlipWhereTheRightOneIsMissing() throws IOException {
    String lines =
        """
        {`best`:0,`nbest`:[`a`,{`scores`:[1],`text`:`b`,`score`:1}],`test`:true}
        {`nbest`:[{`text`:`a`,`score`:1},{`text`:`b`,`scroe`:0}]}""";
    assertThat(Records.ofLines(lines).summary())
        .containsExactly("a|b", "in:2: unknown key 'scroe'; did you mean 'score'?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.10", "true", "`é \\` \\\\`", "[]", "{`a`: [1e999, `}`]}"})
  void metaIsKeptAsItWasWritten(String meta) throws IOException {
    assertThat(
            Records.ofLines("{`nbest`:[]}\n{`meta`: " + meta + " ,`nbest`:[]}")
                .turns()
                .get(1)
                .meta())
        .isEqualTo(meta.replace('`', '"'));
  }

  @Test
  void otherEncodingsAreNamedAndNeverMisread() throws IOException {
    String line = "{\"nbest\":[\"café noir\"]}";
    assertThat(Records.ofLines(line.getBytes(ISO_8859_1)).summary())
        .containsExactly("in:1: this is not UTF-8 text; save the file as UTF-8");
    assertThatThrownBy(() -> Records.ofLines(line.getBytes(UTF_16))).hasMessageContaining("UTF-16");
  }

  @Test
  void answersAreFlushedBeforeTheReaderWaits() throws IOException {
    ByteArrayOutputStream answers = new ByteArrayOutputStream();
    List<String> seenWhenAsked = new ArrayList<>();
    InputStream pipe =
        new ByteArrayInputStream(Records.bytes("{`nbest`:[]}\n{`nbe")) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            seenWhenAsked.add(answers.toString(UTF_8));
            return super.read(into, offset, length);
          }
        };
    TurnWriter writer = new TurnWriter(answers);
    TurnReader reader = TurnReader.open(pipe, "in").flushBeforeWaiting(writer);
    writer.write(((TurnRecord.Good) reader.next()).turn());
    reader.next();
    assertThat(seenWhenAsked).containsExactly("", "{\"nbest\":[]}\n");
  }

  @Test
  void metaStaysOnItsLineOrIsRefused() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TurnWriter writer = new TurnWriter(bytes)) {
      assertThatThrownBy(() -> writer.write(Turn.builder().meta("1,\"id\":2").build()))
          .isInstanceOf(IllegalArgumentException.class);
      writer.write(Turn.builder().meta("{\n \"a\": NaN\n}").build());
    }
    assertThat(bytes.toString(UTF_8)).isEqualTo("{\"meta\":{\"a\":\"NaN\"},\"nbest\":[]}\n");
  }
}
