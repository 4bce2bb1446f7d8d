package dev.rehear.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Reason;
import dev.rehear.Result;
import dev.rehear.Turn;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Function;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

class ResultWriterTest {
  private static final Turn TURN = Turn.builder().id("t1").meta("{\"a\":1}").build();

  private static Result confirmed(String text) {
    return new Result(
        Action.CONFIRM,
        null,
        0.712345678,
        "inform",
        List.of(new Result.Item(new Concept("food", text), 0.75, Action.CONFIRM)),
        text,
        List.of(new Result.Alternative(Frame.of("bye", new Concept("bye")), 1e-5)),
        "ab12");
  }

  private static Result rejected(Reason reason, String text) {
    return new Result(Action.REJECT, reason, 0.9, "none", List.of(), text, List.of(), "ab12");
  }

  /** The lines for a result and then an error. */
  private static List<String> lines(Function<OutputStream, ResultWriter> format, Result result)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ResultWriter writer = format.apply(bytes)) {
      writer.write(TURN, result);
      writer.write(new TurnRecord.Bad(null, "in:2: bad"));
    }
    return bytes.toString(UTF_8).replace('"', '`').lines().toList();
  }

  @Test
  void json() throws IOException {
    assertThat(lines(ResultWriter::jsonl, confirmed("thai")))
        .containsExactly(
            """
            {`id`:`t1`,`meta`:{`a`:1},`action`:`confirm`,`confidence`:0.712345678,`goal`:`inform`,\
            `concepts`:[{`name`:`food`,`value`:`thai`,`confidence`:0.75,`action`:`confirm`}],\
            `text`:`thai`,`alternatives`:[{`goal`:`bye`,`concepts`:[{`name`:`bye`}],\
            `confidence`:1.0E-5}],`model`:`ab12`}""",
            "{`id`:null,`error`:`in:2: bad`}");
    assertThat(lines(ResultWriter::jsonl, rejected(Reason.NO_INPUT, "")).get(0))
        .contains("`action`:`reject`,`reason`:`no-input`");
  }

  @Test
  void emma() throws IOException {
    assertThat(lines(ResultWriter::emma, confirmed("thai")).get(0))
        .contains(" xmlns=`urn:rehear:result`")
        .endsWith(
            """
            rehear:id=`t1`><emma:one-of id=`nbest` emma:medium=`acoustic` emma:mode=`voice`>\
            <emma:interpretation id=`i1` emma:confidence=`0.712345678` emma:tokens=`thai`>\
            <goal action=`confirm`>inform</goal>\
            <concept name=`food` confidence=`0.75` action=`confirm`>thai</concept>\
            </emma:interpretation><emma:interpretation id=`i2` emma:confidence=`0.000010`>\
            <goal>bye</goal><concept name=`bye`/></emma:interpretation></emma:one-of></emma:emma>""");
    assertThat(lines(ResultWriter::emma, rejected(Reason.NO_INPUT, "")).get(0))
        .endsWith("emma:mode=`voice` emma:no-input=`true`/></emma:emma>");
    assertThat(lines(ResultWriter::emma, rejected(Reason.UNSURE, "blah")).get(0))
        .endsWith("emma:uninterpreted=`true` emma:tokens=`blah`/></emma:emma>");
  }

  @Test
  void nlsml() throws IOException {
    List<String> lines = lines(ResultWriter::nlsml, confirmed("thai"));
    assertThat(Records.of(RecognizerFormat.NLSML, String.join("\n", lines)).summary())
        .containsExactly("thai|thai", "<unk>");
    assertThat(lines.get(1)).contains("rehear:error=`in:2: bad`");
    assertThat(lines(ResultWriter::nlsml, rejected(Reason.NO_INPUT, "")).get(0))
        .endsWith("<interpretation><instance/><input><noinput/></input></interpretation></result>");
    assertThat(lines(ResultWriter::nlsml, rejected(Reason.NO_MATCH, "blah")).get(0))
        .contains("<instance/><input><nomatch>blah</nomatch></input>");
  }

  @Test
  void noAlternativeOutranksTheBestAndEachHasItsInput() throws IOException {
    Result.Item said =
        new Result.Item(new Concept("n", "b"), 0.5, Action.CONFIRM, new Result.Span(2, 3), true);
    List<Result.Alternative> others =
        List.of(
            new Result.Alternative(Frame.of("x"), 0.1), new Result.Alternative(Frame.of("y"), 0.5));
    Result result = new Result(Action.CONFIRM, null, 0.4, "g", List.of(said), "a b", others, "m");
    String nlsml = lines(ResultWriter::nlsml, result).get(0);
    assertThat(Records.of(RecognizerFormat.NLSML, nlsml).only().nbest())
        .map(hypothesis -> hypothesis.text() + " " + hypothesis.confidence())
        .containsExactly("a b 0.4", "a b 0.4", "a b 0.1");
    assertThat(nlsml).contains("span=`2 3` open=`true`>b<");
    assertThat(lines(ResultWriter::jsonl, result).get(0)).contains("`span`:[2,3],`open`:true}");
  }

  @Property(seed = "1", tries = 100)
  void anyTextStaysTextOnOneLine(
      @ForAll @CharRange(from = 0, to = '\uffff') @Chars({'<', '&', '"', '\n', '\r', 0}) String any)
      throws Exception {
    DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultNSInstance();
    String allowed =
        any.replaceAll("[^\\t\\n\\r -\\ud7ff\\ue000-\\ufffd\\x{10000}-\\x{10ffff}]", "");
    for (var format :
        List.<Function<OutputStream, ResultWriter>>of(ResultWriter::emma, ResultWriter::nlsml)) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (ResultWriter writer = format.apply(bytes)) {
        writer.write(TURN, confirmed(any));
      }
      assertThat(bytes.toString(UTF_8).lines()).hasSize(1);
      Document xml =
          parsers.newDocumentBuilder().parse(new ByteArrayInputStream(bytes.toByteArray()));
      assertThat(xml.getElementsByTagName("concept").item(0).getTextContent()).isEqualTo(allowed);
    }
  }
}
