package dev.rehear.vectors.fitting;

import ai.onnxruntime.OrtException;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.vectors.WordClasses;
import dev.rehear.features.vectors.WordPieces;
import dev.rehear.training.vectors.Vectors;
import dev.rehear.training.vectors.WordTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.collections.api.bag.Bag;
import org.eclipse.collections.api.factory.Bags;

/**
 * Fits the English table, so that the sum of a sentence's pieces over the root of its length is
 * near what two encoders make of it. Each piece is drawn towards what they make of it alone.
 */
public final class FitTable {
  /** A word that the encoder cuts up gets its own row if the prose has it this often. */
  private static final int LEAST_COUNT = 3;

  private static final int REQUESTS = 40_000;

  /** Requests are fewer than the prose, and more like what callers say. */
  private static final float REQUEST_WEIGHT = 2;

  /** The end of a word says less of its meaning than the same letters alone would. */
  private static final float CONTINUATION_PRIOR = 0.4f;

  /** The places in the vocabulary at which a piece counts as one step rarer. */
  private static final int[] RARITY_STEPS = {150, 400, 1000, 3000, 8000, 16_000};

  /** The vocabulary's first pieces are signs and function words, which the patterns supply. */
  private static final int FUNCTION_WORDS = 300;

  /** The pieces that choose the directions which are kept. */
  private static final int COMMON_PIECES = 20_000;

  private FitTable() {}

  /** Takes WordNet's folder, that of fortunes, one for the encodings, and the file to write. */
  public static void main(String[] args) throws IOException, OrtException {
    Path wordNet = Path.of(args[0]);
    List<String> prose = Prose.read(wordNet, Path.of(args[1]));
    Bag<String> counts =
        Bags.mutable.fromStream(prose.stream().flatMap(s -> Tokenizer.CURRENT.split(s).stream()));
    List<String> pieces = pieces(counts);
    Requests requests =
        new Requests(wordNet, pieces.subList(FUNCTION_WORDS, pieces.size()), counts);
    List<String> sentences =
        Stream.concat(prose.stream(), Stream.generate(requests::next).limit(REQUESTS)).toList();
    float[][] vectors =
        joined(
            fit(Encoder.Kind.MINILM, pieces, sentences, Path.of(args[2])),
            fit(Encoder.Kind.BGE, pieces, sentences, Path.of(args[2])));
    Files.write(Path.of(args[3]), WordTable.of(pieces, vectors, classes(vectors)).toBytes());
    System.err.println(pieces.size() + " pieces from " + sentences.size() + " sentences");
  }

  private static float[][] fit(
      Encoder.Kind kind, List<String> pieces, List<String> sentences, Path folder)
      throws IOException, OrtException {
    try (Encoder encoder = new Encoder(kind)) {
      Encodings encodings = new Encodings(encoder, folder.resolve(kind + ".bin"));
      return ridge(WordPieces.of(pieces), sentences, encodings.centred(sentences))
          .fit(priors(pieces, encodings));
    }
  }

  /** Each piece's two vectors end to end, shortened to one. The encoders err in different ways. */
  private static float[][] joined(float[][] first, float[][] second) {
    List<float[]> both = new ArrayList<>();
    for (int piece = 0; piece < first.length; piece++) {
      float[] vector = Arrays.copyOf(first[piece], 2 * WordTable.WIDTH);
      System.arraycopy(second[piece], 0, vector, WordTable.WIDTH, WordTable.WIDTH);
      both.add(Vectors.add(new float[vector.length], (float) Math.sqrt(0.5), vector));
    }
    Projection projection = new Projection(both.subList(0, COMMON_PIECES), WordTable.WIDTH);
    return both.stream().map(projection::of).toArray(float[][]::new);
  }

  private static List<String> pieces(Bag<String> counts) throws IOException {
    return Stream.concat(
            Encoder.vocabulary(Encoder.Kind.MINILM).stream(),
            counts.selectByOccurrences(n -> n >= LEAST_COUNT).toSortedSet().stream())
        .filter(piece -> piece.matches("(##)?[a-z0-9]+|[$£€%&]"))
        .distinct()
        .toList();
  }

  private static Ridge ridge(WordPieces pieces, List<String> sentences, float[][] targets) {
    Ridge ridge = new Ridge();
    int[] found = new int[WordPieces.MOST];
    for (int i = 0; i < targets.length; i++) {
      Words words = Tokenizer.CURRENT.read(sentences.get(i));
      IntStream.Builder all = IntStream.builder();
      for (int w = 0; w < words.size(); w++) {
        Arrays.stream(found, 0, pieces.split(words, w, found)).forEach(all);
      }
      float weight = i < targets.length - REQUESTS ? 1 : REQUEST_WEIGHT;
      ridge.add(all.build().toArray(), (float) (1 / Math.sqrt(words.size())), targets[i], weight);
    }
    return ridge;
  }

  private static float[][] priors(List<String> pieces, Encodings encodings)
      throws IOException, OrtException {
    float[][] alone =
        encodings.centred(
            pieces.stream().map(p -> p.replace(WordPieces.CONTINUATION, "")).toList());
    for (int p = 0; p < alone.length; p++) {
      if (pieces.get(p).startsWith(WordPieces.CONTINUATION)) {
        alone[p] = Vectors.add(new float[WordTable.WIDTH], CONTINUATION_PRIOR, alone[p]);
      }
    }
    return alone;
  }

  private static int[] classes(float[][] vectors) {
    List<int[]> levels =
        IntStream.range(0, WordClasses.LEVELS)
            .mapToObj(level -> Clusters.of(vectors, WordClasses.clusters(level)))
            .toList();
    return IntStream.range(0, vectors.length)
        .map(
            piece ->
                WordClasses.pack(
                    levels.stream().mapToInt(clusters -> clusters[piece]).toArray(),
                    (int) Arrays.stream(RARITY_STEPS).filter(step -> piece >= step).count()))
        .toArray();
  }
}
