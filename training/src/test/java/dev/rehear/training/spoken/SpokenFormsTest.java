package dev.rehear.training.spoken;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.spoken.SpokenForms;
import dev.rehear.features.values.spoken.SpokenMatcher;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpokenFormsTest {
  private static final List<String> LIST =
      List.of(
          ("valve 2;valve 20;valve 2 upper;Room 3;Room 305;Room 1984;B4;Salt & Pepper;Dr. Okafor;"
                  + "5th Avenue;Formula One;Saint Louis;Mill Rd;CO;C;C++;C#;Rocky II;Ventil 21;"
                  + "18-25;7-11")
              .split(";"));

  @ParameterizedTest
  @CsvSource({
    "en, open valve two please, valve 2",
    "en, valve two upper and valve twenty, valve 2 upper; valve 20",
    "en, valve twenty one, ''",
    "en, valve two hundred, ''",
    "en, valve 2, ''",
    "en, room three oh five, Room 305",
    "en, room three hundred and five, Room 305",
    "en, room three oh six, ''",
    "en, room nineteen eighty four, Room 1984",
    "en, gate b four, B4",
    "en, salt and pepper, Salt & Pepper",
    "en, doctor okafor, Dr. Okafor",
    "en, fifth ave, 5th Avenue",
    "en, Formula 1, Formula One",
    "en, St. Louis to mill road, Saint Louis; Mill Rd",
    "en, my company, ''",
    "en, c plus plus or c sharp, C++; C#",
    "en, 18 to 25 or eighteen to twenty five, 18-25; 18-25",
    "en, at the seven eleven, 7-11",
    "en, rocky two, Rocky II",
    "de, Ventil einundzwanzig, Ventil 21"
  })
  void findsWhatIsNotSaidAsListed(String language, String text, String values) {
    Phrases phrases =
        new Phrases(
            Tokenizer.CURRENT, LIST, LIST.stream().map(value -> new Value(0, value)).toList());
    SpokenForms forms = SpokenFormTable.of(Locale.forLanguageTag(language), LIST.stream());
    StringJoiner found = new StringJoiner("; ");
    new SpokenMatcher(forms, phrases)
        .find(
            phrases,
            forms.openers(phrases),
            Tokenizer.CURRENT.read(text),
            (from, to, value) -> found.add(value.text()));
    assertThat(found).hasToString(values);
  }
}
