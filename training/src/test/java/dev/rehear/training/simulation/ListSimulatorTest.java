package dev.rehear.training.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ListSimulatorTest {
  private static final Domain DOMAIN =
      new Domain(
          Locale.UK,
          Map.of("city", Domain.Listed.of("Leeds", "York", "New York", "Bath", "Derby")),
          Map.of("from", "city", "to", "city"));
  private static final Turn TRIP = trip("a ticket from leeds to York", "Leeds", "York");
  private static final List<Turn> EXAMPLES =
      List.of(TRIP, typed("when is the next train", Frame.of("ask")));

  @Test
  void theTruthIsOftenFirstSometimesLowerAndSometimesAbsent() {
    List<Integer> ranks =
        hear(1, 400).stream().map(list -> list.indexOf(TRIP.transcript())).toList();

    assertThat(ranks.stream().filter(rank -> rank == 0).count()).isBetween(80L, 300L);
    assertThat(ranks.stream().filter(rank -> rank > 0).count()).isBetween(30L, 200L);
    assertThat(ranks.stream().filter(rank -> rank < 0).count()).isBetween(30L, 240L);
  }

  @Test
  void theSeedDecidesTheLists() {
    assertThat(hear(1, 20)).isEqualTo(hear(1, 20)).isNotEqualTo(hear(2, 20));
  }

  @Test
  void swappedValuesAgreeWithTheirWords() {
    ListSimulator simulator = new ListSimulator(DOMAIN, EXAMPLES, 1);
    List<Turn> turns = Stream.generate(() -> simulator.hearVaried(TRIP)).limit(200).toList();

    for (Turn turn : turns) {
      List<Concept> concepts = turn.reference().concepts();
      assertThat(turn.transcript())
          .isEqualToIgnoringCase(
              "a ticket from " + concepts.get(0).value() + " to " + concepts.get(1).value());
    }
    assertThat(turns.stream().map(Turn::reference).distinct().count()).isGreaterThan(10);
  }

  @Test
  void copesWithNoWordsAndNoKnowledgeOfTheLanguage() {
    Turn silent = typed("", Frame.of(Frame.NONE));
    Domain bare = new Domain(Locale.forLanguageTag("tlh"), Map.of(), Map.of());
    ListSimulator simulator = new ListSimulator(bare, List.of(silent), 1);

    assertThat(simulator.hear(silent).nbest()).extracting(Hypothesis::text).containsExactly("");
    assertThat(simulator.offTopic()).isNotEmpty();
    assertThat(simulator.noise()).isNotEmpty();
  }

  private static List<List<String>> hear(long seed, int times) {
    ListSimulator simulator = new ListSimulator(DOMAIN, EXAMPLES, seed);
    return Stream.generate(() -> simulator.hear(TRIP))
        .limit(times)
        .map(turn -> turn.nbest().stream().map(Hypothesis::text).toList())
        .toList();
  }

  private static Turn trip(String text, String from, String to) {
    return typed(text, Frame.of("book", new Concept("from", from), new Concept("to", to)));
  }

  private static Turn typed(String text, Frame meaning) {
    return Turn.builder().transcript(text).reference(meaning).build();
  }
}
