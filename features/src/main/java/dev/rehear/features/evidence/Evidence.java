package dev.rehear.features.evidence;

import dev.rehear.features.cues.CueMarks;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.lexicon.SourceKind;
import dev.rehear.features.measures.ListWeights;
import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Chars;
import dev.rehear.features.text.ConfusionNetwork;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Limits;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;
import dev.rehear.features.turn.Prompt;
import dev.rehear.features.values.HeardValues;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One turn in a model's own numbers: its words, their weights, the values among them, and the
 * prompt. Every method starts from this, in serving and in training. Reusable and not thread-safe.
 */
public final class Evidence {
  /**
   * "Fifty, no, sixty, no, seventy" takes two rounds. More serves longer chains, and bounds less.
   */
  private static final int REPAIR_ROUNDS = 3;

  private final Lexicon lexicon;
  private final CueMarks cues;
  private final Repairs repairs;
  private final Words words;
  private final HeardValues values = new HeardValues();
  private final Sentences sentences;
  private final NetworkTokens network;
  private final ValueSource beforeDetection;
  private final ValueSource afterDetection;
  private final float[] everyType;
  private final float[] oneType;
  private final ConfusionNetwork noNetwork = new ConfusionNetwork();
  private final Hypotheses standIn = new Hypotheses();
  private final Chars bestPath = new Chars();
  private final int[] promptConcepts = new int[Prompt.MOST_MENTIONS];
  private @Nullable LatticeLister lister;
  private Context context = new Context();
  private Hypotheses list = standIn;
  private float[] weights = new float[0];
  private boolean drawn;
  private boolean scored;
  private int prompt;
  private int previous;

  public Evidence(Lexicon lexicon) {
    this.lexicon = lexicon;
    sentences = new Sentences(lexicon);
    words = lexicon.tokenizer().newWords();
    network = new NetworkTokens(lexicon, values);
    oneType = new float[lexicon.schema().types().size()];
    everyType = new float[oneType.length];
    Arrays.fill(everyType, 1);
    cues = new CueMarks(lexicon.cues(), words);
    repairs = new Repairs(this);
    beforeDetection = new ValueSources(this, SourceKind.Phase.BEFORE_DETECTION);
    afterDetection = new ValueSources(this, SourceKind.Phase.AFTER_DETECTION);
  }

  /**
   * Reads a turn. There is always a hypothesis afterwards, if only an empty one.
   *
   * @return false if the turn is past a limit; it is then read as silence
   */
  public boolean read(Context turnContext, Input input) {
    context = turnContext;
    readPrompt();
    drawn = input.hasLattice() && (lexicon.lattices().isPreferred() || input.list().size() == 0);
    list = drawn ? lister().draw(input, prompt) : input.list();
    if (drawn && list.size() == 0 && !list.overflowed()) {
      // The lattice has no path, but the recognizer may have given a list as well.
      drawn = false;
      list = input.list();
    }
    boolean fits = !list.overflowed() && !input.overflowed();
    if (fits && list.size() == 0) {
      standInWith(input.network().bestPath(bestPath));
    }
    if (!fits || words.read(list).size() > Limits.WORDS) {
      fits = false;
      words.read(standInWith(""));
    }
    if (input.phones().size() > 0) {
      input.phones().align(list);
    }
    if (list.size() > weights.length) {
      weights = Capacity.ensure(weights, list.size());
    }
    ListWeights scale = drawn ? lexicon.lattices().weights() : lexicon.weights();
    scored = scale.weigh(list, input.recognizer().get(), weights);
    findValues(fits ? input.network() : noNetwork);
    for (int round = 0; round < REPAIR_ROUNDS && repairs.apply(); round++) {
      // The network still has what the first hypothesis took back.
      findValues(fits && repairs.firstRepaired() > 0 && hasNetwork() ? input.network() : noNetwork);
    }
    return fits;
  }

  private void findValues(ConfusionNetwork given) {
    values.clear();
    sentences.begin(words);
    network.begin(given);
    beforeDetection.find(everyType);
    sentences.end(words);
    cues.scan();
  }

  /** Runs the sources that wait for detection, given how likely a value of each type is. */
  public void findExpected(float[] expected) {
    afterDetection.find(expected);
  }

  /** The same for one type alone. */
  public void findExpected(int type) {
    oneType[type] = 1;
    findExpected(oneType);
    oneType[type] = 0;
  }

  private LatticeLister lister() {
    if (lister == null) {
      lister = new LatticeLister(lexicon);
    }
    return lister;
  }

  private Hypotheses standInWith(CharSequence text) {
    list = standIn.clear();
    list.add(text, Double.NaN, Double.NaN);
    return list;
  }

  private void readPrompt() {
    Schema schema = lexicon.schema();
    prompt = schema.prompts().indexOf(context.prompt().goal());
    previous = schema.goals().indexOf(context.previous());
    for (int i = 0; i < context.prompt().size(); i++) {
      promptConcepts[i] = schema.promptConcepts().indexOf(context.prompt().name(i));
    }
  }

  public Lexicon lexicon() {
    return lexicon;
  }

  public Tuning tuning() {
    return lexicon.tuning();
  }

  public Schema schema() {
    return lexicon.schema();
  }

  public Context context() {
    return context;
  }

  /** The list as the recognizer gave it, or as it was drawn from the lattice. */
  public Hypotheses list() {
    return list;
  }

  /** The list's words, without the values that the caller took back. */
  public Words words() {
    return words;
  }

  public CueMarks cues() {
    return cues;
  }

  public Sentences sentences() {
    return sentences;
  }

  public HeardValues values() {
    return values;
  }

  /** Whether no hypothesis has a word. */
  public boolean isSilent() {
    return words.size() == 0;
  }

  /** Whether there is no word, nor a recognizer's mark for speech that it could not match. */
  public boolean hasNoSpeech() {
    int marks = 0;
    for (int h = 0; h < words.hypotheses(); h++) {
      marks += words.unknowns(h);
    }
    return isSilent() && marks == 0;
  }

  /** Whether the model knows none of the words, so that only the prompt could speak for a frame. */
  public boolean isGibberish() {
    for (int w = 0; w < words.size(); w++) {
      if (sentences.wordToken(w) != Lexicon.UNKNOWN) {
        return false;
      }
    }
    return true;
  }

  /** A hypothesis's share of the list's probability, P(W | O). */
  public float weight(int hypothesis) {
    return weights[hypothesis];
  }

  /** Whether the weights come from scores, and not from ranks. */
  public boolean isScored() {
    return scored;
  }

  /** Whether the list was drawn from a lattice. */
  public boolean isDrawn() {
    return drawn;
  }

  /** How far that lattice is from saying anything as the domain says it, in nats; or 0. */
  public float misfit() {
    return drawn ? (float) lister().misfit() : 0;
  }

  public boolean hasNetwork() {
    return network.size() > 0;
  }

  public NetworkTokens network() {
    return network;
  }

  /** The number of the prompt's goal, or -1 if there is none or training never saw it. */
  public int prompt() {
    return prompt;
  }

  /** The number of the concept in one of the prompt's mentions, or -1. */
  public int promptConcept(int mention) {
    return promptConcepts[mention];
  }

  /** The number of the previous turn's goal, or -1. */
  public int previous() {
    return previous;
  }
}
