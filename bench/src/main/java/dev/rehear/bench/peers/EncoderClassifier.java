package dev.rehear.bench.peers;

import ai.onnxruntime.OrtException;
import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.training.vectors.WordTable;
import dev.rehear.vectors.fitting.Encoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The sentence encoder all-MiniLM-L6-v2 in ONNX Runtime, under a logistic regression. */
public final class EncoderClassifier implements GoalPeer {
  private static final String WEIGHTS = "weights.txt";
  private static final String GOALS = "goals.txt";
  private static final String PROMPTS = "prompts.txt";
  private static final double TOLERANCE = 0.1;
  private static final int LARGEST_BATCH = 64;

  private final Encoder encoder = new Encoder(Encoder.Kind.MINILM);
  private final Model regression;
  private final List<String> goals;
  private final List<String> prompts;

  /** Reads the regression that {@link #train} wrote. */
  public EncoderClassifier(Path folder) throws IOException, OrtException {
    regression = Model.load(folder.resolve(WEIGHTS));
    goals = Files.readAllLines(folder.resolve(GOALS));
    prompts = Files.readAllLines(folder.resolve(PROMPTS));
  }

  /**
   * Writes a regression to a folder.
   *
   * @param cost LIBLINEAR's C: the higher, the closer the fit
   */
  public static void train(List<Turn> turns, double cost, Path folder)
      throws IOException, OrtException {
    List<Example> examples = GoalPeer.examples(turns);
    List<String> goals = examples.stream().map(Example::goal).distinct().toList();
    List<String> prompts = examples.stream().map(Example::prompt).distinct().toList();
    Problem problem = new Problem();
    try (Encoder encoder = new Encoder(Encoder.Kind.MINILM)) {
      Map<String, float[]> vectors = encode(encoder, examples.stream().map(Example::text).toList());
      problem.x =
          examples.stream()
              .map(e -> inputs(vectors, e.text(), prompts.indexOf(e.prompt())))
              .toArray(Feature[][]::new);
    }
    problem.y = examples.stream().mapToDouble(e -> goals.indexOf(e.goal())).toArray();
    problem.l = examples.size();
    problem.n = WordTable.WIDTH + prompts.size();
    problem.bias = -1; // each prompt's weight serves as one
    Linear.disableDebugOutput();
    Linear.train(problem, new Parameter(SolverType.L2R_LR_DUAL, cost, TOLERANCE))
        .save(Files.createDirectories(folder).resolve(WEIGHTS));
    Files.write(folder.resolve(GOALS), goals);
    Files.write(folder.resolve(PROMPTS), prompts);
  }

  @Override
  public List<Map<String, Double>> classify(Turn turn) throws OrtException {
    List<String> texts = turn.nbest().stream().map(Hypothesis::text).toList();
    Map<String, float[]> vectors = encode(encoder, texts);
    int prompt =
        prompts.indexOf(prompts.contains(GoalPeer.prompt(turn)) ? GoalPeer.prompt(turn) : "");
    return texts.stream().map(text -> classify(inputs(vectors, text, prompt))).toList();
  }

  private Map<String, Double> classify(Feature[] inputs) {
    double[] probabilities = new double[goals.size()];
    Linear.predictProbability(regression, inputs, probabilities);
    int[] labels = regression.getLabels();
    Map<String, Double> byGoal = new HashMap<>();
    for (int i = 0; i < labels.length; i++) {
      byGoal.put(goals.get(labels[i]), probabilities[i]);
    }
    return byGoal;
  }

  /** Encodes each text once, and those of one length together, which is the fastest way. */
  private static Map<String, float[]> encode(Encoder encoder, List<String> texts)
      throws OrtException {
    Collection<List<String>> byLength =
        texts.stream()
            .distinct()
            .collect(Collectors.groupingBy(t -> encoder.ids(t).length))
            .values();
    Map<String, float[]> vectors = new HashMap<>();
    for (List<String> alike : byLength) {
      for (int from = 0; from < alike.size(); from += LARGEST_BATCH) {
        List<String> batch = alike.subList(from, Math.min(alike.size(), from + LARGEST_BATCH));
        List<float[]> encoded = encoder.encode(batch);
        for (int i = 0; i < batch.size(); i++) {
          vectors.put(batch.get(i), encoded.get(i));
        }
      }
    }
    return vectors;
  }

  /** The text's vector, and then a 1 for its prompt. LIBLINEAR counts from 1. */
  private static Feature[] inputs(Map<String, float[]> vectors, String text, int prompt) {
    List<Feature> inputs = new ArrayList<>();
    for (float value : Objects.requireNonNull(vectors.get(text))) {
      inputs.add(new FeatureNode(1 + inputs.size(), value));
    }
    inputs.add(new FeatureNode(1 + WordTable.WIDTH + prompt, 1));
    return inputs.toArray(Feature[]::new);
  }
}
