package dev.rehear.training.detectors;

import dev.rehear.core.pipeline.detectors.LinkTable;
import dev.rehear.core.pipeline.detectors.ValueConfusions;
import dev.rehear.features.measures.FastMath;
import dev.rehear.features.values.Value;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Trains {@link ValueConfusions} by AdaGrad with dropout. A link is tried wherever a source stood
 * in a turn whose value was not clearly heard, and halfway through only the strongest few are kept.
 */
final class ValueConfusionTrainer {
  private static final int MOST_VALUES = 500;
  private static final int EPOCHS = 8;
  private static final float DROPOUT = 0.3f;
  private static final double CLEARLY_HEARD = 0.9;
  private static final float LEAST_SUPPORT = 0.3f;
  private static final float LEAST_WEIGHT = 0.25f;
  private static final double LEAST_GRADIENT = 1e-4;
  private static final float IMPOSSIBLE = -100;

  /** Where the cues' weights start, and stay if no recognized turn has a listed value. */
  private static final float[] USUAL_CUE_WEIGHTS = {2, 2, 1, 1};

  private static final class Link extends Weight {
    final int target;
    float support;

    Link(int target) {
      this.target = target;
    }
  }

  /** A saying with its sources numbered. */
  private record Case(ValueObservation observation, IntArrayList sources, FloatArrayList scales) {}

  private final List<Value> values;
  private final Long2IntMap indexes = new Long2IntOpenHashMap();
  private final List<Weight> biases;
  private final List<Weight> cueWeights =
      Stream.generate(Weight::new).limit(ValueConfusions.CUES).toList();
  private final List<List<Link>> links;
  private final List<Case> cases = new ArrayList<>();
  private final Random random;

  private ValueConfusionTrainer(List<ValueObservation> observations, int features, long seed) {
    random = new Random(seed);
    values = commonest(observations);
    indexes.defaultReturnValue(-1);
    values.forEach(value -> indexes.put(Value.keyOf(value.type(), value.key()), indexes.size()));
    biases = Stream.generate(Weight::new).limit(values.size()).toList();
    links =
        Stream.<List<Link>>generate(ArrayList::new).limit((long) values.size() + features).toList();
    for (int cue = 0; cue < ValueConfusions.CUES; cue++) {
      cueWeights.get(cue).value = USUAL_CUE_WEIGHTS[cue];
    }
    observations.forEach(this::add);
    links.forEach(from -> from.removeIf(link -> link.support < LEAST_SUPPORT));
  }

  static ValueConfusions train(List<ValueObservation> observations, int features, long seed) {
    ValueConfusionTrainer trainer = new ValueConfusionTrainer(observations, features, seed);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      if (epoch == EPOCHS / 2) {
        trainer.links.forEach(ValueConfusionTrainer::prune);
      }
      Collections.shuffle(trainer.cases, trainer.random);
      trainer.cases.forEach(trainer::learn);
    }
    return trainer.build();
  }

  private static List<Value> commonest(List<ValueObservation> observations) {
    Map<Long, List<ValueObservation>> byValue =
        observations.stream()
            .collect(
                Collectors.groupingBy(
                    ValueObservation::key, LinkedHashMap::new, Collectors.toList()));
    return byValue.values().stream()
        .sorted(Comparator.comparingInt(same -> -same.size()))
        .limit(MOST_VALUES)
        .map(same -> same.get(0).meant())
        .toList();
  }

  private void add(ValueObservation observation) {
    Case added = new Case(observation, new IntArrayList(), new FloatArrayList());
    for (ValueObservation.Heard heard : observation.heard()) {
      if (indexes.containsKey(heard.key())) {
        added.sources.add(indexes.get(heard.key()));
        added.scales.add(heard.cues()[0]);
      }
    }
    for (int i = 0; i < observation.features().length; i++) {
      added.sources.add(values.size() + observation.features()[i]);
      added.scales.add(observation.scales()[i]);
    }
    cases.add(added);
    int target = indexes.get(observation.key());
    if (target >= 0 && observation.mass() < CLEARLY_HEARD) {
      for (int i = 0; i < added.sources.size(); i++) {
        link(links.get(added.sources.getInt(i)), target).support += added.scales.getFloat(i);
      }
    }
  }

  private static Link link(List<Link> from, int target) {
    for (Link link : from) {
      if (link.target == target) {
        return link;
      }
    }
    from.add(new Link(target));
    return from.get(from.size() - 1);
  }

  private static void prune(List<Link> from) {
    from.removeIf(link -> link.value < LEAST_WEIGHT);
    from.sort(Comparator.comparingDouble(link -> -link.value));
    from.subList(Math.min(LinkTable.WIDTH, from.size()), from.size()).clear();
  }

  private void learn(Case example) {
    ValueObservation observation = example.observation;
    float[] scales = example.scales.toFloatArray();
    for (int i = 0; i < scales.length; i++) {
      scales[i] = random.nextFloat() < DROPOUT ? 0 : scales[i] / (1 - DROPOUT);
    }
    float[] errors = logits(example, scales);
    FastMath.softmax(errors, 0, errors.length);
    errors[outcome(observation, observation.key())] -= 1;
    for (int v = 0; v < values.size(); v++) {
      if (values.get(v).type() == observation.meant().type()) {
        biases.get(v).descend(errors[v]);
      }
    }
    for (int cue = 0; cue < ValueConfusions.CUES; cue++) {
      float gradient = 0;
      for (ValueObservation.Heard heard : observation.heard()) {
        gradient += errors[outcome(observation, heard.key())] * heard.cues()[cue];
      }
      cueWeights.get(cue).descend(gradient);
    }
    for (int i = 0; i < scales.length; i++) {
      for (Link link : links.get(example.sources.getInt(i))) {
        float gradient = errors[link.target] * scales[i];
        if (Math.abs(gradient) > LEAST_GRADIENT) {
          link.descend(gradient);
        }
      }
    }
  }

  /** One logit for each {@link #outcome}. */
  private float[] logits(Case example, float[] scales) {
    ValueObservation observation = example.observation;
    int type = observation.meant().type();
    float[] logits = new float[values.size() + observation.heard().size() + 1];
    Arrays.fill(logits, 0, logits.length - 1, IMPOSSIBLE);
    for (int v = 0; v < values.size(); v++) {
      logits[v] = values.get(v).type() == type ? biases.get(v).value : IMPOSSIBLE;
    }
    for (ValueObservation.Heard heard : observation.heard()) {
      int outcome = outcome(observation, heard.key());
      if (heard.type() == type) {
        logits[outcome] = outcome < values.size() ? logits[outcome] : 0;
        for (int cue = 0; cue < ValueConfusions.CUES; cue++) {
          logits[outcome] += cueWeights.get(cue).value * heard.cues()[cue];
        }
      }
    }
    for (int i = 0; i < scales.length; i++) {
      for (Link link : links.get(example.sources.getInt(i))) {
        logits[link.target] += link.value * scales[i];
      }
    }
    return logits;
  }

  /** The outcomes are the known values, then the turn's heard ones, then all others as one. */
  private int outcome(ValueObservation observation, long key) {
    int outcome = indexes.get(key);
    if (outcome >= 0) {
      return outcome;
    }
    int heard = 0;
    while (heard < observation.heard().size() && observation.heard().get(heard).key() != key) {
      heard++;
    }
    return values.size() + heard;
  }

  private ValueConfusions build() {
    LinkTable table = new LinkTable(links.size());
    for (int source = 0; source < links.size(); source++) {
      List<Link> from = links.get(source);
      for (int i = 0; i < from.size(); i++) {
        table.set(source, i, from.get(i).target, from.get(i).value);
      }
    }
    return new ValueConfusions(values, valuesOf(biases), valuesOf(cueWeights), table);
  }

  private static float[] valuesOf(List<Weight> weights) {
    FloatArrayList floats = new FloatArrayList();
    weights.forEach(weight -> floats.add(weight.value));
    return floats.toFloatArray();
  }
}
