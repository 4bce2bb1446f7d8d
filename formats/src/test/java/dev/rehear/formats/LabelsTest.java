package dev.rehear.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rehear.Concept;
import dev.rehear.Frame;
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
import org.junit.jupiter.params.provider.ValueSource;

class LabelsTest {
  private static final Turn HEARD =
      Turn.builder().id("007").nbest(List.of(new Hypothesis("tie"))).build();

  @TempDir Path folder;

  private Labels read(String table) throws IOException {
    return Labels.read(Files.write(folder.resolve("t.csv"), Records.bytes(table)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,text,prompt,goal,concepts\n007,`thai, please`,ask,book,food=thai; ask_phone\n",
        "\ufeffCalls, May;;;\r\n;;;\r\nID;Transcript;Prompt;Meaning\r\n"
            + "7;thai, please;ask;`book(food=thai; ask_phone)`\r\n;;;\r\n",
        "sep=\t\nnotes\t Id \ttext\tprompt\tintent\tconcept:food\tconcepts\n"
            + "\taudio/007.wav\tthai,\u00a0please \task\tbook\tthai\task_phone",
        "id, text, prompt, goal\r007, `thai,\nplease`, ask, `book(food=``thai``, ask_phone)`\r"
      })
  void aTableMeansTheSameHoweverItWasSaved(String table) throws IOException {
    assertThat(read(table).join(HEARD))
        .hasValue(
            HEARD.toBuilder()
                .transcript("thai, please")
                .prompt(Frame.of("ask"))
                .reference(Frame.of("book", new Concept("food", "thai"), new Concept("ask_phone")))
                .build());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          file,text|a,b                            # :1: there is no header that names an 'id'
          id,transcipt|a,b                         # :1: unknown column 'transcipt'; did you mean 'transcript'?
          id,text,transcript|a,b,c                 # :1: two columns give the text
          id,text||a,`b|c`|a,d                     # :5: the id 'a' is also on line 3
          id,text|a,yes, please                    # :2: the row has more cells
          id,text|,b                               # :2: the row has no id
          id,text|a,`b|c,d                         # :2: a quote opens
          id,concepts|a,food=thai                  # :2: the row has concepts but no goal
          id;goal|a;go(city=Paris, Texas)          # :2: 'Texas' may be a concept or part of a value
          id;goal;concepts|a;go;a=b c=d            # :2: 'a=b c=d' is not a list of concepts
          id,goal,CONCEPT:CUPS|a,go,2              # :1: 'CONCEPT:CUPS' may not have the capitals
          id,goal,concept:n|a,go,|b,go,2.0         # :3: '2.0' looks like a number that a spreadsheet
          id,goal,concept:n|a,go,7|b,go,4.4E+11    # :3: '4.4E+11' looks like a number that a spreadsheet
          id,today|a,01/02/2027                    # :2: today: '01/02/2027' is not a date
          """)
  void whatIsUnclearGetsItsLineAndCause(String table, String message) {
    assertThatThrownBy(() -> read(table.replace('|', '\n')))
        .hasMessageContaining("t.csv" + message);
  }

  @Test
  void aConceptKeepsTheCapitalsAndDecimalsThatAreMeant() throws IOException {
    Labels labels = read("id,goal,concept:Litres\n007,buy,2.0\n008,buy,1.6\n");
    assertThat(labels.join(HEARD).map(Turn::reference))
        .hasValue(Frame.of("buy", new Concept("Litres", "2.0")));
  }

  @Test
  void nothingIsJoinedByGuessOrLostInSilence() throws IOException {
    Labels labels = read("id,text,food\n7,a\n07,b\n8,c\n");
    assertThat(labels.join(HEARD)).isEmpty();
    Turn silent = Turn.builder().id("8").build();
    assertThat(labels.join(silent).orElseThrow().isTyped()).isFalse();
    assertThatThrownBy(() -> labels.join(silent)).hasMessageContaining(":4: two turns");
    assertThat(labels.unused()).extracting(TurnRecord.Good::line).containsExactly(2L, 3L);
    assertThat(labels.ignoredColumns()).containsExactly("food");
  }
}
