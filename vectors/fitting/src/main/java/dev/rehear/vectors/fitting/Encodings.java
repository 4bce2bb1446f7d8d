package dev.rehear.vectors.fitting;

import ai.onnxruntime.OrtException;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.training.vectors.Vectors;
import dev.rehear.training.vectors.WordTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.collections.impl.utility.Iterate;

/** What the encoder made of texts. Encoding is nearly all of the tool's time, so it is saved. */
final class Encodings {
  private static final int BATCH = 32;

  private final Encoder encoder;
  private final Path file;
  private final Map<String, float[]> known = new LinkedHashMap<>();

  Encodings(Encoder encoder, Path file) throws IOException {
    this.encoder = encoder;
    this.file = file;
    ModelInput in = new ModelInput(Files.exists(file) ? Files.readAllBytes(file) : new byte[0]);
    while (!in.atEnd()) {
      known.put(in.readString(), in.readFloats());
    }
  }

  /** The texts' vectors less their mean, each of length 1. */
  float[][] centred(List<String> texts) throws IOException, OrtException {
    learn(texts.stream().distinct().filter(text -> !known.containsKey(text)).toList());
    List<float[]> vectors = texts.stream().map(known::get).toList();
    float[] mean = new float[WordTable.WIDTH];
    vectors.forEach(vector -> Vectors.add(mean, 1f / vectors.size(), vector));
    return vectors.stream()
        .map(vector -> Vectors.unit(Vectors.add(vector.clone(), -1, mean)))
        .toArray(float[][]::new);
  }

  private void learn(List<String> texts) throws IOException, OrtException {
    System.err.println("encoding " + texts.size() + " new texts");
    for (List<String> ofOneLength :
        texts.stream().collect(Collectors.groupingBy(text -> encoder.ids(text).length)).values()) {
      for (var chunk : Iterate.chunk(ofOneLength, BATCH)) {
        List<String> batch = chunk.toList();
        List<float[]> vectors = encoder.encode(batch);
        for (int i = 0; i < batch.size(); i++) {
          known.put(batch.get(i), vectors.get(i));
        }
      }
    }
    ModelOutput out = new ModelOutput();
    known.forEach(
        (text, vector) -> {
          out.writeString(text);
          out.writeFloats(vector);
        });
    Files.write(file, out.toByteArray());
  }
}
