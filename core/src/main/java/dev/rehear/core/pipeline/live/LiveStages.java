package dev.rehear.core.pipeline.live;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;
import dev.rehear.features.turn.Tries;
import dev.rehear.features.turn.TurnNotes;
import org.jspecify.annotations.Nullable;

/** Revises a pipeline's pick by what the call adds to it. Not thread-safe; allocates nothing. */
public final class LiveStages {
  /** In place of a threshold, for a result that may be confirmed at most. */
  private static final float NEVER = 1;

  /** A less likely frame or claim is not kept for a retry: recall against every turn's time. */
  private static final float WORTH_KEEPING = 0.001f;

  /** While no frame is this likely to be the finished one, the host sees what was said so far. */
  private static final float WORTH_FORETELLING = 0.3f;

  private final Pipeline pipeline;
  private final Evidence evidence;
  private final TryCombiner combiner;
  private final RefusalFilter filter;
  private final @Nullable PartialForecast forecast;
  private final float partialAccept;
  private final float saidAgain;
  private Candidates candidates;
  private int winner;
  private float leastAccept;
  private boolean partial;
  private boolean rejects;
  private boolean fits;

  /** Takes what the model has learned about partial results, if anything. */
  public LiveStages(Pipeline pipeline, @Nullable PartialModel partials) {
    this.pipeline = pipeline;
    evidence = pipeline.evidence();
    candidates = pipeline.candidates();
    combiner = new TryCombiner(evidence);
    filter = new RefusalFilter(evidence);
    forecast = partials == null ? null : new PartialForecast(partials, evidence);
    saidAgain = evidence.tuning().get(Constant.RETRY_SAID_AGAIN);
    partialAccept = partials == null ? NEVER : partials.accept();
  }

  /** Runs the pipeline on a turn, and then the stages that the turn calls for. */
  @SuppressWarnings("ReferenceEquality")
  public void run(Context context, Input input, boolean partial) {
    pipeline.run(context, input);
    TurnNotes notes = context.notes();
    if (candidates != pipeline.candidates()) { // spares the collector's write barrier
      candidates = pipeline.candidates();
    }
    winner = pipeline.winner();
    this.partial = partial;
    leastAccept = 0;
    fits = pipeline.fits() && !notes.overflowed();
    rejects = pipeline.stages().picker().rejects();
    if (partial || notes.isRetry() || notes.refused().size() > 0) {
      revise(notes);
    }
  }

  private void revise(TurnNotes notes) {
    if (notes.isRetry()) {
      combineTries();
    }
    if (notes.refused().size() > 0 && filter.filter(candidates, winner, notes.refused())) {
      take(filter.revision());
    }
    if (hasPromotedADoubtedFrame()) {
      leastAccept = NEVER;
    }
    if (partial) {
      leastAccept = Math.max(leastAccept, partialAccept);
      if (forecast != null) {
        take(forecast.revise(candidates, winner));
        if (candidates.confidence(winner) < WORTH_FORETELLING) {
          winner = Revision.GIVEN_WINNER;
        }
        // A frame that only words still to come would give is not acted on, however likely.
        leastAccept = winner == Revision.GIVEN_WINNER ? leastAccept : NEVER;
      }
    }
  }

  /** Leaves what the turn may have meant with its conversation, in case it is asked again. */
  public void keepForRetry() {
    Tries tries = evidence.context().newTries();
    Schema schema = evidence.schema();
    tries.begin(schema.goals().asList(), schema.concepts().asList());
    long needed = 0;
    for (int i = -1; i < candidates.size(); i++) {
      int frame = i < 0 ? winner : i;
      float confidence = candidates.confidence(frame);
      if (i != winner && confidence >= WORTH_KEEPING && candidates.goal(frame) != Schema.NONE) {
        tries.addFrame(candidates.goal(frame), candidates.members(frame), Math.min(1, confidence));
        needed |= candidates.members(frame);
      }
    }
    Claims claims = candidates.claims();
    for (int claim = 0; claim < claims.size(); claim++) {
      float probability = Math.max(0, Math.min(1, claims.probability(claim)));
      if (probability >= WORTH_KEEPING || (needed >>> claim & 1) != 0) {
        tries.putClaim(claim, claims.concept(claim), claims.value(claim), probability);
        int heard = claims.heardValue(claim);
        if (heard != Claims.NO_VALUE && evidence.values().get(heard).isOpen()) {
          tries.markOpen(claim);
        }
      }
    }
  }

  /** The last stage's candidates. */
  public Candidates candidates() {
    return candidates;
  }

  public int winner() {
    return winner;
  }

  /**
   * The method's own stages. Its picker's doubts stay in force, since claims keep their numbers.
   */
  public Pipeline pipeline() {
    return pipeline;
  }

  /** Whether the turn, and the values that it brought, were within the limits. */
  public boolean fits() {
    return fits;
  }

  /** The least confidence at which anything of this result is accepted, whatever the policy. */
  public float leastAccept() {
    return leastAccept;
  }

  /** Whether a claim must wait for its frame, as "two hundred" does while the caller may go on. */
  public boolean holdsBack(int claim) {
    return partial
        && candidates.confidence(winner) < leastAccept
        && PartialCues.mayGrow(candidates, claim);
  }

  /** Whether the method itself rejects the turn, and no earlier try speaks for it. */
  public boolean rejects() {
    return rejects;
  }

  private void combineTries() {
    if (combiner.combine(candidates, winner, evidence.context().earlierTries())
        && !wouldQuellADoubt()) {
      take(combiner.revision());
      rejects = false;
      leastAccept = combiner.ownConfidence(winner) < saidAgain ? NEVER : 0;
    }
  }

  /** "Not savings" after "savings" is no second vote for it. */
  private boolean wouldQuellADoubt() {
    Revision combined = combiner.revision();
    int own = ownFrame(combined.candidates(), combined.likeliest());
    return own >= 0 && pipeline.stages().picker().opposes(own);
  }

  /** The picker has said only what it holds against its own winner. */
  private boolean hasPromotedADoubtedFrame() {
    int own = ownFrame(candidates, winner);
    return own >= 0 && own != pipeline.winner() && pipeline.stages().picker().doubtsRival(own);
  }

  /** Where the method's own candidates have a later stage's frame, or -1. */
  private int ownFrame(Candidates later, int frame) {
    return pipeline.candidates().indexOf(later.goal(frame), later.members(frame));
  }

  private void take(Revision revision) {
    candidates = revision.candidates();
    winner = revision.likeliest();
  }
}
