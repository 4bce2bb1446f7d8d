package dev.rehear.it.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.WordGraph;
import dev.rehear.formats.Domains;
import dev.rehear.formats.TurnWriter;
import dev.rehear.it.Project;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Made-up calls to a hotel chain, with models and their reports. The test turns hold planted errors
 * that no model could avoid, so that tests need not know what one answers elsewhere.
 */
final class Hotel {
  static final String MARKUP = "</div></script><img src=x onerror=\"document.title=1\">&amp;";
  static final Path FOLDER = Project.ROOT.resolve("it/target/hotel");
  static final List<Turn> TEST = Stream.concat(calls(300, 2).stream(), planted()).toList();
  static final Model MODEL;
  static final Model WEAK;

  private static final Map<String, Run> RUNS = new HashMap<>();

  /** What one call of {@code evaluate} wrote. */
  record Run(Path page, JsonNode json) {}

  static {
    try {
      Files.createDirectories(FOLDER);
      Path domain =
          Files.writeString(
              FOLDER.resolve("domain.yaml"),
              """
              types:
                city: [paris, berlin, boston, austin, oslo, ghent]
                room: [single, double, twin]
              concepts: {city: city, room: room}
              """);
      List<Turn> train = new ArrayList<>(calls(400, 1));
      train.add(said("the bed is broken", Frame.of("complain")).build());
      train.add(said("my shower is cold", Frame.of("complain")).build());
      TurnWriter.writeAll(train, FOLDER.resolve("train.jsonl"));
      TurnWriter.writeAll(TEST, FOLDER.resolve("test.jsonl"));
      TurnWriter.writeAll(
          TEST.stream().map(t -> t.toBuilder().reference(null).transcript(null).build()).toList(),
          FOLDER.resolve("unlabelled.jsonl"));
      Trainer trainer = new Trainer(Domains.read(domain), Settings.defaults());
      MODEL = trainer.train(train);
      MODEL.save(FOLDER.resolve("good.rehear"));
      // It can neither book nor cancel, and it alone knows the goal that one test turn has.
      train.removeIf(turn -> !turn.reference().concepts().isEmpty());
      for (int i = 0; i < 20; i++) {
        train.add(said("wake me early", Frame.of("wake")).build());
      }
      WEAK = trainer.train(train);
      WEAK.save(FOLDER.resolve("weak.rehear"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Hotel() {}

  static Evaluation evaluation(Model model) {
    return Evaluation.of(model, TEST);
  }

  /** The good model's report on the test turns. */
  static Run report() throws IOException {
    return run("evaluate --model good.rehear test.jsonl");
  }

  /** Runs a command with {@code --json} and {@code --report}, once. */
  static synchronized Run run(String command) throws IOException {
    if (!RUNS.containsKey(command)) {
      String page = "report-" + RUNS.size() + ".html";
      String json = Project.rehear(FOLDER, command + " --json --report " + page);
      RUNS.put(command, new Run(FOLDER.resolve(page), new ObjectMapper().readTree(json)));
    }
    return RUNS.get(command);
  }

  private static List<Turn> calls(int count, long seed) {
    Random random = new Random(seed);
    List<Turn> turns = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      turns.add(call(i, random).id("call-" + i).speaker("caller-" + i / 6).build());
    }
    return turns;
  }

  private static Turn.Builder call(int number, Random random) {
    List<String> cities = List.of("paris", "berlin", "boston", "austin", "oslo");
    int city = random.nextInt(cities.size());
    String room = List.of("single", "double", "twin").get(random.nextInt(3));
    Concept where = new Concept("city", cities.get(city));
    Turn.Builder turn =
        switch (number % 6) {
          case 0, 1 ->
              said(
                  "a " + room + " room in " + where.value(),
                  Frame.of("book", where, new Concept("room", room)));
          case 2 -> said("cancel my room in " + where.value(), Frame.of("cancel", where));
          case 3 -> said("yes please", Frame.of("yes")).prompt(Frame.of("check"));
          case 4 -> said("no thanks", Frame.of("no")).prompt(Frame.of("check"));
          default -> // two goals that no words tell apart
              said("how much is it q" + number, Frame.of(random.nextBoolean() ? "price" : "cost"));
        };
    // The nearer the two scores, the likelier it is that the wrong hypothesis leads.
    String right = turn.build().transcript();
    String wrong =
        right
            .replace(where.value(), cities.get((city + 1 + random.nextInt(4)) % cities.size()))
            .replace(room, random.nextInt(3) == 0 ? "twin" : room)
            .replace("yes please", "no please");
    double lead = 1.5 + 1.5 * random.nextGaussian();
    return turn.nbest(
        List.of(
            new Hypothesis(lead > 0 ? right : wrong, 0),
            new Hypothesis(lead > 0 ? wrong : right, -Math.abs(lead))));
  }

  private static Stream<Turn> planted() {
    Frame zurich = Frame.of("cancel", new Concept("city", "Zürich"));
    Frame ghent = Frame.of("cancel", new Concept("city", "ghent"));
    Frame oslo = Frame.of("cancel", new Concept("city", "oslo"));
    List<Hypothesis> yes = List.of(new Hypothesis("yes please"));
    List<Hypothesis> paris = List.of(new Hypothesis("cancel my room in paris"));
    WordGraph lattice =
        new WordGraph(
            0,
            2,
            List.of(
                link(0, "yes", 0),
                link(1, "please", 0),
                link(0, "zork", -99),
                link(1, "blip", -99)));
    return Stream.of(
            said("cancel my room in zürich", zurich).id("unlisted-1"),
            said("cancel zürich", zurich).id("unlisted-2"),
            said("cancel my room in ghent", ghent).nbest(paris).id("missed-1"),
            said("cancel my room in ghent", ghent).nbest(paris).id("missed-2"),
            said("zork blip", oslo).nbest(yes).lattice(lattice).id("in-lattice"),
            said("zork blip", oslo).nbest(yes).id("in-no-list"),
            said("a twin room in oslo", Frame.of("book", new Concept("room", "twin")))
                .nbest(yes)
                .id("lost-room"),
            said("cough", Frame.of(Frame.NONE)).nbest(paris).id("made-up"),
            said("yes please", Frame.of("cancel")).prompt(Frame.of("check")).id("mislabelled"),
            said("how much is it anyway", Frame.of("complain")).id("rare-goal"),
            said("wake me early", Frame.of("wake")).prompt(Frame.of("upsell")).id("untaught"),
            said("yes l’Hôtel “Crème” in Łódź", Frame.of("yes")).id("accents"),
            said(MARKUP + "a".repeat(200), Frame.of(MARKUP, new Concept("city", MARKUP)))
                .prompt(Frame.of(MARKUP))
                .id("markup"))
        .map(Turn.Builder::build);
  }

  private static Turn.Builder said(String text, Frame meaning) {
    return Turn.builder().nbest(List.of(new Hypothesis(text))).transcript(text).reference(meaning);
  }

  private static WordGraph.Link link(int from, String word, double score) {
    return new WordGraph.Link(from, from + 1, word, score, Double.NaN, Double.NaN, Double.NaN);
  }
}
