package dev.rehear.core.pipeline.frames;

import dev.rehear.core.engine.Kernels;
import dev.rehear.core.engine.Mlp;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.pipeline.counts.Beliefs;
import dev.rehear.core.pipeline.counts.CountTable;
import dev.rehear.core.pipeline.counts.Shapes;
import dev.rehear.core.pipeline.counts.ValueRecords;
import dev.rehear.core.pipeline.detectors.Detectors;
import dev.rehear.core.pipeline.detectors.LinkTable;
import dev.rehear.core.pipeline.detectors.Roles;
import dev.rehear.core.pipeline.detectors.ValueConfusions;
import dev.rehear.features.cues.CueTable;
import dev.rehear.features.lexicon.Label;
import dev.rehear.features.lexicon.LatticeGuide;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.lexicon.PipelineSpec;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.lexicon.SourceKind;
import dev.rehear.features.lexicon.ValueWording;
import dev.rehear.features.measures.ListWeights;
import dev.rehear.features.measures.TrigramSet;
import dev.rehear.features.ngrams.NgramIndex;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Names;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;
import dev.rehear.features.values.near.EditCosts;
import dev.rehear.features.values.near.LetterConfusions;
import java.util.Arrays;
import java.util.List;

/** A model made by hand, whose detectors and scorers give what a test tells them to. */
final class Diner {
  /** The log of a count that is taken for none. */
  private static final float NEVER_COUNTED = -1;

  static final int ORDER = 1;
  static final int CANCEL = 2;
  static final int DISH = 0;
  static final int TAKEAWAY = 1;

  private static final List<String> WORDS = List.of("bring", "cancel", "away");
  private static final List<String> DISHES = List.of("soup", "stew");

  private Diner() {}

  static Lexicon lexicon(Tuning tuning) {
    Tokenizer tokenizer = Tokenizer.CURRENT;
    Schema schema =
        new Schema(
            new Names(List.of("none", "order", "cancel")),
            new Names(List.of("dish")),
            List.of(new Label("dish", 0, ""), new Label("takeaway", Label.FIXED, "")),
            Names.NONE,
            Names.NONE);
    byte[] dear = new byte[EditCosts.TABLE];
    Arrays.fill(dear, (byte) EditCosts.UNIT);
    EditCosts costs = new EditCosts(dear, dear, dear, EditCosts.UNIT / 2);
    return new Lexicon(
        new PipelineSpec(tokenizer, List.of(SourceKind.LISTED), tuning),
        schema,
        new KeyIndex(WORDS.stream().mapToLong(word -> tokenizer.read(word).hash(0)).toArray()),
        List.of(new Listing(tokenizer, 0, false, false, DISHES, DISHES)),
        List.of(),
        ValueWording.NONE,
        new LetterConfusions(tokenizer, costs, costs, List.of(), List.of()),
        new ListWeights(1, List.of()),
        LatticeGuide.bestPath(schema),
        CueTable.NONE);
  }

  /**
   * A claim's log-odds are its detector's, and a frame's are 2 plus those of its claims and goal.
   */
  static FrameMethod method(Lexicon lexicon) {
    return new FrameMethod(
        models(lexicon),
        List.of(Column.DETECTOR_LOGIT),
        sum(1, 0),
        List.of(Column.JOINT_GOAL, Column.JOINT_SET),
        sum(2, 2));
  }

  static Pipeline hear(Lexicon lexicon, FrameMethod method, String... hypotheses) {
    Input input = new Input();
    for (String text : hypotheses) {
      input.list().add(text, Double.NaN, Double.NaN);
    }
    Pipeline pipeline = new Pipeline(lexicon, method);
    pipeline.run(new Context(), input);
    return pipeline;
  }

  /** A network that adds up its inputs and a bias. */
  static Mlp sum(int inputs, float bias) {
    int width = Kernels.BLOCK;
    float[] hidden = new float[inputs * width];
    float[] output = new float[width];
    for (int input = 0; input < inputs; input++) {
      hidden[input * width] = 1;
      hidden[input * width + 1] = -1;
    }
    output[0] = 1;
    output[1] = -1;
    float[] low = new float[inputs];
    float[] high = new float[inputs];
    Arrays.fill(low, -100);
    Arrays.fill(high, 100);
    return new Mlp(
        new float[inputs],
        low,
        high,
        new Mlp.Layer(hidden, new float[width]),
        new Mlp.Layer(output, new float[] {bias}));
  }

  private static BaseModels models(Lexicon lexicon) {
    Schema schema = lexicon.schema();
    NgramIndex features = new NgramIndex(lexicon, new KeyIndex(new long[0]));
    int width = Kernels.paddedWidth(Detectors.outputs(schema));
    int goals = Detectors.firstGoalOutput(schema);
    float[] weights = new float[features.size() * width];
    weights[lexicon.boundary() * width + DISH] = -3;
    weights[lexicon.boundary() * width + TAKEAWAY] = -5;
    weights[lexicon.placeholder(0) * width + DISH] = 5;
    weights[token("away") * width + TAKEAWAY] = 4.5f;
    weights[token("bring") * width + goals + ORDER] = 5;
    weights[token("cancel") * width + goals + CANCEL] = 5;
    return new BaseModels(
        Detectors.of(schema, features, weights),
        new Roles(new float[Roles.SIZE]),
        new ValueConfusions(
            List.of(),
            new float[0],
            new float[ValueConfusions.CUES],
            new LinkTable(features.size())),
        new ValueRecords(empty(ValueRecords.FIELDS), empty(1)),
        new Beliefs(schema.goals().size(), empty(Beliefs.FIELDS)),
        new Shapes(new CountTable(new long[0], 1, new float[] {NEVER_COUNTED})),
        TrigramSet.of(new long[0]),
        null);
  }

  private static int token(String word) {
    return WORDS.indexOf(word) + 1;
  }

  private static CountTable empty(int fields) {
    return new CountTable(new long[0], fields, new float[fields]);
  }
}
