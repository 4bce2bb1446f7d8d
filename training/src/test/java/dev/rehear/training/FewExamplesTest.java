package dev.rehear.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Result;
import dev.rehear.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a model knows beyond its few examples: English, the common goals, and its own limits. */
class FewExamplesTest {
  private static final Domain DOMAIN =
      new Domain(
          Locale.US,
          Map.of("account", Domain.Listed.of("savings", "checking", "pension")),
          Map.of("account", "account", "to", "account"));

  private static final List<Turn> EXAMPLES =
      Stream.of(
              "welcome|balance|what is my balance",
              "welcome|balance|how much money do I have",
              "welcome|balance|how much is in savings|account=savings",
              "welcome|balance|tell me the checking balance|account=checking",
              "welcome|transfer|move money to savings|to=savings",
              "welcome|transfer|make a transfer to checking|to=checking",
              "welcome|transfer|send funds to my pension|to=pension",
              "welcome|transfer|I want to make a transfer",
              "welcome|lost_card|I lost my card",
              "welcome|lost_card|someone stole my wallet",
              "welcome|lost_card|my card is missing",
              "welcome|lost_card|report a stolen card",
              "check|affirm|yes",
              "check|affirm|that's right",
              "check|deny|no",
              "check|deny|that's wrong")
          .map(line -> typed(line.split("\\|", -1)))
          .toList();

  private static final List<String> ADVICE = new ArrayList<>();

  private static final Model MODEL =
      new Trainer(
              DOMAIN,
              Settings.defaults(),
              new Progress() {
                @Override
                public void stage(String name, double fraction) {}

                @Override
                public void advice(String message) {
                  ADVICE.add(message);
                }
              })
          .train(EXAMPLES);

  @Test
  void acceptsNearlyAllItsOwnExamples() {
    assertThat(EXAMPLES)
        .filteredOn(
            example ->
                hear(example.prompt().goal(), example.transcript()).action() != Action.ACCEPT)
        .hasSizeLessThan(2);
  }

  @ParameterizedTest
  @CsvSource({
    "a thief took my purse,lost_card",
    "what are my balances,balance",
    "whats my ballance,balance"
  })
  void understandsWordsThatNoExampleHas(String text, String goal) {
    Result result = hear("welcome", text);

    assertThat(result.goal()).isEqualTo(goal);
    assertThat(result.action()).isNotEqualTo(Action.REJECT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"welcome", "check", "never_asked"})
  void theCommonGoalsAreAcceptedAfterAnyPrompt(String prompt) {
    Map.of("yes", "affirm", "Yup", "affirm", "no", "deny", "Nope", "deny")
        .forEach(
            (text, goal) ->
                assertThat(hear(prompt, text))
                    .as("%s", hear(prompt, text))
                    .extracting(Result::goal, Result::action)
                    .containsExactly(goal, Action.ACCEPT));
  }

  @Test
  void trainingSaysWhichGoalsGotTheUsualWordings() {
    assertThat(ADVICE).contains("added the usual wordings of 'yes' to affirm, 'no' to deny");
  }

  @ParameterizedTest
  @ValueSource(strings = {"the river froze over last winter", "who painted this ceiling"})
  void aSentenceFarFromEveryExampleIsRejected(String text) {
    assertThat(hear("welcome", text).action()).isEqualTo(Action.REJECT);
  }

  @Test
  void aGoalRulesOutConceptsThatNeverGoWithIt() {
    Stream<Frame> offered =
        Stream.of(
                "how much is in savings",
                "how much money do I have to savings",
                "balance to checking")
            .map(text -> hear("welcome", text))
            .flatMap(
                result ->
                    Stream.concat(
                        Stream.of(result.frame()),
                        result.alternatives().stream().map(Result.Alternative::frame)));

    assertThat(offered)
        .filteredOn(frame -> frame.goal().equals("balance"))
        .flatMap(Frame::concepts)
        .map(Concept::name)
        .containsOnly("account");
  }

  @ParameterizedTest
  @CsvSource({"savings,pension", "pension,savings", "checking,savings"})
  void ofTwoValuesTheHigherInTheListWins(String first, String second) {
    NBest list = new NBest().add("move money to " + first).add("move money to " + second);
    Result result = hear("welcome", list);

    assertThat(result.frame()).isEqualTo(Frame.of("transfer", new Concept("to", first)));
    assertThat(result.action()).isNotEqualTo(Action.ACCEPT);
  }

  @ParameterizedTest
  @CsvSource({"0.9,ACCEPT", "0.35,CONFIRM", "0.04,REJECT"})
  void theRecognizersConfidenceCountsThoughTrainingHadNone(double confidence, Action action) {
    NBest list = new NBest().add("I lost my card", Double.NaN, confidence);

    assertThat(hear("welcome", list).action()).isEqualTo(action);
  }

  private static Result hear(String prompt, String text) {
    return hear(prompt, new NBest().add(text));
  }

  private static Result hear(String prompt, NBest list) {
    return MODEL.newInterpreter().interpret(new Dialogue().prompt(prompt), list).toResult();
  }

  private static Turn typed(String... fields) {
    List<Concept> concepts =
        Stream.of(fields)
            .skip(3)
            .map(pair -> pair.split("=", -1))
            .map(pair -> new Concept(pair[0], pair[1]))
            .toList();
    return Turn.builder()
        .prompt(Frame.of(fields[0]))
        .transcript(fields[2])
        .reference(new Frame(fields[1], concepts))
        .build();
  }
}
