package dev.rehear.training.papers.goals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GoalMethodsTest {
  private static final Settings PLAIN = Settings.defaults().withMethod("goal-ann");
  private static final List<Settings> VARIANTS =
      Stream.concat(Stream.of(PLAIN, PLAIN.withMethod("belief-ann2")), PLAIN.variations().stream())
          .toList();
  private static final List<Model> MODELS =
      new Trainer(Trips.DOMAIN, PLAIN).train(Trips.calls(1), VARIANTS);
  private static final Concept FROM = new Concept("from", "york");
  private static final Concept TO = new Concept("to", "york");

  @Test
  void everyVariationFindsRolesAndGoalsInTheWords() {
    Concept to = new Concept("to", "oslo");
    for (Model model : MODELS) {
      assertThat(gets(model, "welcome", Frame.of("book", FROM, to), "go from york to oslo"))
          .isTrue();
      assertThat(gets(model, "welcome", Frame.of("cancel", TO), "cancel the trip to york"))
          .isTrue();
      assertThat(gets(model, "check", Frame.of(Frame.NONE), "")).isTrue();
    }
  }

  @Test
  void aBareValueTakesItsRoleFromTheStatesModelOrFromTheConceptBeliefs() {
    assertThat(readsBareCities(model("goal-ann"))).isTrue();
    assertThat(readsBareCities(model("goal-ann merge=maximum"))).isTrue();
    assertThat(readsBareCities(model("goal-ann states=none strategies=i3"))).isTrue();
    assertThat(readsBareCities(model("goal-ann states=none"))).isFalse();
  }

  @Test
  void beliefsSettleAGoalThatTheWordsLeaveOpen() {
    assertThat(readsOkay(model("belief-ann2"))).isTrue();
    assertThat(readsOkay(model("goal-ann"))).isFalse();
  }

  @Test
  void theConfidenceInSuchAGoalIsAboutAHalfWithoutThem() {
    Turn okay = Trips.turn("check", Frame.of("yes"), "okay");
    assertThat((double) model("goal-ann").newReplay().interpret(okay).confidence())
        .isBetween(0.3, 0.7);
    assertThat((double) model("belief-ann2").newReplay().interpret(okay).confidence())
        .isGreaterThan(0.9);
  }

  @Test
  void aSpelledValueIsReadThoughTrainingNeverSawIt() {
    List<String> names = List.of("byron", "lovelace", "babbage", "turing", "hopper", "noether");
    Domain domain =
        new Domain(
            Locale.UK,
            Map.of("name", new Domain.Listed(names, Map.of(), true)),
            Map.of("name", "name"));
    List<Turn> turns = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      String name = names.get(i % 5);
      turns.add(Trips.turn("ask", named(name), String.join(" ", name.split("(?<=.)"))));
      turns.add(Trips.turn("ask", Frame.of("help"), "help me"));
    }
    Model model = new Trainer(domain, PLAIN).train(turns);
    assertThat(gets(model, "ask", named("noether"), "n o e t h e r")).isTrue();
  }

  @Test
  void theWordsUnderAnOpenConceptsTagAreItsValue() {
    Domain domain =
        new Domain(Locale.UK, Map.of("name", Domain.Listed.OPEN), Map.of("name", "name"));
    List<Turn> turns = new ArrayList<>();
    for (char letter = 'a'; letter <= 'z'; letter++) {
      String name = "Jo" + letter + " Mc" + letter;
      turns.add(Trips.turn("ask", named(name), "put me through to " + name + " please"));
      turns.add(Trips.turn("ask", Frame.of("help"), "help me please"));
    }
    Model model = new Trainer(domain, PLAIN).train(turns);
    assertThat(gets(model, "ask", named("Ada King"), "put me through to Ada King please")).isTrue();
    assertThat(gets(model, "ask", Frame.of("help"), "help me please")).isTrue();
  }

  private static Frame named(String name) {
    return Frame.of("inform", new Concept("name", name));
  }

  private static boolean readsBareCities(Model model) {
    return gets(model, "ask_from", Frame.of("book", FROM), "york")
        && gets(model, "ask_to", Frame.of("book", TO), "york");
  }

  private static boolean readsOkay(Model model) {
    return gets(model, "check", Frame.of("yes"), "okay")
        && gets(model, "finish", Frame.of("bye"), "okay");
  }

  private static boolean gets(Model model, String prompt, Frame meaning, String text) {
    return model.newReplay().interpret(Trips.turn(prompt, meaning, text)).toFrame().equals(meaning);
  }

  private static Model model(String label) {
    return MODELS.get(VARIANTS.stream().map(Settings::label).toList().indexOf(label));
  }
}
