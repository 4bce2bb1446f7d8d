package dev.rehear.bench;

import static dev.rehear.bench.data.Fixture.BATCH;
import static dev.rehear.bench.data.Fixture.LIVE;

import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.ValueList;
import dev.rehear.bench.data.Call;
import dev.rehear.bench.data.Contest;
import dev.rehear.bench.data.Fixture;
import dev.rehear.bench.data.ListRows;
import dev.rehear.bench.data.Resized;
import dev.rehear.bench.data.Synthetic;
import dev.rehear.bench.data.Trigrams;
import dev.rehear.bench.peers.CatBoostScorer;
import dev.rehear.bench.peers.FastText;
import dev.rehear.bench.peers.GoalPeer;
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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** Everything that the suite times with JMH. Some kinds of work take an argument. */
public enum Work {
  /** A held-out list from text to action; takes a {@link Fixture}. */
  LIST,
  /** A DSTC2 list by another method; takes its name. */
  METHOD,
  /** A list's n-grams in a hash map; takes a {@link Fixture}. */
  ORDINARY_LOOK_UP,
  /** A DSTC2 list through OpenNLP; takes an {@link OpenNlpTrainer}. */
  OPEN_NLP,
  /** All the held-out hypotheses through fastText; takes a {@link Contest}. */
  FAST_TEXT,
  /** A list through the sentence encoder and its classifier; takes a {@link Contest}. */
  ENCODER,
  /** A DSTC2 list cut or lengthened; takes the number of hypotheses. */
  HYPOTHESES,
  /** A DSTC2 list with its confusion network; takes the number of copies of that. */
  NETWORK,
  /** A {@link Crowd} of virtual threads; takes the turns that each serves between its waits. */
  CROWD,
  /** A list's rows through a network; takes {@code rehear} or {@code onnx}. */
  MLP,
  /** The same through a forest; also takes {@code xgboost} or {@code catboost}. */
  FOREST,
  /** {@link #LOOK_UPS} trigrams; takes a {@link KeySet}, a space and the number of keys. */
  TRIGRAMS,
  /** A model from its file; takes a {@link Fixture}. */
  LOAD,
  /** A caller's names made into a {@link ValueList}; takes their number. */
  VALUE_LIST;

  /** About as many as a list has. */
  static final int LOOK_UPS = 32;

  /** The threads of a benchmark share their model, as a host's do. */
  private static final Map<Fixture, Model> MODELS = new EnumMap<>(Fixture.class);

  Task task(String argument) throws Exception {
    return switch (this) {
      case LIST -> interpreting(Fixture.valueOf(argument), Fixture.valueOf(argument).dev());
      case METHOD -> Task.interpreting(Model.load(LIVE.modelFile(argument)), Call.of(LIVE.dev()));
      case ORDINARY_LOOK_UP -> lookingUp(Fixture.valueOf(argument));
      case FAST_TEXT -> fastText(Contest.valueOf(argument));
      case ENCODER -> encoder(Contest.valueOf(argument));
      case OPEN_NLP -> openNlp(LIVE.openNlp(OpenNlpTrainer.valueOf(argument)));
      case HYPOTHESES -> interpreting(LIVE, Resized.lists(LIVE.dev(), Integer.parseInt(argument)));
      case NETWORK -> interpreting(BATCH, networks(argument));
      case CROWD -> new Crowd(model(LIVE), LIVE.dev(), Integer.parseInt(argument)).task();
      case MLP, FOREST -> scoring(new ListRows(LIVE.dev()), argument);
      case TRIGRAMS -> trigrams(argument.split(" ", -1));
      case LOAD -> loading(Fixture.valueOf(argument).modelFile());
      case VALUE_LIST -> compiling(Synthetic.names(Integer.parseInt(argument)));
    };
  }

  /** Imports and trains what the task needs, so that the JVM that is timed has not done so. */
  void prepare(String argument) throws IOException {
    switch (this) {
      case LIST, LOAD -> Fixture.valueOf(argument).modelFile();
      case METHOD -> LIVE.modelFile(argument);
      case ORDINARY_LOOK_UP -> Fixture.valueOf(argument).devFile();
      case FAST_TEXT -> Contest.valueOf(argument).goalsOfFastText();
      case ENCODER -> Contest.valueOf(argument).goalsOfEncoder();
      case OPEN_NLP -> LIVE.openNlp(OpenNlpTrainer.valueOf(argument));
      case HYPOTHESES, CROWD -> LIVE.modelFile();
      case NETWORK -> BATCH.modelFile();
      case MLP, FOREST -> LIVE.devFile();
      case TRIGRAMS, VALUE_LIST -> {}
    }
  }

  private static Task interpreting(Fixture fixture, List<Turn> turns) throws IOException {
    return Task.interpreting(model(fixture), Call.of(turns));
  }

  private static Task lookingUp(Fixture fixture) throws IOException {
    OrdinaryLookUp lookUp = new OrdinaryLookUp(fixture.train());
    String[][] lists =
        Stream.of(Call.of(fixture.dev()))
            .map(call -> Stream.of(call.texts()).map(OrdinaryLookUp::spaced).toArray(String[]::new))
            .toArray(String[][]::new);
    return new Task(lists.length, i -> lookUp.count(lists[i]));
  }

  private static Task fastText(Contest contest) throws IOException {
    FastText peer = contest.fastText();
    Path hypotheses = contest.fastTextHypotheses();
    return new Task(
        1,
        item -> {
          peer.classifyAll(hypotheses);
          return 0;
        });
  }

  private static Task encoder(Contest contest) throws Exception {
    GoalPeer peer = contest.encoder();
    List<Turn> turns = new ArrayList<>(contest.turns());
    Collections.shuffle(turns, new Random(1)); // an iteration reaches only some of them
    return new Task(turns.size(), i -> peer.goal(turns.get(i)).length());
  }

  private static synchronized Model model(Fixture fixture) throws IOException {
    Model model = MODELS.get(fixture);
    if (model == null) {
      model = fixture.model();
      MODELS.put(fixture, model);
    }
    return model;
  }

  private static List<Turn> networks(String copies) throws IOException {
    return Resized.networks(BATCH.dev(), Integer.parseInt(copies));
  }

  private static Task openNlp(OpenNlp peer) throws IOException {
    List<Turn> turns = LIVE.dev();
    return new Task(turns.size(), i -> peer.interpret(turns.get(i)).concepts().size());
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

  private static Task compiling(List<String> names) {
    return new Task(1, i -> ValueList.of("contact", names).hashCode());
  }
}
