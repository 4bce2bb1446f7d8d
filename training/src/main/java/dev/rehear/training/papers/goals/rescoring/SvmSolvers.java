package dev.rehear.training.papers.goals.rescoring;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import dev.rehear.core.papers.goals.rescoring.Svm;
import dev.rehear.core.papers.goals.rescoring.Svm.Kernel;
import java.util.Arrays;
import java.util.List;
import libsvm.svm;
import libsvm.svm_model;
import libsvm.svm_node;
import libsvm.svm_parameter;
import libsvm.svm_problem;

/**
 * Calls LIBLINEAR and LIBSVM, and copies their models into an {@link Svm}. Neither solver used here
 * draws random numbers. Both need samples of both classes, and take the first that they list as the
 * positive one.
 */
final class SvmSolvers {
  private static final double TOLERANCE = 1e-3;
  private static final double CACHE_MEGABYTES = 40;

  static {
    Linear.disableDebugOutput();
    svm.svm_set_print_string_function(line -> {});
  }

  private SvmSolvers() {}

  @SuppressWarnings("ArrayRecordComponent")
  record Sample(float[] row, boolean positive) {}

  /** Solves the primal problem, with a constant feature of 1 for the bias. */
  static Model solveLinear(List<Sample> samples, double cost) {
    Problem problem = new Problem();
    problem.l = samples.size();
    problem.n = samples.get(0).row().length + 1;
    problem.bias = 1;
    problem.x = samples.stream().map(sample -> features(sample.row())).toArray(Feature[][]::new);
    problem.y = targets(samples);
    return Linear.train(problem, new Parameter(SolverType.L2R_L2LOSS_SVC, cost, TOLERANCE));
  }

  static svm_model solve(List<Sample> samples, Kernel kernel, float gamma, double cost) {
    svm_problem problem = new svm_problem();
    problem.l = samples.size();
    problem.x = samples.stream().map(sample -> nodes(sample.row())).toArray(svm_node[][]::new);
    problem.y = targets(samples);
    svm_parameter parameter = new svm_parameter();
    parameter.svm_type = svm_parameter.C_SVC;
    parameter.kernel_type = kernel == Kernel.RBF ? svm_parameter.RBF : svm_parameter.POLY;
    parameter.degree = 3;
    parameter.coef0 = 1;
    parameter.gamma = gamma;
    parameter.C = cost;
    parameter.eps = TOLERANCE;
    parameter.cache_size = CACHE_MEGABYTES;
    parameter.shrinking = 1;
    return svm.svm_train(problem, parameter);
  }

  static Svm copy(Model model) {
    double[] solved = model.getFeatureWeights();
    int sign = model.getLabels()[0];
    float[] weights = new float[model.getNrFeature()];
    for (int c = 0; c < weights.length; c++) {
      weights[c] = (float) solved[c];
    }
    float bias = sign * (float) solved[weights.length];
    return new Svm(Kernel.LINEAR, 0, weights, new float[] {sign}, bias, 1, 0);
  }

  static Svm copy(svm_model model, Kernel kernel, int columns) {
    int sign = model.label[0];
    float[] vectors = new float[model.l * columns];
    float[] coefficients = new float[model.l];
    for (int v = 0; v < model.l; v++) {
      coefficients[v] = sign * (float) model.sv_coef[0][v];
      for (svm_node node : model.SV[v]) {
        vectors[v * columns + node.index - 1] = (float) node.value;
      }
    }
    float bias = -sign * (float) model.rho[0];
    return new Svm(kernel, (float) model.param.gamma, vectors, coefficients, bias, 1, 0);
  }

  static Feature[] features(float[] row) {
    Feature[] features = new Feature[row.length + 1];
    Arrays.setAll(features, c -> new FeatureNode(c + 1, c < row.length ? row[c] : 1));
    return features;
  }

  static svm_node[] nodes(float[] row) {
    svm_node[] nodes = new svm_node[row.length];
    for (int c = 0; c < row.length; c++) {
      nodes[c] = new svm_node();
      nodes[c].index = c + 1;
      nodes[c].value = row[c];
    }
    return nodes;
  }

  private static double[] targets(List<Sample> samples) {
    return samples.stream().mapToDouble(sample -> sample.positive() ? 1 : -1).toArray();
  }
}
