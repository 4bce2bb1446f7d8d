package dev.rehear;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Picker;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.pipeline.live.LiveStages;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.text.Names;
import dev.rehear.features.tuning.Constant;
import dev.rehear.features.tuning.Tuning;
import java.util.Arrays;
import java.util.Map;

/** A {@link Policy} in one model's numbers. Immutable. */
final class ActionChooser {

  private final float contender;
  private final float confirmNewWords;
  private final float acceptNewWords;
  private final double confirm;
  private final double[] acceptGoal;
  private final double[] acceptConcept;

  ActionChooser(Policy policy, Schema schema, Tuning tuning) {
    contender = tuning.get(Constant.CLARIFY_CONTENDER);
    confirmNewWords = tuning.get(Constant.REJECT_NEW_WORDS);
    acceptNewWords = tuning.get(Constant.ACCEPT_NEW_WORDS);
    confirm = policy.confirm();
    acceptGoal = thresholds(schema.goals(), policy.accept(), policy.acceptForGoals());
    acceptConcept = thresholds(schema.concepts(), policy.accept(), policy.acceptForConcepts());
  }

  /** Gives the result, which holds the last stage's winner, its actions. */
  void decide(LiveStages live, Interpretation result) {
    Pipeline pipeline = live.pipeline();
    Candidates candidates = live.candidates();
    int goal = candidates.goal(live.winner());
    long members = candidates.members(live.winner());
    Picker picker = pipeline.stages().picker();
    boolean allAccepted = !picker.doubtsFrame();
    boolean anyHeard = false;
    double contested = 0;
    for (int i = 0; i < result.size(); i++) {
      int claim = result.claim(i);
      double confidence = result.confidence(i);
      boolean guess = candidates.claims().isGuess(claim);
      anyHeard |= !guess && candidates.claims().heardValue(claim) != Claims.NO_VALUE;
      if (confidence >= acceptConcept[candidates.claims().concept(claim)]
          && confidence >= live.leastAccept()
          && !live.holdsBack(claim)
          && !guess
          && !picker.doubtsClaim(claim)) {
        result.decide(i, Action.ACCEPT);
        continue;
      }
      double rival = rival(candidates.claims(), claim, members);
      boolean competes = rival >= contender * confidence && confidence + rival >= confirm;
      result.decide(i, competes ? Action.CLARIFY : askOrReject(confidence));
      allAccepted = false;
      contested = Math.max(contested, competes ? rival / confidence : 0);
    }
    double confidence = result.confidence();
    boolean onlyNewWords = !anyHeard && pipeline.evidence().isGibberish();
    double leastAccept = Math.max(live.leastAccept(), onlyNewWords ? acceptNewWords : 0);
    if (!live.fits()) {
      result.reject(Reason.LIMIT);
    } else if (goal == Schema.NONE
        || pipeline.evidence().isSilent()
        || (onlyNewWords && !makesSense(pipeline, confidence))) {
      result.reject(pipeline.evidence().hasNoSpeech() ? Reason.NO_INPUT : Reason.NO_MATCH);
    } else if (live.rejects()) {
      result.reject(Reason.UNSURE);
    } else if (allAccepted && confidence >= acceptGoal[goal] && confidence >= leastAccept) {
      result.decide(Action.ACCEPT);
    } else if (confidence * (1 + contested) >= confirm) {
      result.decide(contested > 0 ? Action.CLARIFY : Action.CONFIRM);
    } else {
      result.reject(Reason.UNSURE);
    }
  }

  private boolean makesSense(Pipeline pipeline, double confidence) {
    return confidence >= confirmNewWords && pipeline.stages().proposer().recognisesAWord();
  }

  private Action askOrReject(double confidence) {
    return confidence >= confirm ? Action.CONFIRM : Action.REJECT;
  }

  /** The probability of the likeliest other value for the same concept outside the frame. */
  private static double rival(Claims claims, int claim, long members) {
    double rival = 0;
    for (int other = 0; other < claims.size(); other++) {
      if ((members >>> other & 1) == 0 && claims.concept(other) == claims.concept(claim)) {
        rival = Math.max(rival, claims.probability(other));
      }
    }
    return rival;
  }

  private static double[] thresholds(Names names, double usual, Map<String, Double> special) {
    double[] thresholds = new double[names.size()];
    Arrays.setAll(thresholds, i -> special.getOrDefault(names.get(i), usual));
    return thresholds;
  }
}
