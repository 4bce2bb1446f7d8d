package dev.rehear.it.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Action;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Reason;
import dev.rehear.Result;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Measure;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a model understands, and what it knows that it does not. */
class MeaningTest {
  @ParameterizedTest
  @MethodSource(Serving.EVERY_METHOD)
  void everyMethodUnderstandsMostNewCalls(Model model) {
    assertThat(Evaluation.of(model, Desk.turns(400, 5)).get(Measure.ACCURACY)).isGreaterThan(75);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # One type in two roles.
          a train from paris to new york    | travel(from=paris, to=new york)
          a train from new york to paris    | travel(from=new york, to=paris)
          i want to go to berlin from paris | travel(from=paris, to=berlin)
          a ticket to berlin please         | travel(to=berlin)
          # The same concepts under two goals.
          i would like greek food           | order(food=greek)
          cancel the greek food             | cancel(food=greek)
          # A synonym, a grammar, a number that training never saw, and no value at all.
          i would like cantonese food       | order(food=chinese)
          bring me a very large thai meal   | order(food=thai, size=L)
          a table for twenty one people     | book(guests=21)
          What is the phone number?         | ask(phone)
          """)
  void aClearSentenceIsUnderstood(String text, String frame) {
    Result result = Serving.ask(Desk.model(), "welcome", text);
    assertThat(result.frame()).hasToString(frame);
    assertThat(result.action()).isNotEqualTo(Action.REJECT);
  }

  @ParameterizedTest
  @MethodSource(Serving.EVERY_METHOD)
  void silenceIsNoInput(Model model) {
    for (String prompt : new String[] {"", "welcome", "check", "ask_food"}) {
      assertThat(Serving.ask(model, prompt, new NBest()).reason()).isEqualTo(Reason.NO_INPUT);
      assertThat(Serving.ask(model, prompt, "").reason()).isEqualTo(Reason.NO_INPUT);
      assertThat(Serving.ask(model, prompt, "<sil>").reason()).isEqualTo(Reason.NO_INPUT);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"blorf", "xq zzkt vrrm plk", "東京 😀", "brother plays football"})
  void gibberishAndUnknownTalkAreRejected(String text) {
    assertThat(underEachPrompt(text)).allMatch(result -> result.action() == Action.REJECT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "my brother plays football on sundays",
        "how tall is mount everest",
        "turn the radio down a bit",
        "banana",
        "football",
        "lovely weather"
      })
  void otherTalkIsNeverAccepted(String text) {
    assertThat(underEachPrompt(text)).noneMatch(result -> result.action() == Action.ACCEPT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          FRENCH | je voudrais crème brûlée                   | commander(dish=Crème brûlée)
          FRENCH | JE VOUDRAIS CRE\u0300ME BRU\u0302LE\u0301E | commander(dish=Crème brûlée)
          FRENCH | annulez soupe à l’oignon                   | annuler(dish=soupe à l'oignon)
          FRENCH | Bonjour !                                  | saluer()
          THAI   | ขอ แกง เขียว หวาน หน่อย                       | สั่ง(dish=แกง เขียว หวาน)
          THAI   | ไม่ เอา ข้าว ผัด แล้ว                           | ยกเลิก(dish=ข้าว ผัด)
          THAI   | เอา ต้มยำ ครับ                                | สั่ง(dish=ต้มยำ)
          THAI   | สวัสดี ค่ะ                                    | ทักทาย()
          """)
  void otherLanguagesAreUnderstood(Languages language, String text, String frame) {
    Result result = Serving.ask(language.train("default"), "", text);
    assertThat(result.frame()).hasToString(frame);
    assertThat(result.action()).isNotEqualTo(Action.REJECT);
  }

  @Test
  void aLowerHypothesisWinsWhenTheTopMakesNoSense() {
    NBest nbest = new NBest().add("i would like uh food", 0).add("i would like greek food", -0.25);
    Result result = Serving.ask(Desk.model(), "welcome", nbest);
    assertThat(result.frame()).hasToString("order(food=greek)");
    assertThat(result.text()).isEqualTo("i would like greek food");
  }

  private static Stream<Result> underEachPrompt(String text) {
    return Stream.of("welcome", "check", "ask_food")
        .map(prompt -> Serving.ask(Desk.model(), prompt, text));
  }
}
