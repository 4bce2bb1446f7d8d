package dev.rehear;

import dev.rehear.Explanation.Candidate;
import dev.rehear.Explanation.Considered;
import dev.rehear.Explanation.Heard;
import dev.rehear.Explanation.Influence;
import dev.rehear.Explanation.Question;
import dev.rehear.core.engine.DecisionTree;
import dev.rehear.core.engine.Rows;
import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Claims;
import dev.rehear.core.pipeline.Pipeline;
import dev.rehear.core.pipeline.Proposer.ClaimScoring;
import dev.rehear.features.evidence.Evidence;
import dev.rehear.features.turn.Context;
import dev.rehear.features.turn.Input;
import dev.rehear.features.values.HeardValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes an {@link Explanation} by reading, and then probing, the pipeline that serves. */
final class Explainer {
  private static final int MOST_HYPOTHESES = 100;
  private static final double LEAST_EFFECT = 0.005;

  /** A float cannot tell probabilities apart that are nearer to 1 than this. */
  private static final double CERTAIN = 1e-7;

  private final Interpreter interpreter;
  private final Pipeline pipeline;
  private final Candidates candidates;
  private final float[] scores = new float[Candidates.CAPACITY];

  private Explainer(Interpreter interpreter) {
    this.interpreter = interpreter;
    pipeline = interpreter.pipeline();
    candidates = pipeline.candidates();
  }

  /** Explains a turn, leaving its context as it is. */
  static Explanation explain(
      Interpreter interpreter, Context context, Input input, boolean partial) {
    return new Explainer(interpreter).explain(context, input, partial);
  }

  private Explanation explain(Context context, Input input, boolean partial) {
    Result result = interpreter.judge(context, input, partial, new Interpretation()).toResult();
    Rows rows = pipeline.rows();
    List<List<Influence>> onClaims = claimInfluences();
    List<Considered> concepts =
        IntStream.range(0, candidates.claims().size())
            .mapToObj(claim -> considered(claim, onClaims.get(claim)))
            .sorted(Comparator.comparingDouble(concept -> -concept.confidence()))
            .toList();
    pipeline.stages().scorer().score(rows, scores);
    List<Candidate> frames =
        IntStream.range(0, candidates.size())
            .boxed()
            .sorted(
                Comparator.comparing((Integer row) -> row != pipeline.winner())
                    .thenComparingDouble(row -> -candidates.confidence(row)))
            .map(row -> candidate(rows, row))
            .toList();
    List<Influence> discounts = discounts();
    List<Question> path = path(rows, pipeline.winner());
    // The last two overwrite what the others read.
    List<Influence> influences =
        influences(
                rows,
                new int[] {pipeline.winner() < rows.size() ? pipeline.winner() : 0},
                () -> winnersLogOdds(rows))
            .get(0);
    return new Explanation(
        result,
        list(context),
        concepts,
        frames,
        Stream.concat(discounts.stream(), influences.stream()).toList(),
        path);
  }

  private Considered considered(int claim, List<Influence> influences) {
    Claims claims = candidates.claims();
    String words = "";
    int rank = 0;
    if (claims.heardValue(claim) != Claims.NO_VALUE) {
      Evidence evidence = pipeline.evidence();
      HeardValue value = evidence.values().get(claims.heardValue(claim));
      rank = value.hypothesis() + 1;
      words =
          IntStream.range(value.from(), value.to())
              .mapToObj(evidence.words()::text)
              .collect(Collectors.joining(" "));
    }
    return new Considered(
        Snapshots.concept(claims, claim), claims.probability(claim), words, rank, influences);
  }

  private Candidate candidate(Rows rows, int row) {
    Map<String, Double> columns = new LinkedHashMap<>();
    for (int column = 0; column < rows.columns() && row < rows.size(); column++) {
      columns.put(rows.names().get(column), (double) rows.get(row, column));
    }
    return new Candidate(
        Snapshots.frame(candidates, row),
        candidates.confidence(row),
        candidates.hypothesis(row) + 1,
        columns,
        row < rows.size() ? scores[row] : Double.NaN);
  }

  /** Each doubt about the winner, with how far it lowered the log-odds. */
  private List<Influence> discounts() {
    double confidence = candidates.confidence(pipeline.winner());
    Map<String, Float> shares = pipeline.stages().picker().discounts();
    return shares.entrySet().stream()
        .map(
            share ->
                new Influence(
                    share.getKey(),
                    share.getValue(),
                    logOdds(confidence) - logOdds(confidence / share.getValue())))
        .toList();
  }

  private static double logOdds(double confidence) {
    return Math.log(Math.max(confidence, CERTAIN) / Math.max(1 - confidence, CERTAIN));
  }

  private List<Question> path(Rows rows, int row) {
    if (!(pipeline.stages().scorer() instanceof DecisionTree tree)) {
      return List.of();
    }
    return tree.path(rows, row).stream()
        .map(
            step ->
                new Question(
                    rows.names().get(step.column()),
                    rows.get(row, step.column()),
                    step.threshold(),
                    step.score()))
        .toList();
  }

  private List<List<Influence>> claimInfluences() {
    int[] claims = IntStream.range(0, candidates.claims().size()).toArray();
    ClaimScoring scoring = pipeline.stages().proposer().claimScoring();
    if (scoring == null || claims.length == 0) {
      return Collections.nCopies(claims.length, List.of());
    }
    return influences(
        scoring.rows(),
        claims,
        () -> {
          scoring.scorer().score(scoring.rows(), scores);
          return Arrays.stream(claims).mapToDouble(claim -> scores[claim]).toArray();
        });
  }

  /** Makes each column unknown in turn, in all rows, and sees how some rows' log-odds change. */
  private static List<List<Influence>> influences(
      Rows rows, int[] watched, Supplier<double[]> logOdds) {
    double[] known = logOdds.get();
    List<List<Influence>> influences =
        Stream.<List<Influence>>generate(ArrayList::new).limit(watched.length).toList();
    float[] values = new float[rows.size()];
    for (int column = 0; column < rows.columns(); column++) {
      for (int row = 0; row < values.length; row++) {
        values[row] = rows.get(row, column);
        rows.set(row, column, Float.NaN);
      }
      double[] unknown = logOdds.get();
      for (int row = 0; row < values.length; row++) {
        rows.set(row, column, values[row]);
      }
      for (int i = 0; i < watched.length; i++) {
        double effect = known[i] - unknown[i];
        if (Math.abs(effect) >= LEAST_EFFECT) {
          influences
              .get(i)
              .add(new Influence(rows.names().get(column), values[watched[i]], effect));
        }
      }
    }
    influences.forEach(list -> list.sort(Comparator.comparingDouble(i -> -Math.abs(i.effect()))));
    return influences;
  }

  private double[] winnersLogOdds(Rows rows) {
    pipeline.stages().scorer().score(rows, scores);
    pipeline.stages().picker().pick(scores);
    return new double[] {logOdds(candidates.confidence(pipeline.winner()))};
  }

  /** Interprets each hypothesis by itself. */
  private List<Heard> list(Context context) {
    Evidence evidence = pipeline.evidence();
    List<Hypothesis> hypotheses = Snapshots.hypotheses(evidence.list());
    double[] weights =
        IntStream.range(0, Math.min(hypotheses.size(), MOST_HYPOTHESES))
            .mapToDouble(evidence::weight)
            .toArray();
    List<Heard> list = new ArrayList<>();
    Input single = new Input();
    for (int h = 0; h < weights.length; h++) {
      Hypothesis hypothesis = hypotheses.get(h);
      Buffers.fill(single, Turn.builder().nbest(List.of(hypothesis)).build());
      pipeline.run(context, single);
      list.add(
          new Heard(
              h + 1,
              hypothesis.text(),
              weights[h],
              Snapshots.frame(candidates, pipeline.winner())));
    }
    return list;
  }
}
