package dev.rehear.training.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Turn;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsualHoursTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          6 am, 06:30, five in the morning, 9 am        | 3
          8 pm, 21:30, nine at night, noon              | 11
          8 pm, 9 pm, noon                              | 8
          six, seven, half past five, dontcare          | 8
          5 am, 6 am, 7 am, 9 am, 10 pm, 11 pm          | 8
          11 pm, 11:30 pm, 23:45, midnight, 1 am, 10 pm | 8
          """)
  void onlyAClearLeaningOfPlainTimesMovesTheHours(String times, int first) {
    assertThat(UsualHours.first("time", domain("en-GB"), examples("at", times))).isEqualTo(first);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          en-GB | at    | 6 am, 7 am, 5 am, six           | seven         | 07:00
          en-GB | at    | 6 am, 7 am, 5 am, six           | seven pm      | 19:00
          en-GB | at    | 8 pm, 9 pm, 8:30 pm, 1 pm       | eight thirty  | 20:30
          en-GB | at    | 9 am, 2 pm, 5 pm, 11 am         | seven         | 19:00
          es-ES | a las | 06:15, 07:20, 05:45, seis       | siete y media | 07:30
          de-DE | um    | 20 Uhr, 21 Uhr, 20:30, 13 Uhr   | acht Uhr      | 20:00
          de-DE | um    | 09:00, 14 Uhr, 17 Uhr, 11:00    | acht Uhr      | 08:00
          """)
  void aBareTimeLiesWhereTheExamplesDo(
      String locale, String lead, String times, String said, String meant) {
    Model model = new Trainer(domain(locale), Settings.defaults()).train(examples(lead, times));

    assertThat(
            model
                .newInterpreter()
                .interpret(new Dialogue(), new NBest().add(lead + " " + said))
                .toFrame())
        .isEqualTo(frame(meant));
  }

  private static Domain domain(String locale) {
    return new Domain(Locale.forLanguageTag(locale), Map.of(), Map.of("when", "time"));
  }

  private static List<Turn> examples(String lead, String times) {
    return Stream.of(times.split(", "))
        .map(time -> Turn.builder().transcript(lead + " " + time).reference(frame(time)).build())
        .toList();
  }

  private static Frame frame(String time) {
    return Frame.of("set", new Concept("when", time));
  }
}
