package dev.rehear.it.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Domain;
import dev.rehear.Explanation;
import dev.rehear.Frame;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a frame leaves unexplained keeps it from being accepted. */
class AcceptTest {
  /** A sentence with a gap, two phrases that fit it, and words that would extend them. */
  private record Answer(
      String prompt, String sentence, String phrase, String other, List<String> extensions) {
    String with(String words) {
      return sentence.formatted(words);
    }
  }

  private static final List<String> OFFSETS =
      List.of("three days after %s", "the week before %s", "%s week", "a month from %s");

  @Property(seed = "1", tries = 400)
  void negatingCorrectingOrExtendingAValueNeverLeavesItAccepted(
      @ForAll("answers") Answer answer, @ForAll("changes") String change) {
    Result plain = hear(answer.prompt, answer.with(answer.phrase));
    assertThat(plain.action()).isEqualTo(Action.ACCEPT);
    Concept old = plain.frame().concepts().get(0);

    for (String words : Stream.concat(Stream.of(change), answer.extensions.stream()).toList()) {
      String sentence = answer.with(words.formatted(answer.phrase, answer.other));
      assertThat(hear(answer.prompt, sentence).concepts())
          .as(sentence)
          .noneMatch(item -> item.concept().equals(old) && item.action() == Action.ACCEPT);
    }
  }

  @Provide
  Arbitrary<Answer> answers() {
    return Arbitraries.of(
        new Answer("ask_drug", "%s", "warfarin", "insulin", List.of()),
        new Answer("ask_drug", "it's %s please", "insulin", "statins", List.of()),
        new Answer("welcome", "refill %s", "my metformin", "my aspirin", List.of()),
        new Answer("ask_branch", "%s", "Mill Road", "High Street", List.of()),
        new Answer("ask_date", "%s", "tomorrow", "friday", OFFSETS),
        new Answer("ask_date", "%s please", "tuesday", "may the fifth", OFFSETS),
        new Answer(
            "ask_time", "%s", "nine am", "ten am", List.of("ten minutes before %s", "after %s")),
        new Answer(
            "ask_boxes",
            "%s boxes",
            "five",
            "six",
            List.of("twenty uh %s", "%s dozen", "more than %s", "%s and a half")));
  }

  @Provide
  Arbitrary<String> changes() {
    return Arbitraries.of(
        "not %s",
        "anything but %s",
        "anything except %s",
        "other than %s",
        "not %s, %s",
        "%2$s, not %1$s",
        "%2$s instead of %1$s",
        "%s, no, %s",
        "%s uh no %s",
        "%s, I mean %s",
        "%s, sorry, %s",
        "%s, no wait, make that %s",
        "%s, actually %s",
        "%s or %s",
        "%s, never mind");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ask_drug  | not aspirin, warfarin                   | drug  | warfarin
          ask_drug  | insulin instead of metformin            | drug  | insulin
          ask_boxes | four, no, six                           | boxes | 6
          ask_date  | April 3rd, I mean 4th                   | date  | 2027-04-04
          welcome   | refill my statins, sorry, my penicillin | drug  | penicillin
          """)
  void aPlainRepairGivesWhatWasMeant(String prompt, String words, String name, String value) {
    assertThat(hear(prompt, words).frame().concepts()).containsExactly(new Concept(name, value));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          welcome    | don't refill my insulin
          welcome    | did I order two boxes of aspirin
          welcome    | I don't want to speak to a person
          welcome    | I have already booked an appointment
          welcome    | my sister ordered two boxes of aspirin
          welcome    | refill my insulin if it's due
          check      | yes but make it sixty
          ask_order  | the blue one
          ask_boxes  | one moment please
          ask_doctor | Ruth Lewy
          check      | [unk] [unk] yes [unk] [unk]
          """)
  void wordsThatChangeTheRequestKeepItFromBeingAccepted(String prompt, String words) {
    assertThat(hear(prompt, words).action()).isNotEqualTo(Action.ACCEPT);
  }

  @Test
  void twoRequestsAreNeitherMixedNorAccepted() {
    Result result = hear("welcome", "refill my insulin and cancel my appointment");

    assertThat(result.action()).isNotEqualTo(Action.ACCEPT);
    assertThat(
            Stream.concat(
                Stream.of(result.frame()),
                result.alternatives().stream().map(Result.Alternative::frame)))
        .containsExactlyInAnyOrder(
            Frame.of("refill", new Concept("drug", "insulin")), Frame.of("cancel_visit"));
  }

  @Test
  void aLongListDoesNotPushOutTheValuesOfItsFirstHypothesis() {
    NBest list = new NBest().add("can i get 3 boxes of statins", 0);
    for (int i = 10; i < 210; i++) {
      list.add("order " + i + " boxes of statins", -8);
    }

    assertThat(
            Clinic.MODEL.newInterpreter().interpret(dialogue("welcome"), list).toFrame().concepts())
        .containsExactlyInAnyOrder(new Concept("boxes", "3"), new Concept("drug", "statins"));
  }

  @Test
  void anExplanationNamesTheDoubt() {
    Explanation explanation =
        Clinic.MODEL
            .newInterpreter()
            .explain(dialogue("welcome"), new NBest().add("don't refill my insulin"));

    assertThat(explanation.toString()).contains("doubt.refused");
  }

  @Test
  void theUsersOwnLabelsWin() {
    List<String> toppings = List.of("ham", "onions", "olives", "peppers", "cheese");
    List<Turn> examples = new ArrayList<>();
    for (String topping : toppings) {
      for (String words : List.of("no %s", "without %s please", "i don't want %s")) {
        examples.add(typed(words.formatted(topping), new Concept("without", topping)));
      }
      for (String words : List.of("with %s", "extra %s please", "i want %s")) {
        examples.add(typed(words.formatted(topping), new Concept("with", topping)));
      }
    }
    Domain pizza =
        new Domain(
            Locale.US,
            Map.of("topping", new Domain.Listed(toppings, Map.of(), false)),
            Map.of("with", "topping", "without", "topping"));
    Model model = new Trainer(pizza, Settings.defaults()).train(examples);

    Explanation heard =
        model.newInterpreter().explain(new Dialogue(), new NBest().add("no ham please"));

    assertThat(heard.result().frame()).isEqualTo(Frame.of("change", new Concept("without", "ham")));
    assertThat(heard.toString()).doesNotContain("doubt.");
  }

  @Test
  void theUsualWordingsDoNotDrownTheUsersOwnCue() {
    List<Turn> examples =
        Stream.of("yes:yes", "yes:correct", "no:no", "no:wrong", "no:nope", "no:cancel that")
            .map(line -> line.split(":", -1))
            .map(pair -> Turn.builder().transcript(pair[1]).reference(Frame.of(pair[0])).build())
            .toList();
    Model model =
        new Trainer(new Domain(Locale.US, Map.of(), Map.of()), Settings.defaults()).train(examples);

    Explanation heard =
        model.newInterpreter().explain(new Dialogue(), new NBest().add("cancel that"));

    assertThat(heard.result().goal()).isEqualTo("no");
    assertThat(heard.toString()).doesNotContain("doubt.");
  }

  @ParameterizedTest
  @CsvSource({
    "what are your hours on friday, false",
    "are you open later today, false",
    "can i come over on friday, false",
    "are you open the week of june fifth, true",
    "are you open three hours before friday, true"
  })
  void onlyAWordThatChangesADateExtendsIt(String words, boolean extended) {
    Explanation heard = Shop.MODEL.newInterpreter().explain(dialogue(""), new NBest().add(words));

    assertThat(heard.result().frame().concepts()).isNotEmpty();
    assertThat(heard.toString().contains("doubt.extended")).isEqualTo(extended);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      my parcel hasn't arrived  | doubt.negated | false
      i haven't booked a table  | doubt.negated | true
      no, book a table tomorrow | doubt.denied  | false
      no table tomorrow         | doubt.denied  | true
      """)
  void aNegatorCastsDoubtOnlyOnADeedThatItGoverns(String words, String doubt, boolean cast) {
    Explanation heard = Shop.MODEL.newInterpreter().explain(dialogue(""), new NBest().add(words));

    assertThat(heard.result().goal()).isEqualTo(words.contains("parcel") ? "track" : "book");
    assertThat(heard.toString().contains(doubt)).as("%s", heard).isEqualTo(cast);
  }

  @ParameterizedTest
  @CsvSource({"track 120395, 120395", "track 5 5 2 0 1 9, 552019"})
  void digitsThatCouldBeADateAreDigits(String words, String digits) {
    assertThat(
            Shop.MODEL.newInterpreter().interpret(dialogue(""), new NBest().add(words)).toFrame())
        .isEqualTo(Frame.of("track", new Concept("parcel", digits)));
  }

  private static final class Shop {
    static final Concept MONDAY = new Concept("day", "2027-01-11");
    static final Concept TOMORROW = new Concept("day", "2027-01-07");
    static final Model MODEL =
        new Trainer(
                new Domain(Locale.US, Map.of(), Map.of("day", "date", "parcel", "digits")),
                Settings.defaults())
            .train(
                List.of(
                    example("opening", "what are your hours"),
                    example("opening", "when can i come"),
                    example("opening", "are you open on monday", MONDAY),
                    example("opening", "are you open tomorrow", TOMORROW),
                    example("book", "book a table"),
                    example("book", "reserve a table for monday", MONDAY),
                    example("book", "i want a table tomorrow", TOMORROW),
                    example("track", "where is my parcel"),
                    example("track", "has my parcel arrived"),
                    example("track", "track number 884211", new Concept("parcel", "884211")),
                    example("track", "track 7 7 3 5 0", new Concept("parcel", "77350"))));

    private static Turn example(String goal, String words, Concept... concepts) {
      return Turn.builder()
          .today(LocalDate.of(2027, 1, 6))
          .transcript(words)
          .reference(Frame.of(goal, concepts))
          .build();
    }
  }

  private static Turn typed(String words, Concept concept) {
    return Turn.builder().transcript(words).reference(Frame.of("change", concept)).build();
  }

  private static Dialogue dialogue(String prompt) {
    Dialogue dialogue = new Dialogue();
    dialogue.today(LocalDate.of(2027, 1, 6));
    dialogue.prompt(prompt);
    return dialogue;
  }

  private static Result hear(String prompt, String words) {
    return Clinic.MODEL
        .newInterpreter()
        .interpret(dialogue(prompt), new NBest().add(words))
        .toResult();
  }
}
