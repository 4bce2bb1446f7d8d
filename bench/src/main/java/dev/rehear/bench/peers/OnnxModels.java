package dev.rehear.bench.peers;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.ByteString;
import dev.rehear.core.engine.Forest;
import dev.rehear.core.engine.Mlp;
import it.unimi.dsi.fastutil.floats.FloatList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;

/** Writes rehear's scorers as ONNX models from {@link #INPUT} to {@link #OUTPUT}. */
final class OnnxModels {
  static final String INPUT = "rows";
  static final String OUTPUT = "logits";
  private static final String ML = "ai.onnx.ml";

  private OnnxModels() {}

  /** The two layers alone: unlike rehear, the peer is not asked to bound or fill in its inputs. */
  static byte[] of(Mlp mlp, int columns) {
    int width = mlp.hidden().bias().length;
    return model(
        graph(columns)
            .addInitializer(tensor("w1", mlp.hidden().weights(), columns, width))
            .addInitializer(tensor("b1", mlp.hidden().bias(), width))
            .addInitializer(tensor("w2", mlp.output().weights(), width, 1))
            .addInitializer(tensor("b2", mlp.output().bias(), 1))
            .addNode(node("Gemm", "sums", INPUT, "w1", "b1"))
            .addNode(node("Relu", "units", "sums"))
            .addNode(node("Gemm", OUTPUT, "units", "w2", "b2")));
  }

  static byte[] of(Forest forest, int columns) {
    NodeProto.Builder ensemble = node("TreeEnsembleRegressor", OUTPUT, INPUT).setDomain(ML);
    attribute(ensemble, "n_targets", AttributeType.INT).setI(1);
    var trees = attribute(ensemble, "nodes_treeids", AttributeType.INTS);
    var nodes = attribute(ensemble, "nodes_nodeids", AttributeType.INTS);
    var features = attribute(ensemble, "nodes_featureids", AttributeType.INTS);
    var thresholds = attribute(ensemble, "nodes_values", AttributeType.FLOATS);
    var modes = attribute(ensemble, "nodes_modes", AttributeType.STRINGS);
    var low = attribute(ensemble, "nodes_falsenodeids", AttributeType.INTS);
    var high = attribute(ensemble, "nodes_truenodeids", AttributeType.INTS);
    var leafTrees = attribute(ensemble, "target_treeids", AttributeType.INTS);
    var leafNodes = attribute(ensemble, "target_nodeids", AttributeType.INTS);
    var leafTargets = attribute(ensemble, "target_ids", AttributeType.INTS);
    var leafValues = attribute(ensemble, "target_weights", AttributeType.FLOATS);
    for (int t = 0; t < forest.trees(); t++) {
      PlainTree tree = new PlainTree(forest, t);
      for (int node = 0; node < PlainTree.NODES; node++) {
        boolean leaf = PlainTree.isLeaf(node);
        trees.addInts(t);
        nodes.addInts(node);
        features.addInts(tree.column(node));
        thresholds.addFloats(tree.threshold(node));
        modes.addStrings(ByteString.copyFromUtf8(leaf ? "LEAF" : "BRANCH_GT"));
        low.addInts(leaf ? 0 : PlainTree.lowChild(node));
        high.addInts(leaf ? 0 : PlainTree.lowChild(node) + 1);
        if (leaf) {
          leafTrees.addInts(t);
          leafNodes.addInts(node);
          leafTargets.addInts(0);
          leafValues.addFloats(tree.value(node));
        }
      }
    }
    return model(graph(columns).addNode(ensemble));
  }

  private static byte[] model(GraphProto.Builder graph) {
    return ModelProto.newBuilder()
        .setIrVersion(8)
        .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(13))
        .addOpsetImport(OperatorSetIdProto.newBuilder().setDomain(ML).setVersion(3))
        .setGraph(graph)
        .build()
        .toByteArray();
  }

  private static GraphProto.Builder graph(int columns) {
    return GraphProto.newBuilder()
        .setName("scorer")
        .addInput(matrix(INPUT, columns))
        .addOutput(matrix(OUTPUT, 1));
  }

  private static ValueInfoProto.Builder matrix(String name, int columns) {
    TensorShapeProto.Builder shape = TensorShapeProto.newBuilder();
    shape.addDimBuilder().setDimParam("count");
    shape.addDimBuilder().setDimValue(columns);
    ValueInfoProto.Builder matrix = ValueInfoProto.newBuilder().setName(name);
    matrix
        .getTypeBuilder()
        .getTensorTypeBuilder()
        .setElemType(TensorProto.DataType.FLOAT_VALUE)
        .setShape(shape);
    return matrix;
  }

  private static TensorProto.Builder tensor(String name, float[] values, long... shape) {
    return TensorProto.newBuilder()
        .setName(name)
        .setDataType(TensorProto.DataType.FLOAT_VALUE)
        .addAllDims(LongList.of(shape))
        .addAllFloatData(FloatList.of(values));
  }

  private static NodeProto.Builder node(String operator, String output, String... inputs) {
    return NodeProto.newBuilder()
        .setOpType(operator)
        .addOutput(output)
        .addAllInput(List.of(inputs));
  }

  private static AttributeProto.Builder attribute(
      NodeProto.Builder node, String name, AttributeType type) {
    return node.addAttributeBuilder().setName(name).setType(type);
  }
}
