package dev.rehear.it.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.formats.TurnReader;
import dev.rehear.it.Project;
import dev.rehear.it.accuracy.LiveFigures;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A partial result's confidence is in what the finished turn will mean. */
class PartialTest {
  @Test
  void aFrameThatMoreWordsUsuallyChangeIsNotYetAccepted() {
    List<Turn> turns = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      Concept to = new Concept("to", Desk.CITIES.get(i % 4));
      turns.add(
          i % 3 == 0
              ? heard("go to " + to.value(), Frame.of("travel", to))
              : heard(
                  "go to " + to.value() + " from new york",
                  Frame.of("travel", to, new Concept("from", "new york"))));
    }
    Model model = new Trainer(Desk.DOMAIN, Settings.defaults()).train(turns);
    Result finished = Serving.ask(model, "", "go to paris");
    Result partial = peek(model, "", "go to paris");

    assertThat(finished.action()).isEqualTo(Action.ACCEPT);
    assertThat(partial.frame()).isEqualTo(finished.frame());
    assertThat(partial.confidence()).isCloseTo(1 / 3.0, within(0.12));
    assertThat(partial.confidence()).isLessThan(partial.concepts().get(0).confidence() / 2);
    assertThat(partial.action()).isNotEqualTo(Action.ACCEPT);
    assertThat(peek(model, "", "go to paris from new york").action()).isEqualTo(Action.ACCEPT);
  }

  @Test
  void yesAfterAQuestionIsAccepted() {
    assertThat(peek(Desk.model(), "check", "yes").action()).isEqualTo(Action.ACCEPT);
  }

  @Test
  void typedExamplesAloneTeachWhatIsStillOpen() {
    List<Turn> typed = new ArrayList<>();
    for (String yes : List.of("yes", "yeah", "that's right", "yes please")) {
      typed.add(typed("check", yes, Frame.of("yes")));
    }
    for (String city : Desk.CITIES) {
      Concept to = new Concept("to", city);
      typed.add(typed("welcome", "a train to " + city, Frame.of("travel", to)));
      for (String from : Desk.CITIES) {
        if (!from.equals(city)) {
          typed.add(
              typed(
                  "welcome",
                  "a train to " + city + " from " + from,
                  Frame.of("travel", to, new Concept("from", from))));
        }
      }
    }
    for (int count = 2; count < 12; count++) {
      Concept guests = new Concept("guests", "" + count);
      typed.add(
          typed(
              "welcome",
              "seats for " + count + " to paris",
              Frame.of("book", guests, new Concept("to", "paris"))));
    }
    Model model = new Trainer(Desk.DOMAIN, Settings.defaults()).train(typed);

    assertThat(peek(model, "check", "yes").action()).isEqualTo(Action.ACCEPT);
    assertThat(peek(model, "welcome", "a train to paris").confidence()).isLessThan(0.5);
    assertThat(peek(model, "welcome", "seats for twenty").concepts())
        .singleElement()
        .matches(number -> number.confidence() > 0.8 && number.action() == Action.CONFIRM);
  }

  @Test
  void aStricterPolicyHoldsForPartialResultsToo() {
    Model never = Desk.model().withPolicy(Desk.model().policy().withAccept(1));

    assertThat(peek(never, "check", "yes").action()).isEqualTo(Action.CONFIRM);
  }

  @ParameterizedTest
  @MethodSource(Serving.EVERY_METHOD)
  void actingOnTheFirstAcceptIsSeldomWrong(Model model) {
    LiveFigures.Tally actedOn = LiveFigures.partials(model, Desk.turns(600, 5), 10).actedOn();

    assertThat(actedOn.results()).isGreaterThan(100);
    assertThat(actedOn.percentRight()).isGreaterThan(92);
  }

  @Test
  void aModelOfFormatOneConfirmsAtMost() throws IOException {
    Model old;
    try (InputStream in =
        new GZIPInputStream(getClass().getResourceAsStream("/format-1/default.rehear.gz"))) {
      old = Model.load(in);
    }
    List<Turn> turns =
        TurnReader.readAll(Project.ROOT.resolve("it/src/test/resources/format-1/turns.jsonl.gz"));
    List<Turn> partial = turns.stream().map(t -> t.toBuilder().partial(true).build()).toList();

    assertThat(Serving.replay(old, turns)).anyMatch(result -> result.action() == Action.ACCEPT);
    assertThat(Serving.replay(old, partial))
        .noneMatch(result -> result.action() == Action.ACCEPT)
        .flatMap(Result::concepts)
        .noneMatch(item -> item.action() == Action.ACCEPT);
  }

  private static Turn heard(String text, Frame meaning) {
    return Turn.builder()
        .nbest(List.of(new Hypothesis(text)))
        .transcript(text)
        .reference(meaning)
        .build();
  }

  private static Turn typed(String prompt, String text, Frame meaning) {
    return Turn.builder().prompt(Frame.of(prompt)).transcript(text).reference(meaning).build();
  }

  private static Result peek(Model model, String prompt, String text) {
    Dialogue dialogue = new Dialogue().prompt(prompt);
    if (prompt.equals("check")) {
      dialogue.mention("food", "thai");
    }
    return model.newInterpreter().peek(dialogue, new NBest().add(text)).toResult();
  }
}
