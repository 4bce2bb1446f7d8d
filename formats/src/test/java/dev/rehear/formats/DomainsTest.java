package dev.rehear.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rehear.Domain;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DomainsTest {
  @TempDir Path folder;

  private Domain read(String yaml) throws IOException {
    return Domains.read(Files.writeString(folder.resolve("d.yaml"), yaml));
  }

  @Test
  void everyKindOfTypeIsReadAndWrittenBack() throws IOException {
    Files.writeString(folder.resolve("codes.txt"), "\ufeffL1\u00a03UN\r\n\r\n Cafe\u0301 \r\nCafé");
    Files.writeString(folder.resolve("b.gram"), "public <b> = cheap {low};\r\n");
    Domain domain =
        read(
            """
            locale: en_GB
            types:
              odd: [no, on, 007, 1.10, null, 12:30, 2027-01-01]
              food: {values: [Thai, chinese], synonyms: {thai: siamese}}
              code: {file: codes.txt, spelled: yes}
              birth: {builtin: date, prefer: past}
              budget: {grammar: b.gram}
            concepts: {no: odd, nights: number}
            """);

    Map<String, Domain.Type> plain =
        Map.of(
            "odd", Domain.Listed.of("no", "on", "007", "1.10", "null", "12:30", "2027-01-01"),
            "food",
                new Domain.Listed(
                    List.of("Thai", "chinese"), Map.of("Thai", List.of("siamese")), false),
            "code", new Domain.Listed(List.of("L1 3UN", "Café"), Map.of(), true),
            "birth", new Domain.Builtin("date", true));
    Domains.write(domain, folder.resolve("copy.yaml"));
    for (Domain each : List.of(domain, Domains.read(folder.resolve("copy.yaml")))) {
      assertThat(each.locale()).isEqualTo(Locale.UK);
      assertThat(each.concepts()).isEqualTo(Map.of("no", "odd", "nights", "number"));
      assertThat(each.types()).containsAllEntriesOf(plain);
      assertThat(((Domain.Grammar) each.types().get("budget")).jsgf())
          .isEqualTo("public <b> = cheap {low};\n");
    }
  }

  @Test
  void openAndShapedTypesAndImportsAreReadAndWrittenBack() throws IOException {
    Files.createDirectories(folder.resolve("shop"));
    Files.writeString(folder.resolve("m.gram"), "import <shop.sizes.*>; // <unused.a>");
    Files.writeString(folder.resolve("unused.gram"), "");
    Files.writeString(folder.resolve("shop/sizes.gram"), "public <s> = <drinks.d>;");
    String drinks = "#JSGF V1.0 ISO8859-1; public <d> = thé;";
    Files.writeString(folder.resolve("drinks.jsgf"), drinks, StandardCharsets.ISO_8859_1);
    Domain domain =
        read(
            """
            types:
              note: {open: true}
              artist: {values: [Nina], open: true}
              order: {pattern: '[A-Z]{2}\\d{4}'}
              pin: {builtin: digits, length: 4}
              price: {builtin: money, min: 0.50, max: 1000}
              menu: {grammar: m.gram}
            """);

    Domains.write(domain, folder.resolve("copy.yaml"));
    Files.delete(folder.resolve("drinks.jsgf"));
    Domain.Range range = new Domain.Range(new BigDecimal("0.50"), new BigDecimal("1000"));
    for (Domain each : List.of(domain, Domains.read(folder.resolve("copy.yaml")))) {
      assertThat(each.types())
          .containsEntry("note", Domain.Listed.OPEN)
          .containsEntry("artist", new Domain.Listed(List.of("Nina"), Map.of(), false, true))
          .containsEntry("order", new Domain.Pattern("[A-Z]{2}\\d{4}"))
          .containsEntry(
              "pin", new Domain.Builtin("digits", false, new Domain.Length(4, 4), Domain.Range.ANY))
          .containsEntry("price", new Domain.Builtin("money", false, Domain.Length.ANY, range));
      Map<String, Domain.Grammar> imports = ((Domain.Grammar) each.types().get("menu")).imports();
      assertThat(imports).containsOnlyKeys("shop.sizes", "drinks");
      assertThat(imports.get("drinks").jsgf()).isEqualTo(drinks);
    }
  }

  @Test
  void jsonWithTabsAnchorsAndAnEmptyFileAreRead() throws IOException {
    Path json = Files.writeString(folder.resolve("d.json"), "{\n\t\"types\": {\"a\": [1, \"b\"]}}");
    assertThat(Domains.read(json).types()).containsEntry("a", Domain.Listed.of("1", "b"));
    assertThat(read("types:\n a: &a {values: [x]}\n b: {<<: *a, spelled: true}").types())
        .containsEntry("b", new Domain.Listed(List.of("x"), Map.of(), true));
    assertThat(read("# nothing yet")).isEqualTo(new Domain(Locale.US, Map.of(), Map.of()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          ~locale: en|concept: {}~                    # :2: unknown key 'concept'; did you mean 'concepts'?
          ~types:| a:|  synonims: {}~                 # :3: unknown key 'synonims'; did you mean 'synonyms'?
          ~types: {food: [a]}|concepts: {f: fod}~     # :2: unknown type 'fod'; did you mean 'food'?
          ~types:| a: {builtin: dates}~               # :2: unknown built-in type 'dates'; did you mean 'date'?
          ~types:| a: [x]| a: [y]~                    # :3: duplicate key 'a'
          ~types:| a: {builtin: date, spelled: true}~ # :2: 'spelled' does not go with
          ~types:| a: {builtin: time, prefer: past}~  # :2: only a date can prefer
          ~types:| a: {values: [thai], synonyms: {tai: [x]}}~ # did you mean 'thai'?
          ~types:| a: {file: gone.txt}~               # :2: there is no file
          ~types:| a:| - x| - y: z~                   # :4: expected text in a
          ~types:| a: [x| b: [y]~                     # :3: not valid YAML
          ~types:| a: {builtin: date, length: 4}~     # :2: only digits have a length
          ~types:| a: {builtin: digits, length: 4-6}~ # :2: a length is a number of figures
          ~types:| a: {builtin: number, max: 1.000.000}~ # :2: '1.000.000' is not a plain number
          ~types:| a:|  pattern: [A-Z]~               # :3: YAML takes this pattern for a list
          ~locale: English~                           # :1: 'English' is not a locale
          ~types: &a {a: *a}~                         # aliases expand past the limit
          """)
  void aFaultGetsItsLineAndCause(String yaml, String message) {
    assertThatThrownBy(() -> read(yaml.replace('|', '\n')))
        .isInstanceOf(FormatException.class)
        .hasMessageContaining("d.yaml")
        .hasMessageContaining(message);
  }

  @Test
  void aListMayBeOneColumnOfASpreadsheet() throws IOException {
    Files.writeString(folder.resolve("l.csv"), "\"Paris, Texas\",\r\n,\r\nLeeds,\r\n");
    assertThat(read("types: {a: {file: l.csv}}").types())
        .containsEntry("a", Domain.Listed.of("Paris, Texas", "Leeds"));
    Files.writeString(folder.resolve("l.tsv"), "Paris, Texas\nLeeds\t2\n");
    assertThatThrownBy(() -> read("types: {a: {file: l.tsv}}"))
        .hasMessageContaining("l.tsv:2: a list has one column");
  }

  @Test
  void bombsAreRefused() {
    StringBuilder yaml = new StringBuilder("types:\n a0: &a0 [x]\n");
    for (int i = 1; i < 40; i++) {
      yaml.append(" a" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ",").repeat(9) + "]\n");
    }
    assertThatThrownBy(() -> read(yaml.toString())).hasMessageContaining("aliases expand");
    assertThatThrownBy(() -> read("[".repeat(10_000))).hasMessageContaining("100");
  }

  @Test
  void aListThatIsEmptyOrInAnotherEncodingIsNamed() throws IOException {
    Files.writeString(folder.resolve("l.txt"), "\n");
    assertThatThrownBy(() -> read("types:\u00a0{a: {file: l.txt}}"))
        .hasMessageContaining("is empty");
    Files.writeString(folder.resolve("l.txt"), "tea\ncafé\n", StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> read("types: {a: {file: l.txt}}"))
        .hasMessageContaining("l.txt:2: this is not UTF-8");
  }
}
