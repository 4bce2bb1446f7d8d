package dev.rehear.formats;

import static dev.rehear.formats.RecognizerFormat.NLSML;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.rehear.Hypothesis;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NlsmlRepliesTest {
  private static String result(String interpretation) {
    return "<result><interpretation>" + interpretation + "</interpretation></result>\n";
  }

  @ParameterizedTest
  @CsvSource({
    "0.8, 0.1, NaN, 0.8, NaN, 0.1",
    "80, 1, NaN, 0.8, NaN, 0.01",
    "212.4, 209.1, 212.4, NaN, 209.1, NaN",
    "'', 1, NaN, NaN, NaN, 1"
  })
  void fractionsPercentagesAndScoresAreToldApart(
      String first, String second, double score1, double rating1, double score2, double rating2)
      throws IOException {
    String xml =
        """
        <?xml version="1.0"?>
        <n:result xmlns:n="urn:other">
          <n:interpretation confidence="%s"><instance>tea</instance></n:interpretation>
          <interpretation confidence="0.5"><input confidence="%s">tee</input></interpretation>
        </n:result>
        <!-- the end -->""";
    assertThat(Records.of(NLSML, xml.formatted(first, second)).only().nbest())
        .extracting(Hypothesis::text, Hypothesis::score, Hypothesis::confidence)
        .containsExactly(tuple("tea", score1, rating1), tuple("tee", score2, rating2));
  }

  @Test
  void aStreamHoldsNestedInputsAndEmptyResults() throws IOException {
    String xml =
        result("<instance>TEA</instance><input><input>green</input><input>tea</input></input>")
            + result("<instance/><input><nomatch>blah</nomatch></input>")
            + result("<instance/><input><noinput/></input>").strip()
            + "<result/>\n<result><interpretation>\n"
            + result("<input>fish &amp; chips</input>");
    assertThat(Records.of(NLSML, xml).summary())
        .hasSize(6)
        .startsWith("green tea", "<unk>", "", "")
        .endsWith("fish & chips")
        .anyMatch(record -> record.contains("not valid XML"));
  }

  @Test
  void aDeclaredEncodingIsHonoured() throws IOException {
    String xml = "<?xml version='1.0' encoding='ISO-8859-1'?>" + result("<input>café</input>");
    assertThat(Records.of(NLSML, xml.getBytes(StandardCharsets.ISO_8859_1)).summary())
        .containsExactly("café");
  }

  @Test
  void entitiesAndDeepNestingAreRefused(@TempDir Path folder) throws IOException {
    Path secret = Files.writeString(folder.resolve("secret.txt"), "swordfish");
    String xml =
        "<!DOCTYPE result [<!ENTITY x SYSTEM '"
            + secret.toUri()
            + "'>]>"
            + result("<input>&x;</input>")
            + result("<input>".repeat(10_000) + "</input>".repeat(10_000));
    assertThat(Records.of(NLSML, xml).summary())
        .satisfiesExactly(
            first -> assertThat(first).startsWith("in:1: a DOCTYPE is refused"),
            second -> assertThat(second).startsWith("in:2: ").contains("100"));
  }
}
