package dev.rehear.bench;

import static dev.rehear.bench.data.Fixture.BATCH;
import static dev.rehear.bench.data.Fixture.EVI;
import static dev.rehear.bench.data.Fixture.LIVE;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rehear.Dialogue;
import dev.rehear.Interpreter;
import dev.rehear.Lattice;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.bench.data.Call;
import dev.rehear.bench.data.Fixture;
import dev.rehear.bench.data.ListRows;
import dev.rehear.bench.data.Resized;
import dev.rehear.bench.data.Trigrams;
import dev.rehear.bench.peers.CatBoostScorer;
import dev.rehear.bench.peers.KeySet;
import dev.rehear.bench.peers.ListScorer;
import dev.rehear.bench.peers.OnnxScorer;
import dev.rehear.bench.peers.OpenNlp;
import dev.rehear.bench.peers.OpenNlpTrainer;
import dev.rehear.bench.peers.OrdinaryLookUp;
import dev.rehear.bench.peers.XgBoostScorer;
import dev.rehear.core.engine.Rows;
import dev.rehear.core.engine.Scorer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;

/** Everything that the suite times with JMH. Some kinds of work take an argument. */
public enum Work {
  /** A held-out list from text to action; takes a {@link Fixture}. */
  LIST,
  /** A DSTC2 list's n-grams in a hash map. */
  ORDINARY_LOOK_UP,
  /** A DSTC2 list through OpenNLP; takes an {@link OpenNlpTrainer}. */
  OPEN_NLP,
  /** A DSTC2 list cut or lengthened; takes the number of hypotheses. */
  HYPOTHESES,
  /** A DSTC2 list with its confusion network; takes the number of copies of that. */
  NETWORK,
  /** The same confusion networks as lattices. */
  LATTICE,
  /** An EVI list that answers the question for a postcode. */
  POSTCODE,
  /** A {@link Crowd} of virtual threads; takes the turns that each serves between its waits. */
  CROWD,
  /** A list's rows through a network; takes {@code rehear} or {@code onnx}. */
  MLP,
  /** The same through a forest; also takes {@code xgboost} or {@code catboost}. */
  FOREST,
  /** {@link #LOOK_UPS} trigrams; takes a {@link KeySet}, a space and the number of keys. */
  TRIGRAMS,
  /** The DSTC2 model from its file. */
  LOAD,
  /** A line of DSTC2's turns parsed by Jackson. */
  READ_TREE;

  /** About as many as a list has. */
  static final int LOOK_UPS = 32;

  /** The threads of a benchmark share their model, as a host's do. */
  private static final Map<Fixture, Model> MODELS = new EnumMap<>(Fixture.class);

  Task task(String argument) throws Exception {
    return switch (this) {
      case LIST -> interpreting(Fixture.valueOf(argument), Fixture.valueOf(argument).dev());
      case ORDINARY_LOOK_UP -> lookingUp(new OrdinaryLookUp(LIVE.train()));
      case OPEN_NLP -> openNlp(LIVE.openNlp(OpenNlpTrainer.valueOf(argument)));
      case HYPOTHESES -> interpreting(LIVE, Resized.lists(LIVE.dev(), Integer.parseInt(argument)));
      case NETWORK -> interpreting(BATCH, networks(argument));
      case LATTICE -> lattices(networks(argument));
      case POSTCODE -> interpreting(EVI, EVI.dev().stream().filter(Work::asksPostcode).toList());
      case CROWD -> new Crowd(model(LIVE), LIVE.dev(), Integer.parseInt(argument)).task();
      case MLP, FOREST -> scoring(new ListRows(LIVE.dev()), argument);
      case TRIGRAMS -> trigrams(argument.split(" ", -1));
      case LOAD -> loading(LIVE.modelFile());
      case READ_TREE -> parsing(LIVE.devFile());
    };
  }

  /** Imports and trains what the task needs, so that the JVM that is timed has not done so. */
  void prepare(String argument) throws IOException {
    switch (this) {
      case LIST -> Fixture.valueOf(argument).modelFile();
      case OPEN_NLP -> LIVE.openNlp(OpenNlpTrainer.valueOf(argument));
      case HYPOTHESES, CROWD, LOAD -> LIVE.modelFile();
      case NETWORK, LATTICE -> BATCH.modelFile();
      case POSTCODE -> EVI.modelFile();
      case ORDINARY_LOOK_UP, MLP, FOREST, READ_TREE -> LIVE.devFile();
      case TRIGRAMS -> {}
    }
  }

  private static Task interpreting(Fixture fixture, List<Turn> turns) throws IOException {
    return Task.interpreting(model(fixture), Call.of(turns));
  }

  private static Task lookingUp(OrdinaryLookUp lookUp) throws IOException {
    Call[] calls = Call.of(LIVE.dev());
    return new Task(calls.length, i -> lookUp.count(calls[i].texts()));
  }

  private static synchronized Model model(Fixture fixture) throws IOException {
    Model model = MODELS.get(fixture);
    if (model == null) {
      model = fixture.model();
      MODELS.put(fixture, model);
    }
    return model;
  }

  private static boolean asksPostcode(Turn turn) {
    return turn.prompt() != null && turn.prompt().goal().equals("ask_postcode");
  }

  private static List<Turn> networks(String copies) throws IOException {
    return Resized.networks(BATCH.dev(), Integer.parseInt(copies));
  }

  private static Task openNlp(OpenNlp peer) throws IOException {
    List<Turn> turns = LIVE.dev();
    return new Task(turns.size(), i -> peer.interpret(turns.get(i)).concepts().size());
  }

  private static Task lattices(List<Turn> turns) throws IOException {
    Call[] calls = Call.of(turns);
    Lattice[] lattices =
        turns.stream()
            .map(turn -> new Lattice().set(Resized.lattice(turn)))
            .toArray(Lattice[]::new);
    Interpreter interpreter = model(BATCH).newInterpreter();
    Dialogue dialogue = new Dialogue();
    return new Task(
        calls.length, i -> interpreter.interpret(calls[i].tell(dialogue), lattices[i]).size());
  }

  private Task scoring(ListRows data, String engine) throws Exception {
    List<Rows> lists = data.lists();
    ListScorer scorer =
        switch (engine) {
          case "rehear" -> ours(this == MLP ? data.mlp() : data.forest(), lists);
          case "onnx" ->
              this == MLP ? OnnxScorer.of(data.mlp(), lists) : OnnxScorer.of(data.forest(), lists);
          case "xgboost" -> new XgBoostScorer(data.forest(), lists);
          case "catboost" -> new CatBoostScorer(data.forest(), lists);
          default -> throw new IllegalArgumentException("there is no engine named " + engine);
        };
    float[] scores = new float[lists.stream().mapToInt(Rows::size).max().orElse(0)];
    return new Task(
        lists.size(),
        i -> {
          scorer.score(i, scores);
          return Float.floatToRawIntBits(scores[0]);
        });
  }

  /** Copies each list into one table, as a pipeline has only one, with its working space. */
  private static ListScorer ours(Scorer scorer, List<Rows> lists) {
    Rows rows = new Rows(lists.get(0).names());
    return (list, scores) -> {
      Rows source = lists.get(list);
      rows.resize(source.size());
      System.arraycopy(source.cells(), 0, rows.cells(), 0, rows.size() * rows.stride());
      scorer.score(rows, scores);
    };
  }

  private static Task trigrams(String[] libraryAndKeys) throws IOException {
    int keys = Integer.parseInt(libraryAndKeys[1]);
    LongPredicate set = KeySet.valueOf(libraryAndKeys[0]).of(Trigrams.keys(keys));
    long[] queries = Trigrams.queries(keys);
    return new Task(
        queries.length / LOOK_UPS,
        item -> {
          int seen = 0;
          for (int i = item * LOOK_UPS; i < (item + 1) * LOOK_UPS; i++) {
            seen += set.test(queries[i]) ? 1 : 0;
          }
          return seen;
        });
  }

  private static Task loading(Path file) {
    return new Task(1, i -> Model.load(file).newInterpreter().hashCode());
  }

  private static Task parsing(Path file) throws IOException {
    byte[][] lines =
        Files.readAllLines(file).stream()
            .map(line -> line.getBytes(StandardCharsets.UTF_8))
            .toArray(byte[][]::new);
    ObjectMapper json = new ObjectMapper();
    return new Task(lines.length, i -> json.readTree(lines[i]).size());
  }
}
