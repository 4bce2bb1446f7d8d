package dev.rehear.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Frame;
import dev.rehear.Model;
import dev.rehear.NBest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DemoIT {
  @Test
  void itShowsRepairsAndTheFiguresOfTheModelThatItWrote() throws IOException {
    JsonNode measured =
        new ObjectMapper()
            .readTree(
                Project.rehear(Project.demo(), "evaluate --json --model demo.rehear test.jsonl"));
    String printed = Files.readString(Project.demo().resolveSibling("printed.txt"));
    Matcher uer = Pattern.compile("UER % +([\\d.]+) +([\\d.]+)").matcher(printed);

    assertThat(uer.find()).as(printed).isTrue();
    double before = Double.parseDouble(uer.group(1));
    double after = Double.parseDouble(uer.group(2));
    assertThat(after)
        .isCloseTo(measured.path("uer").asDouble(), within(0.051))
        .isLessThan(0.9 * before);
    assertThat(printed).containsPattern("said +\".+\"\n +heard +\".+\n +rehear +\\w+\\(");
    assertThat(Project.demo().resolve("report.html")).content(UTF_8).contains("<svg");
  }

  @Test
  void itsModelTakesANameThatNoExampleHas() throws IOException {
    Model model = Model.load(Project.demo().resolve("demo.rehear"));
    NBest nbest = new NBest().add("a table for four under the name Joan Okonkwo");

    assertThat(model.newInterpreter().interpret(new Dialogue(), nbest).toFrame())
        .isEqualTo(
            Frame.of(
                "book_table", new Concept("guests", "4"), new Concept("name", "Joan Okonkwo")));
  }
}
