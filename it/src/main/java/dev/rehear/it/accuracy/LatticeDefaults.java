package dev.rehear.it.accuracy;

import dev.rehear.Buffers;
import dev.rehear.Domain;
import dev.rehear.Model;
import dev.rehear.Snapshots;
import dev.rehear.Turn;
import dev.rehear.core.format.Contents;
import dev.rehear.core.format.Envelope;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.pipeline.hearing.HearingMeasures;
import dev.rehear.core.pipeline.hearing.HearingMethod;
import dev.rehear.core.pipeline.hearing.HearingModel;
import dev.rehear.features.turn.Conversations;
import dev.rehear.features.turn.Input;
import dev.rehear.formats.Domains;
import dev.rehear.formats.TurnReader;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import dev.rehear.training.corpus.LatticeOptions;
import dev.rehear.training.corpus.Options;
import dev.rehear.training.corpus.TrainingCorpus;
import dev.rehear.training.hearing.Hearing;
import dev.rehear.training.hearing.HearingFit;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Learns the defaults with which a model of typed examples reads lattices and Δloop. It trains on
 * the transcripts of the demo's first training turns, and hears the others and any further turns.
 */
public final class LatticeDefaults {
  private static final int TYPED = 400;

  /** Where the fit starts: no score changes, and a Δloop of -3 halves a confidence. */
  private static final HearingModel START =
      new HearingModel(new float[HearingMeasures.TERMS], 6, 1, 1, 0);

  private LatticeDefaults() {}

  /** Takes a folder that {@code rehear demo} wrote, and files of more turns for its domain. */
  public static void main(String[] args) throws IOException {
    Domain domain = Domains.read(Path.of(args[0], "domain.yaml"));
    List<Turn> turns = TurnReader.readAll(Path.of(args[0], "train.jsonl"));
    List<Turn> heard = new ArrayList<>(turns.subList(TYPED, turns.size()));
    for (int file = 1; file < args.length; file++) {
      heard.addAll(TurnReader.readAll(Path.of(args[file])));
    }
    Model typed = new Trainer(domain, Settings.defaults()).train(typed(turns.subList(0, TYPED)));
    Contents contents = contentsOf(typed);
    HearingMethod method = (HearingMethod) contents.method();

    List<Hearing> hearings = new ArrayList<>();
    Pipeline plain = new Pipeline(contents.lexicon(), method.plain());
    hear(plain, heard, turn -> hearings.addAll(Hearing.of(plain, c -> isRight(plain, c, turn))));
    HearingModel model = HearingFit.fit(hearings, START);

    System.out.println("temperature " + temperature(domain, turns));
    System.out.println("score weights " + Arrays.toString(model.scoreWeights()));
    System.out.println(
        "Δloop " + List.of(model.loopBias(), model.turnWeight(), model.worstWeight()));
  }

  /** The turns that have words, as typed examples. */
  private static List<Turn> typed(List<Turn> turns) {
    return turns.stream()
        .filter(turn -> turn.transcript() != null && !turn.transcript().isEmpty())
        .map(turn -> turn.toBuilder().nbest(List.of()).lattice(null).phones(List.of()).build())
        .toList();
  }

  private static float temperature(Domain domain, List<Turn> turns) {
    return TrainingCorpus.of(domain, turns, 1, advice -> {})
        .with(LatticeOptions.of(new Options(Map.of()), "mixed"))
        .lexicon()
        .lattices()
        .weights()
        .usualTemperature();
  }

  private static void hear(Pipeline pipeline, List<Turn> turns, Consumer<Turn> visitor) {
    Conversations conversations = new Conversations();
    Input input = new Input();
    for (Turn turn : turns) {
      pipeline.evidence().read(Buffers.enter(conversations, turn), Buffers.fill(input, turn));
      visitor.accept(turn);
    }
  }

  private static boolean isRight(Pipeline pipeline, int candidate, Turn turn) {
    return Snapshots.frame(pipeline.candidates(), candidate).equals(turn.reference());
  }

  private static Contents contentsOf(Model model) throws IOException {
    Path file = Files.createTempFile("typed", ".rehear");
    try {
      model.save(file);
      return Contents.read(Envelope.open(new ByteArrayInputStream(Files.readAllBytes(file))));
    } finally {
      Files.delete(file);
    }
  }
}
