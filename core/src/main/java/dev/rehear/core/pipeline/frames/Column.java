package dev.rehear.core.pipeline.frames;

import dev.rehear.features.store.ModelInput;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The registry of the default method's columns. A model names those that its scorers take, in their
 * order. A released column never changes: a new meaning takes a new name.
 */
public enum Column {
  /** The log-odds of the claim's label, by the n-gram detectors. */
  DETECTOR_LOGIT("detector.logit", Group.DETECTOR),
  /** Their log-odds that the turn means nothing. */
  DETECTOR_MEANINGLESS("detector.meaningless", Group.DETECTOR),
  /** The highest log-odds of another claimed label. */
  DETECTOR_BEST_OTHER("detector.best-other", Group.DETECTOR),
  /** Whether the label takes a value that is said. */
  DETECTOR_SAID("detector.said", Group.DETECTOR),
  /** The log-odds of the label, by the words around the value. */
  ROLE_LOGIT("role.logit", Group.DETECTOR),
  /** Its lead over another label for the same value. */
  ROLE_LEAD("role.lead", Group.DETECTOR),
  /** Its lead over another value for the same label. */
  ROLE_VALUE_LEAD("role.value-lead", Group.DETECTOR),
  /** The root of the weight of the hypotheses that say the value. */
  VALUE_MASS("value.mass", Group.VALUE),
  /** The log of that weight. */
  VALUE_LOG_MASS("value.log-mass", Group.VALUE),
  /** One over the rank of the hypothesis that says it best. */
  VALUE_RANK("value.rank", Group.VALUE),
  /** The root of the weight of its strongest rival of the same type. */
  VALUE_RIVAL_MASS("value.rival-mass", Group.VALUE),
  /** The weight of a value of another type that takes at least the same words. */
  VALUE_OVERLAP_MASS("value.overlap-mass", Group.VALUE),
  /** The root of its number of words. */
  VALUE_WORDS("value.words", Group.VALUE),
  /** The root of its weight in the confusion network. */
  NETWORK_WEIGHT("network.weight", Group.VALUE),
  /** The same for its strongest rival. */
  NETWORK_RIVAL("network.rival", Group.VALUE),
  /** Its log-odds, by what the recognizer tends to write for it. */
  MISHEARD_LOGIT("misheard.logit", Group.VALUE),
  /** The root of its strongest rival's probability by that. */
  MISHEARD_RIVAL("misheard.rival", Group.VALUE),
  /** How much oftener it was right in training than its weight foretold. */
  RECORD_RELIABILITY("record.reliability", Group.VALUE),
  /** The log of how often it was meant. */
  RECORD_POPULARITY("record.popularity", Group.VALUE),
  /** How far the words are from saying it plainly. */
  NEAR_DISTANCE("near.distance", Group.VALUE),
  /** The near matcher's log-odds. */
  NEAR_EVIDENCE("near.evidence", Group.VALUE),
  /** Its lead over the strongest rival. */
  NEAR_LEAD("near.lead", Group.VALUE),
  /** Δloop over its words (AC). */
  ACOUSTIC_VALUE("acoustic.value", Group.VALUE),
  /** The recognizer's least confidence in one of its words. */
  CONFIDENCE_VALUE("confidence.value", Group.VALUE),
  /** The log-odds of the claim, by the tagger of open values. */
  OPEN_LOGIT("open.logit", Group.OPEN),
  /** The same among the hypotheses that have its words. */
  OPEN_HEARD_LOGIT("open.heard-logit", Group.OPEN),
  /** The tagger's probability of the strongest other value for the label. */
  OPEN_RIVAL("open.rival", Group.OPEN),
  /** The log-probability of the goal that the tagger supposed. */
  OPEN_GOAL("open.goal", Group.OPEN),
  /** Whether no list holds the value. */
  OPEN_UNLISTED("open.unlisted", Group.OPEN),
  /** Whether training met these very words as a value. */
  OPEN_FAMILIAR("open.familiar", Group.OPEN),
  /** The share of the words that training met at all. */
  OPEN_KNOWN("open.known", Group.OPEN),
  /** Whether the prompt mentioned the value. */
  PROMPT_MENTIONS("prompt.mentions", Group.PROMPT),
  /** What such a mention has meant in training. */
  PROMPT_RELIABILITY("prompt.reliability", Group.PROMPT),
  /** The log-probability of the frame's claims, relative to the set of all likely ones. */
  JOINT_SET("joint.set", Group.JOINT),
  /** The log-probability of that set. */
  JOINT_LIKELIEST("joint.likeliest", Group.JOINT),
  /** The log-probability of the goal, given the claims. */
  JOINT_GOAL("joint.goal", Group.JOINT),
  /** The log-odds of the weakest claim in the frame. */
  JOINT_WEAKEST("joint.weakest", Group.JOINT),
  /** The log-odds of the strongest claim outside it. */
  JOINT_OUTSIDER("joint.outsider", Group.JOINT),
  /** The number of claims. */
  JOINT_CLAIMS("joint.claims", Group.JOINT),
  /** The number of said values. */
  JOINT_VALUES("joint.values", Group.JOINT),
  /** How many claims repeat a concept. */
  JOINT_REPEATS("joint.repeats", Group.JOINT),
  /** Whether the goal is {@code none}. */
  JOINT_NONE("joint.none", Group.JOINT),
  /** The detectors' log-odds that the turn means nothing. */
  SEMANTIC_MEANINGLESS("semantic.meaningless", Group.JOINT),
  /** Their log-odds of the frame's weakest label (SC). */
  SEMANTIC_WEAKEST("semantic.weakest", Group.JOINT),
  /** Their log-odds of the likeliest concept that the frame lacks. */
  SEMANTIC_UNEXPLAINED("semantic.unexplained", Group.JOINT),
  /** The tagger's log-probability of just the frame's open values, given its goal. */
  OPEN_SET("open.set", Group.OPEN_SET),
  /** The same as log-odds, which tell the surest frames apart. */
  OPEN_SET_LOGIT("open.set-logit", Group.OPEN_SET),
  /** The logit of the frame's goal, by the classifier on word vectors. */
  GOAL_LOGIT("goal.logit", Group.GOAL),
  /** Its log-odds against the other goals. */
  GOAL_LEAD("goal.lead", Group.GOAL),
  /** How much the list says, as the length of that classifier's input. */
  GOAL_LENGTH("goal.length", Group.GOAL),
  /** The share of that input from words that no training turn had. */
  GOAL_NOVELTY("goal.novelty", Group.GOAL),
  /** The share of it that the hypotheses do not agree on. */
  GOAL_DISAGREEMENT("goal.disagreement", Group.GOAL),
  /** The share of the hypothesis that the frame's values explain. */
  SPAN_COVERED("span.covered", Group.SPAN),
  /** The share that two of them both take. */
  SPAN_SHARED("span.shared", Group.SPAN),
  /** The log-probability of the goal after the prompt (P_B1). */
  BELIEF_PROMPT("belief.prompt", Group.BELIEF),
  /** The same, given the previous goal as well (P_B2). */
  BELIEF_HISTORY("belief.history", Group.BELIEF),
  /** The log of the share of turns with this goal and these labels. */
  SHAPE_OVERALL("shape.overall", Group.BELIEF),
  /** The same among the turns after this prompt. */
  SHAPE_PROMPT("shape.prompt", Group.BELIEF),
  /** One over the rank of the frame's hypothesis (R). */
  RANK_INVERSE("rank.inverse", Group.HYPOTHESIS),
  /** The share of its trigrams that the language model saw (LC). */
  LINGUISTIC_COVERAGE("linguistic.coverage", Group.HYPOTHESIS),
  /** The mean Δloop of its words (AC). */
  ACOUSTIC_MEAN("acoustic.mean", Group.HYPOTHESIS),
  /** The weight of the first hypothesis. */
  LIST_TOP_WEIGHT("list.top-weight", Group.LIST),
  /** Whether the weights come from scores. */
  LIST_SCORED("list.scored", Group.LIST),
  /** Whether there is a confusion network. */
  LIST_NETWORK("list.network", Group.LIST),
  /** One over the number of hypotheses. */
  LIST_SIZE("list.size", Group.LIST),
  /** The root of their mean number of words. */
  LIST_WORDS("list.words", Group.LIST),
  /** The recognizer's confidence in the first hypothesis. */
  CONFIDENCE_TOP("confidence.top", Group.LIST);

  /** The columns that one {@link ColumnFiller} computes together. */
  enum Group {
    DETECTOR(DetectorColumns::new, null),
    VALUE(ValueColumns::new, null),
    OPEN(OpenColumns::new, null),
    OPEN_SET(null, OpenSetColumns::new),
    PROMPT(PromptColumns::new, null),
    JOINT(null, JointColumns::new),
    GOAL(null, GoalColumns::new),
    SPAN(null, SpanColumns::new),
    BELIEF(null, BeliefColumns::new),
    HYPOTHESIS(null, HypothesisColumns::new),
    LIST(
        stage -> new ListColumns(stage.evidence()),
        proposer -> new ListColumns(proposer.stage().evidence()));

    @SuppressWarnings("ImmutableEnumChecker") // a constructor
    final @Nullable Function<ClaimStage, ColumnFiller> ofClaims;

    @SuppressWarnings("ImmutableEnumChecker") // a constructor
    final @Nullable Function<FrameProposer, ColumnFiller> ofFrames;

    Group(
        @Nullable Function<ClaimStage, ColumnFiller> ofClaims,
        @Nullable Function<FrameProposer, ColumnFiller> ofFrames) {
      this.ofClaims = ofClaims;
      this.ofFrames = ofFrames;
    }
  }

  /** All that can describe a claim. */
  public static final List<Column> OF_CLAIMS =
      Stream.of(values()).filter(column -> column.group.ofClaims != null).toList();

  /** All that can describe a frame. */
  public static final List<Column> OF_FRAMES =
      Stream.of(values()).filter(column -> column.group.ofFrames != null).toList();

  private final String storedName;
  private final Group group;

  Column(String storedName, Group group) {
    this.storedName = storedName;
    this.group = group;
  }

  public static List<String> names(List<Column> columns) {
    return columns.stream().map(Column::toString).toList();
  }

  /** Reads some of the allowed columns. */
  static List<Column> read(ModelInput in, List<Column> allowed) {
    List<Column> columns = in.readList(i -> i.readEntry(Column.class, "column"));
    ModelInput.check(allowed.containsAll(columns), "a scorer has another's column");
    return columns;
  }

  /** Whether a model needs a tagger of open values to know this column. */
  public boolean needsTagger() {
    return group == Group.OPEN || group == Group.OPEN_SET;
  }

  /** Whether a model needs a classifier of goals to know this column. */
  public boolean needsClassifier() {
    return group == Group.GOAL;
  }

  Group group() {
    return group;
  }

  @Override
  public String toString() {
    return storedName;
  }
}
