package dev.rehear.it.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Interpretation;
import dev.rehear.Interpreter;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Values that no list holds, and where a result's text says each value. */
class OpenValuesTest {
  private static final Pattern MARK = Pattern.compile("\\[(.+?)]\\((\\w+)\\)");
  private static final Domain DOMAIN =
      new Domain(
          Locale.US,
          Map.of(
              "words",
              Domain.Listed.OPEN,
              "artist",
              new Domain.Listed(
                  List.of("Nina Simone", "Miles Davis", "Abba"),
                  Map.of("Miles Davis", List.of("miles")),
                  false,
                  true),
              "room",
              Domain.Listed.of("kitchen", "bedroom")),
          Map.of("name", "words", "note", "words", "artist", "artist", "room", "room"));
  private static final Model MODEL = new Trainer(DOMAIN, Settings.defaults()).train(examples());

  @ParameterizedTest
  @CsvSource({
    "my name is Joan Okonkwo, name, Joan Okonkwo",
    "my name is joan, name, joan",
    "'Hello, this is Siobhán O''Neill-Reyes.', name, Siobhán O'Neill-Reyes",
    "remind me to water the tomatoes, note, water the tomatoes",
    "play something by Fela Kuti, artist, Fela Kuti",
    "play fela kuti in the kitchen, artist, fela kuti"
  })
  void aValueComesBackAsItWasWritten(String text, String concept, String value) {
    Result result = hear(text);

    Result.Item item = item(result, concept);
    assertThat(item.concept().value()).isEqualTo(value);
    assertThat(item.open()).isTrue();
    assertThat(item.span().of(text)).isEqualTo(value);
    assertThat(result.action()).isNotEqualTo(Action.REJECT);
  }

  @ParameterizedTest
  @CsvSource({"nina simone, Nina Simone", "miles, Miles Davis"})
  void aListedValueWinsOverTheSameWordsLeftOpen(String said, String listed) {
    Result result = hear("play something by " + said);

    assertThat(result.frame()).isEqualTo(Frame.of("play", new Concept("artist", listed)));
    assertThat(item(result, "artist").open()).isFalse();
    assertThat(item(result, "artist").span().of(result.text())).isEqualTo(said);
  }

  @Test
  void hypothesesThatAgreeOutweighTheFirst() {
    Result result =
        hear(
            "my name is ada barren",
            "my name is ada byron",
            "my name's ada byron",
            "the name is ada byron",
            "name is ada byron",
            "hi my name is ada byron");

    assertThat(item(result, "name").concept().value()).isEqualTo("ada byron");
    assertThat(item(result, "name").span().of(result.text())).isEqualTo("ada byron");
  }

  @Test
  void aHypothesisThatThereIsNoTimeToTagStillVotes() {
    String opening = "well now let me see ".repeat(8) + "my name is ";
    String first = opening + "Ada Byron";

    Result agreed = hear(first, "oh " + first, "so " + first);
    Result disputed = hear(first, "oh " + opening + "Ida Baron", "so " + opening + "Eda Barn");

    assertThat(item(agreed, "name").concept().value()).isEqualTo("Ada Byron");
    assertThat(item(agreed, "name").confidence())
        .isGreaterThan(item(disputed, "name").confidence());
  }

  @Test
  void rivalsAreNotAccepted() {
    Result result = hear("my name is ada barren", "my name is ada byron");

    assertThat(result.action()).isIn(Action.CLARIFY, Action.CONFIRM);
    assertThat(result.alternatives())
        .extracting(Result.Alternative::frame)
        .contains(Frame.of("introduce", new Concept("name", "ada byron")));
  }

  @Test
  void aSpanCountsCodePoints() {
    Result result = hear("🎵 play abba in the KITCHEN");

    assertThat(item(result, "artist").span()).isEqualTo(new Result.Span(7, 11));
    assertThat(item(result, "room").span()).isEqualTo(new Result.Span(19, 26));
  }

  @Test
  void aSpanLiesInTheTextThatCameBesideTimedWords() {
    NBest nbest = new NBest().add("Play Abba, in the kitchen.");
    for (String word : List.of("<sil>", "play", "abba", "in", "the", "kitchen")) {
      nbest.addWord(word, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }
    Result result = MODEL.newInterpreter().interpret(new Dialogue(), nbest).toResult();

    assertThat(item(result, "artist").span().of(result.text())).isEqualTo("Abba");
    assertThat(item(result, "room").span().of(result.text())).isEqualTo("kitchen");
  }

  @Test
  void aHypothesisTooLongToTagIsNotAccepted() {
    assertThat(hear("remind me to " + "water the plants ".repeat(400)).action())
        .isNotEqualTo(Action.ACCEPT);
  }

  @Test
  void aSavedModelGivesTheSameResults(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("open.rehear");
    MODEL.save(file);
    Turn turn = turn("remind me to call Joan", "remind me to call john");

    assertThat(Model.load(file).newReplay().interpret(turn).toResult())
        .isEqualTo(MODEL.newReplay().interpret(turn).toResult());
  }

  @Test
  void servingAllocatesNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Interpreter interpreter = MODEL.newInterpreter();
    Dialogue dialogue = new Dialogue();
    NBest nbest = new NBest().add("play Fela Kuti in the kitchen").add("play fella cootie");
    long bytes = -1;
    // The vector kernels allocate until they are compiled.
    for (int left = 200_000; left > 0 && bytes != 0; left--) {
      long before = threads.getCurrentThreadAllocatedBytes();
      Interpretation result = interpreter.interpret(dialogue, nbest);
      int length = result.spanTo(0) - result.spanFrom(0);
      bytes = threads.getCurrentThreadAllocatedBytes() - before;
      assertThat(length).isPositive();
    }

    assertThat(bytes).isZero();
  }

  private static Result hear(String... texts) {
    return MODEL.newReplay().interpret(turn(texts)).toResult();
  }

  private static Turn turn(String... texts) {
    return Turn.builder().nbest(Stream.of(texts).map(Hypothesis::new).toList()).build();
  }

  private static Result.Item item(Result result, String concept) {
    return result.concepts().stream()
        .filter(item -> item.concept().name().equals(concept))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no " + concept + " in " + result));
  }

  private static List<Turn> examples() {
    return """
        introduce my name is [John Smith](name)
        introduce this is [Maria Garcia](name)
        introduce Hi, I'm [Priya](name).
        introduce it's [tom baker](name) here
        introduce you can call me [Bob](name)
        introduce the name is [Chen Wei](name)
        introduce hello this is [anna van dijk](name) speaking
        introduce my name's [Omar Haddad](name)
        remind remind me to [buy milk](note)
        remind remind me to [call the dentist](note) please
        remind add a reminder to [pay the rent](note)
        remind don't let me forget to [feed the cat](note)
        remind please remind me to [pick up the kids from school](note)
        remind make a note to [book flights](note)
        remind can you remind me to [stretch](note)
        play play [Nina Simone](artist)
        play play something by [Miles Davis](artist)
        play put on some [Abba](artist) in the [kitchen](room)
        play I want to hear [Nina Simone](artist) please
        play play [Miles Davis](artist) in the [bedroom](room)
        play play some music
        play music in the [kitchen](room) please
        stop stop
        stop stop the music
        stop be quiet
        stop turn it off in the [bedroom](room)
        stop that's enough
        """
        .lines()
        .map(OpenValuesTest::example)
        .toList();
  }

  private static Turn example(String line) {
    String[] goalAndText = line.split(" ", 2);
    List<Concept> concepts = new ArrayList<>();
    Matcher marks = MARK.matcher(goalAndText[1]);
    marks.results().forEach(mark -> concepts.add(new Concept(mark.group(2), mark.group(1))));
    return Turn.builder()
        .transcript(marks.replaceAll("$1"))
        .reference(new Frame(goalAndText[0], concepts))
        .build();
  }
}
