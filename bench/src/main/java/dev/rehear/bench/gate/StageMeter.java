package dev.rehear.bench.gate;

import dev.rehear.Buffers;
import dev.rehear.Turn;
import dev.rehear.core.engine.Rows;
import dev.rehear.core.format.Contents;
import dev.rehear.core.format.Envelope;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.pipeline.Stages;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;

/** Takes turns through the pipeline a stage at a time, and reads a meter between the stages. */
final class StageMeter {
  static final List<String> NAMES = List.of("input", "evidence", "proposer", "columns", "scorer");

  private final List<Turn> turns;
  private final Pipeline pipeline;
  private final Context context = new Context();
  private final Input input = new Input();
  private final float[] scores = new float[Candidates.CAPACITY];

  StageMeter(Path model, List<Turn> turns) throws IOException {
    this.turns = turns;
    try (InputStream in = Files.newInputStream(model)) {
      Contents contents = Contents.read(Envelope.open(in));
      pipeline = new Pipeline(contents.lexicon(), contents.method());
    }
  }

  /** Adds what each stage takes for one turn to its total, less the cost of reading the meter. */
  void run(int number, LongSupplier meter, long[] totals) {
    Turn turn = turns.get(number);
    if (number == 0 || !Objects.equals(turn.dialogue(), turns.get(number - 1).dialogue())) {
      context.reset();
    }
    Stages stages = pipeline.stages();
    long idle = meter.getAsLong();
    long start = meter.getAsLong();
    Buffers.fill(context, turn);
    Buffers.fill(input, turn);
    long copied = meter.getAsLong();
    pipeline.evidence().read(context, input);
    long read = meter.getAsLong();
    pipeline.candidates().clear();
    stages.proposer().propose();
    long proposed = meter.getAsLong();
    Rows rows = pipeline.rows().resize(pipeline.candidates().size());
    stages.columns().fill(rows);
    long filled = meter.getAsLong();
    stages.scorer().score(rows, scores);
    int winner = stages.picker().pick(scores);
    long picked = meter.getAsLong();
    context.remember(input, goal(winner));
    long reading = start - idle;
    totals[0] += copied - start - reading;
    totals[1] += read - copied - reading;
    totals[2] += proposed - read - reading;
    totals[3] += filled - proposed - reading;
    totals[4] += picked - filled - reading;
  }

  private String goal(int candidate) {
    return pipeline.evidence().schema().goals().get(pipeline.candidates().goal(candidate));
  }
}
