package dev.rehear.training.corpus;

import dev.rehear.Buffers;
import dev.rehear.Hypothesis;
import dev.rehear.Snapshots;
import dev.rehear.Turn;
import dev.rehear.features.evidence.LatticeLister;
import dev.rehear.features.lattice.ConceptTransducer;
import dev.rehear.features.lattice.Quota;
import dev.rehear.features.lattice.Rescoring;
import dev.rehear.features.lexicon.LatticeCues;
import dev.rehear.features.lexicon.LatticeGuide;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.lexicon.TypeGrammar;
import dev.rehear.features.measures.ListWeights;
import dev.rehear.features.measures.ListWeights.Scale;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.turn.Input;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Learns how to draw lists from lattices: the cues, the scale of the scores, and the boosts. */
final class LatticeLearner {
  /** A prompt starts with this many turns' worth of the habits of all prompts together. */
  private static final double PRIOR_TURNS = 10;

  /** No prompt makes a concept more than this many nats likelier or less likely. */
  private static final double MOST_BOOST = 2;

  /** A word is a cue if four in five turns that say it have a value of its grammars. */
  private static final int HITS_PER_MISS = 4;

  /** The nats that it costs to put a word back. Less mends more values, and invents more. */
  private static final float RESTORING = 1;

  /**
   * The nats for each step off the recognizer's first hypothesis, which its whole language model
   * chose. More trusts that against the lattice's scores.
   */
  private static final float DEPARTING = 0.35f;

  /** How much of a lattice is rescored: rare readings against time. */
  private static final Quota WEIGHED = new Quota(500, 2);

  /** And how much of the result is searched. */
  private static final Quota KEPT = new Quota(200, 6);

  /** What the demo's lattices teach. Scores on a far wider scale are read by rank. */
  private static final Scale USUAL_SCALE = new Scale(ListWeights.ANY_RECOGNIZER, 2.17f, 0, 40);

  private final Lexicon lexicon;
  private final Schema schema;
  private final List<Example> examples;

  private LatticeLearner(Lexicon lexicon, List<Example> examples) {
    this.lexicon = lexicon;
    this.schema = lexicon.schema();
    this.examples =
        examples.stream().filter(e -> e.isGiven() && !e.sample().texts().isEmpty()).toList();
  }

  /** The lexicon with what it needs to read lattices, whether or not the examples have any. */
  static Lexicon teach(
      Lexicon lexicon,
      List<Example> examples,
      PhrasingLearner.Learned phrasing,
      LatticeOptions options) {
    LatticeLearner learner = new LatticeLearner(lexicon, examples);
    LatticeCues cues = learner.cues();
    Rescoring rescoring =
        options.phrasing() == 0
            ? Rescoring.NONE
            : new Rescoring(
                phrasing.phrasing(),
                (float) options.phrasing(),
                RESTORING,
                DEPARTING,
                phrasing.usualCost(),
                WEIGHED,
                KEPT);
    ListWeights assumed = lexicon.weights().with(USUAL_SCALE);
    // A model of a recognizer's lists knows those better than lists of another kind.
    boolean preferred =
        options.used() && examples.stream().allMatch(example -> example.sample().isMadeUp());
    Lexicon plain =
        lexicon.with(
            new LatticeGuide(options.shape(), preferred, cues, new float[0], assumed, rescoring));
    List<Sample> drawn = drawn(plain, examples);
    if (drawn.isEmpty()) {
      return plain;
    }
    ListWeights weights = ScaleLearner.learn(drawn);

    float[] boosts = learner.boosts(plain, options.boost() * weights.usualTemperature());
    return lexicon.with(
        new LatticeGuide(options.shape(), options.used(), cues, boosts, weights, rescoring));
  }

  /** The samples that have a lattice, each with the list that is drawn from it. */
  private static List<Sample> drawn(Lexicon lexicon, List<Example> examples) {
    LatticeLister lister = new LatticeLister(lexicon);
    Input input = new Input();
    List<Sample> drawn = new ArrayList<>();
    for (Example example : examples) {
      Turn turn = example.turn();
      if (turn.lattice() != null) {
        List<Hypothesis> list = Snapshots.hypotheses(lister.draw(Buffers.fill(input, turn), -1));
        drawn.add(example.sample().with(turn.toBuilder().nbest(list).lattice(null).build()));
      }
    }
    return drawn;
  }

  /** The grammars' words, without those like "a" that are mostly said where there is no value. */
  private LatticeCues cues() {
    Map<Long, BitSet> typesOfWord = new TreeMap<>();
    for (TypeGrammar grammar : lexicon.grammars()) {
      for (long word : grammar.grammar().words()) {
        typesOfWord.computeIfAbsent(word, unused -> new BitSet()).set(grammar.type());
      }
    }
    Long2IntOpenHashMap merits = new Long2IntOpenHashMap();
    for (Example example : typesOfWord.isEmpty() ? List.<Example>of() : examples) {
      Words words = said(example);
      for (int w = 0; w < words.size(); w++) {
        BitSet types = typesOfWord.get(words.hash(w));
        if (types != null) {
          merits.addTo(words.hash(w), hasAny(example, types) ? 1 : -HITS_PER_MISS);
        }
      }
    }
    typesOfWord.keySet().removeIf(word -> merits.get(word.longValue()) < 0);
    Map<BitSet, Integer> labels = new HashMap<>();
    typesOfWord.values().forEach(t -> labels.putIfAbsent(t, schema.types().size() + labels.size()));
    return new LatticeCues(
        schema.types().size() + labels.size(),
        typesOfWord.keySet().stream().mapToLong(Long::longValue).toArray(),
        typesOfWord.values().stream().mapToInt(types -> labels.getOrDefault(types, 0)).toArray());
  }

  private boolean hasAny(Example example, BitSet types) {
    return example.targets().stream()
        .map(target -> schema.label(target.label()))
        .anyMatch(label -> label.isSaid() && types.get(label.type()));
  }

  /**
   * The log of how much oftener each label is said after each prompt than at large, which is what a
   * language model that ignores the prompt lacks.
   */
  private float[] boosts(Lexicon cued, double unit) {
    ConceptTransducer transducer = cued.transducer();
    int labels = cued.lattices().cues().labels();
    int[] turns = new int[schema.prompts().size()];
    int[] after = new int[turns.length * labels];
    int[] overall = new int[labels];
    for (Example example : examples) {
      IntArrayList found = IntArrayList.wrap(transducer.labels(said(example), 0));
      found.forEach((int label) -> overall[label]++);
      if (example.turn().prompt() != null) {
        int prompt = schema.prompts().indexOf(example.turn().prompt().goal());
        turns[prompt]++;
        found.forEach((int label) -> after[prompt * labels + label]++);
      }
    }
    float[] boosts = new float[after.length];
    for (int i = 0; i < boosts.length; i++) {
      double usual = (overall[i % labels] + 0.5) / (examples.size() + 1);
      double here = (after[i] + PRIOR_TURNS * usual) / (turns[i / labels] + PRIOR_TURNS);
      double nats = Math.max(-MOST_BOOST, Math.min(MOST_BOOST, StrictMath.log(here / usual)));
      boosts[i] = (float) (unit * nats);
    }
    return boosts;
  }

  /** The transcript or, failing that, the best hypothesis. */
  private static Words said(Example example) {
    return Tokenizer.CURRENT.read(example.sample().texts().get(0));
  }
}
