package dev.rehear.bench.peers;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.OrtSession.SessionOptions;
import dev.rehear.core.engine.Forest;
import dev.rehear.core.engine.Mlp;
import dev.rehear.core.engine.Rows;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** ONNX Runtime with every graph optimisation on, over tensors that are made once and off-heap. */
public final class OnnxScorer implements ListScorer {
  private final OrtSession session;
  private final List<Call> calls = new ArrayList<>();

  private record Call(
      Map<String, OnnxTensor> input, Map<String, OnnxTensor> output, FloatBuffer logits) {}

  private OnnxScorer(byte[] model, List<Rows> lists) throws OrtException {
    OrtEnvironment environment = OrtEnvironment.getEnvironment();
    try (SessionOptions options = new SessionOptions()) {
      options.setIntraOpNumThreads(1);
      options.setOptimizationLevel(SessionOptions.OptLevel.ALL_OPT);
      options.setMemoryPatternOptimization(false); // costs more than it saves on so small a graph
      session = environment.createSession(model, options);
    }
    for (Rows rows : lists) {
      FloatBuffer cells = offHeap(Dense.cells(rows));
      FloatBuffer logits = offHeap(new float[rows.size()]);
      var input = OnnxTensor.createTensor(environment, cells, shape(rows, rows.columns()));
      var output = OnnxTensor.createTensor(environment, logits, shape(rows, 1));
      calls.add(
          new Call(Map.of(OnnxModels.INPUT, input), Map.of(OnnxModels.OUTPUT, output), logits));
    }
  }

  /** Runs a network of one output, on rows that are all known and within its training's range. */
  public static OnnxScorer of(Mlp mlp, List<Rows> lists) throws OrtException {
    return new OnnxScorer(OnnxModels.of(mlp, lists.get(0).columns()), lists);
  }

  /** Runs a forest as a tree ensemble. */
  public static OnnxScorer of(Forest forest, List<Rows> lists) throws OrtException {
    return new OnnxScorer(OnnxModels.of(forest, lists.get(0).columns()), lists);
  }

  @Override
  public void score(int list, float[] scores) throws OrtException {
    Call call = calls.get(list);
    session.run(call.input, call.output).close();
    call.logits.get(0, scores, 0, call.logits.capacity());
  }

  private static long[] shape(Rows rows, int columns) {
    return new long[] {rows.size(), columns};
  }

  private static FloatBuffer offHeap(float[] values) {
    return ByteBuffer.allocateDirect(values.length * Float.BYTES)
        .order(ByteOrder.nativeOrder())
        .asFloatBuffer()
        .put(0, values);
  }
}
