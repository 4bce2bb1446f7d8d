package dev.rehear.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rehear.Domain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A type's values in a file. In the tables here, a tilde ends a row. */
class ListFilesTest {
  private final List<String> notes = new ArrayList<>();

  @TempDir Path folder;

  private Domain.Listed read(String name, String rows) throws IOException {
    Files.write(
        folder.resolve(name), Records.bytes(rows.replace("~", "\r\n").replace("\\t", "\t")));
    Path domain =
        Files.writeString(folder.resolve("d.yaml"), "types: {city: {file: " + name + "}}");
    return (Domain.Listed) Domains.read(domain, notes::add).types().get("city");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          l.csv           # Leeds~York                                  # 0
          l.csv           # sep=;~Leeds;~;~York;                        # 0
          l.csv           # City~Leeds~York                             # 1
          l.csv           # Cities~City~Leeds~York                      # 2
          l.csv           # Cities,~id,value~1,Leeds~2,York             # 3
          l.txt           # CITIES~Leeds~York                           # 1
          l.txt           # Where we go~~city~Leeds~York                # 2
          place-names.csv # Exported, today~~By us~Place name~Leeds~York # 3
          l.csv           # sep=;~Values;~Leeds;~York;                  # 1
          l.csv           # id;City;value~1;Leeds;7~2;York;8            # 3
          l.txt           # City\\tId~Leeds\\t1~York\\t2                # 2
          """)
  void headersAndTitlesAreNamedAndNoValues(String name, String rows, int skipped)
      throws IOException {
    assertThat(read(name, rows)).isEqualTo(Domain.Listed.of("Leeds", "York"));
    assertThat(notes).hasSize(skipped).allMatch(note -> note.contains(name + ":"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          l.csv # Kansas City~Leeds~York~City
          l.txt # basic~value~premium
          l.txt # Paris, Texas~a;b~12` pizza
          """)
  void noOtherRowIsDropped(String name, String rows) throws IOException {
    assertThat(read(name, rows).values()).containsExactly(rows.replace('`', '"').split("~", -1));
    assertThat(notes).isEmpty();
  }

  @Test
  void columnsAreSynonymsWhereTheHeaderSaysSo() throws IOException {
    assertThat(read("l.csv", "value,Synonyms~London,the smoke; town,LDN~York").synonyms())
        .isEqualTo(Map.of("London", List.of("the smoke", "town", "LDN")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          l.csv # leeds;1~york;2            # :1: a list has one column
          l.txt # leeds;1~york;2            # :1: a list has one column
          l.csv # city~Paris, Texas         # :2: a list has one column
          l.csv # city,id~Paris, Texas,1    # :2: the row has more cells
          l.csv # city,synonyms~,town       # :2: the row has synonyms but no value
          l.csv # 4,4E+11;~12;              # :1: '4,4E+11' looks like a number
          """)
  void whatIsUnclearGetsItsLineAndCause(String name, String rows, String message) {
    assertThatThrownBy(() -> read(name, rows))
        .isInstanceOf(FormatException.class)
        .hasMessageContaining(name + message);
  }
}
