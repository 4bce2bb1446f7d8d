package dev.rehear.formats;

import dev.rehear.formats.decoders.DecoderOptions;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What some recognizers' files do not say themselves. A format ignores the options that are not its
 * own. Null and NaN mean not given.
 *
 * @param acousticScale the weight of acoustic scores against the language model's
 * @param words Kaldi's {@code words.txt}, which names integer word ids
 * @param lmCosts the language-model costs of a Kaldi n-best list
 * @param acousticCosts the acoustic costs of a Kaldi n-best list
 * @param phones PocketSphinx's {@code -allphone} segmentation of the same utterances
 * @param frameSeconds the length of a frame
 * @param paths how many of a lattice's best paths make its list
 * @param partial whether a stream's interim results are passed on as partial turns
 */
public record RecognizerOptions(
    double acousticScale,
    @Nullable Path words,
    @Nullable Path lmCosts,
    @Nullable Path acousticCosts,
    @Nullable Path phones,
    double frameSeconds,
    int paths,
    boolean partial) {

  /** Checks the numbers. */
  public RecognizerOptions {
    if (acousticScale < 0 || Double.isInfinite(acousticScale)) {
      throw new IllegalArgumentException("the acoustic scale must be 0 or more");
    }
    if (!(frameSeconds > 0 && frameSeconds <= 1)) {
      throw new IllegalArgumentException("a frame must last more than 0 and at most 1 second");
    }
    if (paths < 1 || paths > 10_000) {
      throw new IllegalArgumentException("the number of paths must be from 1 to 10000");
    }
  }

  /** Options for final results only. */
  public RecognizerOptions(
      double acousticScale,
      @Nullable Path words,
      @Nullable Path lmCosts,
      @Nullable Path acousticCosts,
      @Nullable Path phones,
      double frameSeconds,
      int paths) {
    this(acousticScale, words, lmCosts, acousticCosts, phones, frameSeconds, paths, false);
  }

  /**
   * The format's own acoustic scale, no further files, frames of 10 ms, 10 paths, and final results
   * only.
   */
  public static RecognizerOptions defaults() {
    return new RecognizerOptions(Double.NaN, null, null, null, null, 0.01, 10, false);
  }

  /** These options with another acoustic scale. */
  public RecognizerOptions withAcousticScale(double scale) {
    return new RecognizerOptions(
        scale, words, lmCosts, acousticCosts, phones, frameSeconds, paths, partial);
  }

  /** These options with a symbol table. */
  public RecognizerOptions withWords(Path file) {
    return new RecognizerOptions(
        acousticScale, file, lmCosts, acousticCosts, phones, frameSeconds, paths, partial);
  }

  /** These options with the two cost files of a Kaldi n-best list. */
  public RecognizerOptions withCosts(Path lm, Path acoustic) {
    return new RecognizerOptions(
        acousticScale, words, lm, acoustic, phones, frameSeconds, paths, partial);
  }

  /** These options with a phone-loop decoding. */
  public RecognizerOptions withPhones(Path file) {
    return new RecognizerOptions(
        acousticScale, words, lmCosts, acousticCosts, file, frameSeconds, paths, partial);
  }

  /** These options with another frame length. */
  public RecognizerOptions withFrameSeconds(double seconds) {
    return new RecognizerOptions(
        acousticScale, words, lmCosts, acousticCosts, phones, seconds, paths, partial);
  }

  /** These options with another number of paths. */
  public RecognizerOptions withPaths(int count) {
    return new RecognizerOptions(
        acousticScale, words, lmCosts, acousticCosts, phones, frameSeconds, count, partial);
  }

  /** These options with or without interim results. */
  public RecognizerOptions withPartial(boolean passedOn) {
    return new RecognizerOptions(
        acousticScale, words, lmCosts, acousticCosts, phones, frameSeconds, paths, passedOn);
  }

  DecoderOptions forDecoders() {
    return new DecoderOptions(
        acousticScale, words, lmCosts, acousticCosts, phones, frameSeconds, paths);
  }
}
