package dev.rehear.core.pipeline;

import dev.rehear.core.engine.Rows;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;

/** Runs a method over one turn at a time. Not thread-safe; allocates only to grow. */
public final class Pipeline {
  private final Evidence evidence;
  private final Candidates candidates;
  private final Stages stages;
  private final Rows rows;
  private final float[] scores = new float[Candidates.CAPACITY];
  private boolean fits;
  private int winner;

  public Pipeline(Lexicon lexicon, Method method) {
    this(new Evidence(lexicon), method);
  }

  public Pipeline(Evidence evidence, Method method) {
    this.evidence = evidence;
    candidates = new Candidates(evidence);
    stages = method.bind(candidates);
    rows = new Rows(stages.columns().names());
  }

  public void run(Context context, Input input) {
    fits = evidence.read(context, input);
    decide();
  }

  /** Chooses a winner for the turn that the evidence holds. */
  public int decide() {
    stages.scorer().score(fillRows(), scores);
    winner = stages.picker().pick(scores);
    return winner;
  }

  /** The first half of {@link #decide}, from which training takes its rows. */
  public Rows fillRows() {
    candidates.clear();
    stages.proposer().propose();
    stages.columns().fill(rows.resize(candidates.size()));
    return rows;
  }

  /** Whether the last turn was within the limits. */
  public boolean fits() {
    return fits;
  }

  public int winner() {
    return winner;
  }

  public Evidence evidence() {
    return evidence;
  }

  public Candidates candidates() {
    return candidates;
  }

  /** The candidates' rows, as last filled. */
  public Rows rows() {
    return rows;
  }

  public Stages stages() {
    return stages;
  }
}
