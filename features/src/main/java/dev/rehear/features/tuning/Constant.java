package dev.rehear.features.tuning;

/**
 * The constants that decide results, each with the value that training gives a new model and what
 * it trades off. A model holds its own values, so changing one here changes no stored model.
 */
public enum Constant {
  /**
   * From this distance on, a grammar's reading is only a candidate and its words stay words. More
   * hides doubtful words from the detectors.
   */
  GUESSED_DISTANCE("values.guessed-distance", 1, 0, 100),

  /**
   * How much nearer a later type's reading of the same words must be for the detectors to see that
   * type. More takes "120395" for a date wherever a domain has dates as well as digits.
   */
  PLAINER_BY("values.plainer-by", 0.05f, 0, 100),

  /** The distance of a name from its first word alone. More confirms such names more often. */
  FIRST_NAME_DISTANCE("values.first-name-distance", 0.3f, 0, 100),

  /** How far a code may be from the words that say it: recall against rows to score. */
  CODE_DISTANCE("codes.distance", 2.5f, 0, 100),

  /**
   * What an ordinary word costs for each letter of a code that it gives. Less finds "be 1234", and
   * takes more "is 1234" for codes.
   */
  CODE_ORDINARY_WORD("codes.ordinary-word", 1.2f, 0, 100),

  /**
   * The same for any other word in small letters. Less finds long codes that were run together, and
   * takes more unknown words for codes.
   */
  CODE_UNSPELLED_LETTER("codes.unspelled-letter", 0.12f, 0, 100),

  /** How many unknown words are searched for near values: recall against time. */
  MISSPELT_SEARCHES("misspelt.searches", 4, 0, 64),

  /** The weight from which the second hypothesis is searched as well: recall against time. */
  MISSPELT_SECOND_WEIGHT("misspelt.second-weight", 0.2f, 0, 1),

  /**
   * Within this distance a near value may count as said. More forgives worse spelling, and takes
   * more strangers for listed values.
   */
  MISSPELT_DISTANCE("misspelt.distance", 0.7f, 0, 100),

  /** The nats of evidence that it then needs. Less lets short words match by chance. */
  MISSPELT_EVIDENCE("misspelt.evidence", 4, 0, 100),

  /**
   * The weight under which a hypothesis is not searched for near values, nor parsed anew once a
   * grammar has read a likelier one without much doubt: faint rivals against time.
   */
  FAINT_HYPOTHESIS("values.faint-hypothesis", 0.035f, 0, 1),

  /** The most hypotheses that a near search reads: recall against time. */
  NEAR_HYPOTHESES("near.hypotheses", 8, 1, 64),

  /** How many it reads however faint they are. */
  NEAR_LEAST_HYPOTHESES("near.least-hypotheses", 3, 1, 64),

  /** How many values it reports: recall against rows to score. */
  NEAR_REPORTED("near.reported", 5, 1, 64),

  /** How many phrases are aligned with each hypothesis after the first: recall against time. */
  NEAR_LATER_SHORTLIST("near.later-shortlist", 4, 1, 8),

  /** The same for one unknown word. */
  NEAR_WORD_SHORTLIST("near.word-shortlist", 3, 1, 8),

  /** The most that are aligned for each word of a hypothesis that is not spelled. */
  NEAR_SAID_SHORTLIST("near.said-shortlist", 3, 1, 12),

  /**
   * Where the best phrase is as long as a whole spelling, how many seeds fewer a rival may share
   * with it and be aligned: recall against time.
   */
  NEAR_SEED_BEAM("near.seed-beam", 4, 0, 1_000_000),

  /**
   * A value that takes the whole of a spelling ends the search of a list if it is likelier than
   * this against chance: rivals against time.
   */
  NEAR_SETTLED("near.settled", 0.2f, 0, 1),

  /**
   * By how many letters the words around an unknown one may outgrow a phrase: recall against time.
   */
  NEAR_SLACK("near.slack", 2, 0, 64),

  /**
   * The cost, in edits, of one word more or fewer. Less finds "gastro pub", and joins more words
   * that only stand side by side.
   */
  NEAR_REGROUPING("near.regrouping", 0.2f, 0, 10),

  /**
   * The odds that some words are no value at all, against their being any one phrase. More doubts
   * weak matches.
   */
  NEAR_CHANCE("near.chance", 20, 1, 1_000_000),

  /**
   * How many phrases of each list are aligned with a whole first hypothesis, where several spelled
   * lists are searched together: recall against time. With 0 they are searched apart.
   */
  JOINT_SHORTLIST("joint.shortlist", 6, 0, 12),

  /**
   * The nats of evidence from which a match there keeps its words from the other lists. Less lets a
   * chance match divide the words.
   */
  JOINT_ANCHOR_EVIDENCE("joint.anchor-evidence", 4, 0, 100),

  /** How many nats weaker another list's match of those words may be: recall against rows. */
  JOINT_OUTWEIGHED("joint.outweighed", 3, 0, 100),

  /** The nats of evidence that a match of the words beside it needs: recall against rows. */
  JOINT_LEFTOVER_EVIDENCE("joint.leftover-evidence", -3, -100, 100),

  /** How many nats behind its list's best a value may be and be reported: recall against rows. */
  JOINT_NEGLIGIBLE("joint.negligible", 7, 0, 100),

  /**
   * The power to which a confusion network's posteriors are raised. Less gives unlikely arcs more
   * say; 1 believes the recognizer.
   */
  NETWORK_FLATTENING("network.flattening", 0.45f, 0, 1),

  /** The least weight of a bigram of a confusion network: detail against time. */
  NETWORK_FAINT("network.faint", 0.02f, 0, 1),

  /** The least log-odds of a label that gets a claim: recall against rows to score. */
  CLAIM_PLAUSIBLE("claims.plausible", -4.5f, -100, 100),

  /** The most labels that are plausible in one turn, the likeliest first: recall against room. */
  CLAIM_MOST_PLAUSIBLE("claims.most-plausible", 24, 1, 100_000),

  /**
   * The least at which values that no hypothesis says outright are searched for: recall against
   * time.
   */
  CLAIM_EXPECTED("claims.expected", -2.5f, -100, 100),

  /**
   * A value with less weight gets a claim only where its label is expected: recall against rows to
   * score.
   */
  CLAIM_FAINT("claims.faint", 0.02f, 0, 1),
  /** How many hypotheses are tagged for open values: recall against time. */
  OPEN_HYPOTHESES("open.hypotheses", 8, 1, 64),
  /** No further one is tagged once its words times their tags add up to this: the same trade. */
  OPEN_WORK("open.work", 200, 1, 1_000_000),
  /** The least weight of one of those: recall against time. */
  OPEN_FAINT_HYPOTHESIS("open.faint-hypothesis", 0.02f, 0, 1),
  /** The share from which a list is tagged under a second goal as well: recall against time. */
  OPEN_SECOND_GOAL("open.second-goal", 0.08f, 0, 1),
  /** The least probability of a way to mark open values that is followed: detail against time. */
  OPEN_FAINT_MARKING("open.faint-marking", 0.02f, 0.001f, 1),
  /** The least probability of an open value that gets a claim: recall against rows to score. */
  OPEN_FAINT_SPAN("open.faint-span", 0.03f, 0, 1),
  /**
   * The least probability of a set of open values that gets a row: recall against rows to score.
   */
  OPEN_FAINT_SET("open.faint-set", 0.05f, 0, 1),

  /**
   * The least probability of a value that is proposed though nothing in the list says it: recall
   * against rows to score.
   */
  GUESS_PROBABILITY("guesses.probability", 0.04f, 0, 1),

  /**
   * How many nats behind the best heard value another still counts towards their total: precision
   * against time.
   */
  GUESS_NEGLIGIBLE("guesses.negligible", 6, 0, 100),

  /**
   * How many nats behind the best a set of claims may be and get a row: recall against rows to
   * score.
   */
  SET_HOPELESS("sets.hopeless", 5, 1, 100),

  /**
   * The nats that it costs to give one concept two values. More proposes rivals one at a time, and
   * misses callers who mean both.
   */
  SET_SECOND_VALUE("sets.second-value", 1.5f, 0, 100),

  /** How many nats behind the best goal a runner-up may be: recall against time. */
  GOAL_NEGLIGIBLE("goals.negligible", 5, 0, 100),

  /**
   * How many nats behind the best frame one with the runner-up may be and get a row: recall against
   * rows to score.
   */
  GOAL_SECOND("goals.second", 4, 0, 100),

  /**
   * How far the pick leans towards frames whose claims are each likely: F1 against whole frames.
   */
  PICK_LEANING("pick.leaning", 3, 0, 100),

  /** The probability above which a claim is worth having: precision against recall. */
  PICK_BREAK_EVEN("pick.break-even", 0.45f, 0, 1),

  /**
   * How likely a frame must be, relative to the likeliest, to win by that: whole frames against F1.
   */
  PICK_CONTENDER("pick.contender", 0.25f, 0, 1),

  /**
   * The recognizer's confidence under which every frame is discounted. More distrusts a modest
   * recognizer. Training lowers it to where its own calls have taught the scorers better.
   */
  PICK_WELL_HEARD("pick.well-heard", 0.7f, 0, 1),

  /**
   * How likely a rival value must be, relative to the chosen one, to be asked about. Less clarifies
   * where confirming would do.
   */
  CLARIFY_CONTENDER("clarify.contender", 0.4f, 0, 1),

  /**
   * The confidence that a frame needs if the model knows the turn's words only by their vectors or
   * letters. Less understands more new wordings, and confirms more noise.
   */
  REJECT_NEW_WORDS("reject.new-words", 0.5f, 0, 1),

  /**
   * What it needs to be accepted, since the thresholds were set on turns with known words. Less
   * takes more talk to someone else for the answer that the prompt expects.
   */
  ACCEPT_NEW_WORDS("accept.new-words", 0.95f, 0, 1),

  /**
   * The weight of other hypotheses with a cue that casts doubt on a frame whose own has none. Less
   * catches more misheard negators, and confirms more for noise.
   */
  DOUBT_CUE_WEIGHT("doubts.cue-weight", 0.4f, 0, 1),

  /**
   * From how far a near match is confirmed at most. More accepts worse hearings, and more strangers
   * as listed values.
   */
  DOUBT_SAID_DISTANCE("doubts.said-distance", 0.4f, 0, 100),

  /** The same for a type that may be spelled out, in a list whose hypotheses disagree. */
  DOUBT_SPELLED_DISTANCE("doubts.spelled-distance", 1.9f, 0, 100),

  /**
   * The weight from which a first hypothesis was heard clearly, and is taken at its word. More
   * accepts more of what is spelled, and more neighbours of values that the list lacks.
   */
  DOUBT_CLEAR_WEIGHT("doubts.clear-weight", 0.95f, 0, 1),

  /**
   * The share of {@code [unk]} in a hypothesis above which it is out of grammar. More trusts the
   * words beside them.
   */
  DOUBT_UNKNOWN_SHARE("doubts.unknown-share", 0.2f, 0, 1),

  /**
   * How likely each side of an "and" must be to count as a request. Less finds more pairs, and
   * splits more long sentences.
   */
  DOUBT_REQUEST_CONFIDENCE("doubts.request-confidence", 0.4f, 0, 1),

  /**
   * The share of a try's doubt that goes to any one frame that it does not contradict. Less makes
   * tries that agree surer, and holds it more against a frame that one of them missed.
   */
  RETRY_SPREAD("retry.spread", 0.03f, 1e-6f, 1),

  /** The least support of a try for a value that it did not hear. More lets one try outvote it. */
  RETRY_UNHEARD("retry.unheard", 0.1f, 1e-4f, 1),

  /** The odds that a second try means something else. More forgets the earlier tries sooner. */
  RETRY_CHANGE("retry.change", 0.001f, 1e-6f, 100),

  /**
   * What is added to those odds if the try is heard plainly: a new wish against a plain mistake.
   */
  RETRY_PLAIN_CHANGE("retry.plain-change", 0.05f, 0, 100),

  /** A frame that the last try alone makes less likely is confirmed at most. */
  RETRY_SAID_AGAIN("retry.said-again", 0.01f, 0, 1),

  /**
   * The share of a refused frame's weight that stays as doubt. Less trusts the next best value
   * more, even if the caller plainly said the refused one again.
   */
  REFUSED_RESIDUE("refused.residue", 0.03f, 1e-4f, 1),

  /**
   * In the first paper's methods, the log-odds under which a missing label casts no doubt:
   * precision against time.
   */
  TREES_NEGLIGIBLE("trees.negligible", -6, -100, 100),

  /** In those, the say of the words around a value against that of the whole sentence. */
  TREES_ROLE_SHARE("trees.role-share", 0.75f, 0, 1),

  /**
   * In the second paper's methods, the least share of a turn that a tag sequence needs: detail
   * against time.
   */
  TAGGER_FAINT("tagger.faint", 0.02f, 0, 1),

  /** In those, how many nats a path may fall behind the best at a word: detail against time. */
  TAGGER_BEAM("tagger.beam", 5, 0, Float.MAX_VALUE),

  /**
   * In those, the say of the prompt's word model against the recognizer, which has applied one
   * already.
   */
  TAGGER_WORD_MODEL("tagger.word-model", 0.3f, 0, 100),

  /**
   * In those, what is left of a goal without values if training never saw it so. Less prefers
   * doubtful values to none.
   */
  TAGGER_UNSEEN_BARE("tagger.unseen-bare", 0.02f, 0, 1);

  private final String storedName;
  private final float current;
  private final float least;
  private final float most;

  Constant(String storedName, float current, float least, float most) {
    this.storedName = storedName;
    this.current = current;
    this.least = least;
    this.most = most;
  }

  float current() {
    return current;
  }

  /** Whether the code works with this value. */
  boolean allows(float value) {
    return value >= least && value <= most;
  }

  @Override
  public String toString() {
    return storedName;
  }
}
