package dev.rehear.bench.data;

import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.bench.peers.OpenNlp;
import dev.rehear.bench.peers.OpenNlpTrainer;
import dev.rehear.formats.Domains;
import dev.rehear.formats.ImportedCorpus;
import dev.rehear.formats.ImportedCorpus.Dstc2Recognizer;
import dev.rehear.formats.TurnReader;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A corpus and the default model of it. Each is made on first use and then kept on disk. */
public enum Fixture {
  /** DSTC2 as its live recognizer heard it. */
  LIVE,
  /** DSTC2 with confusion networks. Only a quarter is trained on, to keep the suite short. */
  BATCH,
  /** EVI's postcodes, names and dates. */
  EVI,
  /** Snips's typed examples, and a poor recognizer's lists. */
  SNIPS,
  /** CLINC150's typed examples and sentences. */
  CLINC,
  /** BANKING77's typed examples and sentences. */
  BANKING,
  /** Thai typed examples, and made-up lists of ten. */
  THAI,
  /** The same in Spanish. */
  SPANISH,
  /** Coffee orders with lattices. Only a part is trained on. */
  COFFEE,
  /** The demo's synthetic calls. Only a part is trained on, to keep the gate short. */
  DEMO,
  /** The same lists, with cities and foods as open values. */
  DEMO_OPEN,
  /** Made up, with 2,000 codes that are spelled out. */
  CODES,
  /** Made up, with 10 goals and 1,000 values. */
  SMALL,
  /** Made up, with 500 goals and 1,000 values. */
  MANY_GOALS,
  /** Made up, with 10 goals and 100,000 values. */
  MANY_VALUES;

  private static final int MADE_UP_TURNS = 2500;

  /** What the tables call its held-out turns. */
  public String title() {
    return switch (this) {
      case LIVE -> "DSTC2 lists";
      case SNIPS -> "Snips lists";
      case EVI -> "EVI lists";
      case CLINC -> "CLINC150 sentences";
      case BANKING -> "BANKING77 sentences";
      case THAI -> "Thai, made-up lists";
      case SPANISH -> "Spanish, made-up lists";
      default -> name();
    };
  }

  /** The file of the turns that are held out. */
  public Path devFile() throws IOException {
    return folder().resolve("dev.jsonl");
  }

  public Path domainFile() throws IOException {
    return folder().resolve("domain.yaml");
  }

  public List<Turn> dev() throws IOException {
    return TurnReader.readAll(devFile());
  }

  public List<Turn> train() throws IOException {
    List<Turn> turns = TurnReader.readAll(folder().resolve("train.jsonl"));
    return this == BATCH ? turns.subList(0, turns.size() / 4) : turns;
  }

  public Path modelFile() throws IOException {
    return modelFile(Settings.defaults().method());
  }

  public Path modelFile(String method) throws IOException {
    Trainer trainer =
        new Trainer(Domains.read(domainFile()), Settings.defaults().withMethod(method));
    return Places.trained(
        this + "-" + method + ".rehear", file -> trainer.train(train()).save(file));
  }

  public Model model() throws IOException {
    return Model.load(modelFile());
  }

  /** The peer, trained on the same turns. */
  public OpenNlp openNlp(OpenNlpTrainer trainer) throws IOException {
    return OpenNlp.load(
        Places.ofPeer(this + " opennlp " + trainer, folder -> trainer.train(train()).save(folder)));
  }

  private Path folder() throws IOException {
    return switch (this) {
      case LIVE -> dstc2(Dstc2Recognizer.LIVE);
      case BATCH -> dstc2(Dstc2Recognizer.BATCH);
      case EVI -> outside("evi");
      case SNIPS -> Places.imported(name(), folder -> Derived.spoken(typed()).write(folder));
      case CLINC, BANKING -> typed();
      case THAI, SPANISH ->
          Places.trained(name(), folder -> Derived.simulated(typed()).write(folder));
      case COFFEE ->
          Places.imported(
              name(), folder -> Derived.coffee(outside("coffee"), folder).write(folder));
      case DEMO -> Places.imported(name(), folder -> Demo.corpus().write(folder));
      case DEMO_OPEN -> Places.imported(name(), folder -> Demo.withOpenValues().write(folder));
      case CODES -> Places.trained(name(), folder -> SpelledCodes.corpus().write(folder));
      case SMALL -> madeUp(10, 1_000);
      case MANY_GOALS -> madeUp(500, 1_000);
      case MANY_VALUES -> madeUp(10, 100_000);
    };
  }

  private Path dstc2(Dstc2Recognizer recognizer) throws IOException {
    Path archive = outside("dstc2_traindev.tar.gz");
    return Places.imported(
        name(), folder -> ImportedCorpus.dstc2(archive, recognizer).write(folder));
  }

  private Path typed() throws NoSuchFileException {
    return outside("typed/" + name().toLowerCase(Locale.ROOT));
  }

  private Path madeUp(int goals, int values) throws IOException {
    return Places.trained(
        name(), folder -> Synthetic.corpus(goals, values, MADE_UP_TURNS).write(folder));
  }

  private static Path outside(String name) throws NoSuchFileException {
    Path path = Places.CORPORA.resolve(name);
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString(), null, "the benchmarks need this corpus");
    }
    return path;
  }
}
