package dev.rehear.vectors.fitting;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.vectors.WordPieces;
import dev.rehear.training.vectors.Vectors;
import dev.rehear.training.vectors.WordTable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** A sentence encoder, run by ONNX Runtime. */
public final class Encoder implements AutoCloseable {
  private static final Pattern WORD_OR_SIGN = Pattern.compile("[\\p{L}\\p{N}]+|\\S");

  /** The encoders that there are. They share one vocabulary. */
  public enum Kind {
    /** all-MiniLM-L6-v2, whose vector is the mean of all the pieces'. */
    MINILM("all-minilm-l6-v2-q", Integer.MAX_VALUE),
    /** bge-small-en-v1.5, whose vector is that of the opening marker. */
    BGE("bge-small-en-v1.5-q", 1);

    private final String resource;
    private final int pooled;

    Kind(String resource, int pooled) {
      this.resource = resource;
      this.pooled = pooled;
    }
  }

  private final Kind kind;
  private final OrtEnvironment environment = OrtEnvironment.getEnvironment();
  private final OrtSession session;
  private final List<String> vocabulary;
  private final WordPieces pieces;
  private final int opening;
  private final int closing;

  /** Loads it, to run on one thread. */
  public Encoder(Kind kind) throws IOException, OrtException {
    this.kind = kind;
    vocabulary = vocabulary(kind);
    opening = vocabulary.indexOf("[CLS]");
    closing = vocabulary.indexOf("[SEP]");
    pieces = WordPieces.of(vocabulary);
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(1);
      session = environment.createSession(resource("/" + kind.resource + ".onnx"), options);
    }
  }

  /** An encoder's pieces, roughly the commonest first. */
  static List<String> vocabulary(Kind kind) throws IOException {
    Map<Integer, String> byId = new TreeMap<>();
    new ObjectMapper()
        .readTree(resource("/" + kind.resource + "-tokenizer.json"))
        .at("/model/vocab")
        .properties()
        .forEach(entry -> byId.put(entry.getValue().intValue(), entry.getKey()));
    return List.copyOf(byId.values());
  }

  /** A text as the encoder takes it: its pieces and punctuation, between two markers. */
  public long[] ids(String text) {
    LongStream.Builder ids = LongStream.builder().add(opening);
    int[] found = new int[WordPieces.MOST];
    for (String part : WORD_OR_SIGN.matcher(text).results().map(MatchResult::group).toList()) {
      Words words = Tokenizer.CURRENT.read(part);
      if (words.size() > 0) {
        Arrays.stream(found, 0, pieces.split(words, 0, found)).forEach(ids::add);
      } else if (vocabulary.contains(part)) {
        ids.add(vocabulary.indexOf(part));
      }
    }
    return ids.add(closing).build().toArray();
  }

  /** The unit vectors of texts that have the same number of {@link #ids}. */
  public List<float[]> encode(List<String> texts) throws OrtException {
    long[][] ids = texts.stream().map(this::ids).toArray(long[][]::new);
    long[][] ones = new long[ids.length][ids[0].length];
    Arrays.stream(ones).forEach(row -> Arrays.fill(row, 1));
    try (OnnxTensor input = OnnxTensor.createTensor(environment, ids);
        OnnxTensor mask = OnnxTensor.createTensor(environment, ones);
        OnnxTensor types =
            OnnxTensor.createTensor(environment, new long[ids.length][ids[0].length]);
        OrtSession.Result result =
            session.run(
                Map.of("input_ids", input, "attention_mask", mask, "token_type_ids", types))) {
      List<float[]> vectors = new ArrayList<>();
      for (float[][] sentence : (float[][][]) result.get(0).getValue()) {
        float[] sum = new float[WordTable.WIDTH];
        Arrays.stream(sentence).limit(kind.pooled).forEach(piece -> Vectors.add(sum, 1, piece));
        vectors.add(Vectors.unit(sum));
      }
      return vectors;
    }
  }

  @Override
  public void close() throws OrtException {
    session.close();
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Encoder.class.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    }
  }
}
