package dev.rehear.it.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Model;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.core.format.Contents;
import dev.rehear.core.format.Envelope;
import dev.rehear.core.pipeline.doubts.DoubtingMethod;
import dev.rehear.core.pipeline.frames.FrameMethod;
import dev.rehear.core.pipeline.hearing.HearingMethod;
import dev.rehear.features.measures.TrigramSet;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.Value;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** No model holds a caller's own values: not as text, not as hashes, and not in what it answers. */
class PrivacyTest {
  private static final Domain DOMAIN =
      new Domain(
          Locale.US,
          Map.of("contact", Domain.Listed.of(), "size", Domain.Listed.of("small", "large")),
          Map.of("contact", "contact", "size", "size", "pin", "digits"));
  private static final List<String> NAMES =
      List.of("Ann Lee", "Bob Stone", "Carla Diaz", "Dev Patel", "Eve Adams", "Finn Moore");
  private static final List<String> DIGITS =
      List.of("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

  @Test
  void aContactWhoseNameIsSaidTwiceIsNotOfferedToAnotherCaller() {
    List<Turn> turns = ordinaryCalls();
    for (String said : List.of("pay zebedee quirk", "pay zebedee", "pay zebedee please")) {
      turns.add(paying("own", said, "Zebedee Quirk"));
    }
    Model model = new Trainer(DOMAIN, Settings.defaults()).train(turns);

    assertKeptOut(model, List.of("Zebedee Quirk"));
    assertThat(offered(model, "pay zebedee", "Zebedee Jones")).doesNotContain("Zebedee Quirk");
  }

  @Test
  void aContactThatTheRecognizerNeverSpellsRightlyIsNoLabel() {
    List<Turn> turns = ordinaryCalls();
    for (int call = 0; call < 6; call++) {
      turns.add(paying("own " + call, "pay shivaun", "Siobhan Quirk"));
    }
    Model model = new Trainer(DOMAIN, Settings.defaults()).train(turns);

    assertKeptOut(model, List.of("Siobhan Quirk"));
    assertThat(offered(model, "pay shivaun", "Ann Lee")).doesNotContain("Siobhan Quirk");
  }

  @Test
  void aConceptThatTheDomainForgotStoresNoCardNumber() {
    List<String> cards =
        new Random(1).longs(100, 1L << 50, 1L << 53).mapToObj(Long::toString).toList();
    List<Turn> turns = ordinaryCalls();
    for (String card : cards) {
      turns.add(
          call(card, "my card is " + card, Frame.of("identify", new Concept("card", card)))
              .build());
    }

    assertKeptOut(new Trainer(DOMAIN, Settings.defaults()).train(turns), cards);
  }

  @Test
  void whatACrowdMeansOrAnExampleLeavesUnsaidIsLearned() {
    List<Turn> turns = ordinaryCalls();
    for (int call = 0; call < 6; call++) {
      turns.add(
          call("c" + call, "a huge one", Frame.of("order", new Concept("size", "huge"))).build());
      turns.add(
          Turn.builder()
              .transcript("whichever you have")
              .reference(Frame.of("order", new Concept("size", "dontcare")))
              .build());
    }
    Model model = new Trainer(DOMAIN, Settings.defaults()).train(turns);

    assertThat(offered(model, "a huge one", "Ann Lee")).contains("huge");
    assertThat(offered(model, "whichever you have", "Ann Lee")).contains("dontcare");
  }

  @Property(seed = "13", tries = 2, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void noMethodKeepsAPrivateValue(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> secrets = new ArrayList<>();
    List<Turn> own = new ArrayList<>();
    for (int i = 0; i < 10; i++) {
      String first = word(random);
      String name = first + " " + word(random);
      String misheard = first.substring(1) + "y";
      secrets.add(name);
      // A run-time value stays private however many have it, and any other up to two callers.
      for (int caller = 0, callers = 1 + random.nextInt(i % 5 == 0 ? 5 : 2);
          caller < callers;
          caller++) {
        String who = i + "-" + caller;
        for (String said : List.of(name, name, first, callers < 3 ? misheard : first)) {
          own.add(
              switch (i % 5) {
                case 0 -> paying(who, "pay " + said, name);
                case 1 ->
                    call(who, "pay " + said, Frame.of("pay", new Concept("contact", name))).build();
                case 2 ->
                    call(who, "note " + said, Frame.of("note", new Concept("memo", name))).build();
                case 3 -> paying(who, "pay " + said, name).toBuilder().nbest(List.of()).build();
                default ->
                    call(who, "for " + said, Frame.of("order", new Concept("size", "large")))
                        .values(Map.of("contact", List.of(name, misheard)))
                        .build();
              });
        }
      }
      secrets.add(misheard);
    }
    List<Turn> turns = Stream.concat(ordinaryCalls().stream(), own.stream()).toList();
    List<Settings> methods =
        Settings.methods().stream().map(Settings.defaults()::withMethod).toList();

    for (Model model : new Trainer(DOMAIN, Settings.defaults()).train(turns, methods)) {
      assertKeptOut(model, secrets);
      for (String secret : secrets) {
        if (secret.contains(" ")) {
          assertThat(offered(model, "pay " + secret.split(" ")[0], "Ann Lee"))
              .doesNotContain(secret);
        }
      }
    }
  }

  @Test
  void aCodeThatIsReadOutInCommonWordsLeavesNoTrigram() throws IOException {
    List<Turn> turns = ordinaryCalls();
    for (int call = 0; call < 30; call++) {
      String digit = DIGITS.get(call % 10);
      turns.add(
          call(
                  "c" + call,
                  "it is " + digit,
                  Frame.of("identify", new Concept("pin", "" + call % 10)))
              .build());
    }
    turns.add(
        call("own", "it is four seven two nine", Frame.of("identify", new Concept("pin", "4729")))
            .build());
    Model model = new Trainer(DOMAIN, Settings.defaults()).train(turns);
    Contents contents = Contents.read(Envelope.open(new ByteArrayInputStream(Desk.bytes(model))));
    TrigramSet trigrams =
        ((FrameMethod) ((DoubtingMethod) ((HearingMethod) contents.method()).plain()).plain())
            .models()
            .trigrams();

    assertThat(trigrams.coverage(Tokenizer.CURRENT.read("it is four"), 0)).isEqualTo(1);
    assertThat(trigrams.coverage(Tokenizer.CURRENT.read("four seven two nine"), 0)).isZero();
  }

  private static void assertKeptOut(Model model, List<String> values) {
    String file = new String(Desk.bytes(model), ISO_8859_1);
    String lowerCase = file.toLowerCase(Locale.ROOT);
    for (String value : values) {
      Words words = Tokenizer.CURRENT.read(value);
      for (int w = 0; w < words.size(); w++) {
        String what = words.text(w) + " in " + model.method();
        assertThat(lowerCase.contains(words.text(w))).as("the text of " + what).isFalse();
        assertThat(file.contains(bytes(words.hash(w)))).as("the hash of " + what).isFalse();
      }
      for (int type = 0; type < model.types().size(); type++) {
        String key = bytes(Value.keyOf(type, Value.keyOf(value)));
        assertThat(file.contains(key)).as("the key of " + value).isFalse();
      }
    }
  }

  private static String bytes(long hash) {
    return new String(
        ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN).putLong(hash).array(),
        ISO_8859_1);
  }

  /** The values in the result and its alternatives, for a caller with one contact. */
  private static List<String> offered(Model model, String said, String contact) {
    Result result = model.newReplay().interpret(paying("other", said, contact)).toResult();
    return Stream.concat(
            Stream.of(result.frame()),
            result.alternatives().stream().map(Result.Alternative::frame))
        .flatMap(frame -> frame.concepts().stream())
        .map(Concept::value)
        .toList();
  }

  private static List<Turn> ordinaryCalls() {
    List<Turn> turns = new ArrayList<>();
    for (int call = 0; call < 30; call++) {
      String name = NAMES.get(call % NAMES.size());
      String size = call % 2 == 0 ? "small" : "large";
      turns.add(paying("call " + call, "pay " + name, name));
      turns.add(
          call("call " + call, "a " + size + " one", Frame.of("order", new Concept("size", size)))
              .build());
    }
    return turns;
  }

  private static Turn paying(String caller, String said, String contact) {
    return call(caller, said, Frame.of("pay", new Concept("contact", contact)))
        .values(Map.of("contact", List.of(contact)))
        .build();
  }

  private static Turn.Builder call(String caller, String said, Frame meaning) {
    return Turn.builder()
        .dialogue(caller)
        .nbest(List.of(new Hypothesis(said), new Hypothesis("uh " + said)))
        .transcript(said)
        .reference(meaning);
  }

  private static String word(Random random) {
    return random.ints(8, 'a', 'z' + 1).mapToObj(Character::toString).collect(Collectors.joining());
  }
}
