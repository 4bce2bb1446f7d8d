package dev.rehear.formats.decoders;

import static dev.rehear.formats.RecognizerFormat.KALDI;
import static dev.rehear.formats.decoders.Decoded.sample;
import static dev.rehear.formats.decoders.Decoded.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.rehear.Hypothesis;
import dev.rehear.formats.RecognizerOptions;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KaldiTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 1})
  void theSampleWithTwoFinalStates(double scale) throws IOException {
    RecognizerOptions options = RecognizerOptions.defaults().withAcousticScale(scale).withPaths(99);
    Decoded read = Decoded.of(KALDI.open(sample("kaldi-lattice/theanolm-lattice.lat"), options));
    assertThat(read.ids()).containsExactly("utterance 123");
    assertThat(read.wordStrings(0)).isEqualTo(12);
    assertThat(read.best().text()).isEqualTo("it didn't elaborate");
    assertThat(read.texts(0)).as("12 strings, of which 'a' and 'a.' make two alike").hasSize(11);
  }

  @Test
  void eachSampleInAFolderFindsItsOwnTable() throws IOException {
    Decoded read = Decoded.of(KALDI, sample("kaldi-lattice"));
    assertThat(read.errors()).isEmpty();
    assertThat(read.texts(0)).startsWith("it didn't elaborate");
    assertThat(read.texts(1)).hasSize(2).startsWith("the dog is the man's best friend");
    Hypothesis best = read.turns().get(1).nbest().get(0);
    assertThat(Math.exp(best.score())).isCloseTo(0.8, within(1e-9));
    assertThat(best.words().get(1).start()).isEqualTo(0.04);
    assertThat(best.words().get(1).end()).isEqualTo(0.08);
  }

  @Test
  void anArchiveMayHoldEmptyFaultyAndPlainLattices() throws IOException {
    Decoded read =
        Decoded.of(
            KALDI,
            """
            empty

            finals
            4 1 tea 1,10,3_3
            4 2 tee 0,10,3_3
            4 3 tie Infinity,Infinity,
            1
            2 5,0,
            3

            cycle
            0 1 tea
            1 0 tea
            1

            ids
            0 1 42
            1

            plain
            0 1 7 yes 2,30
            1 2 7 <eps>
            2 1,0
            """);
    assertThat(read.ids()).containsExactly("empty", "finals", "plain");
    assertThat(read.texts(0)).isEmpty();
    assertThat(read.turns().get(1).nbest()).map(Hypothesis::score).containsExactly(-2.0, -6.0);
    assertThat(read.texts(2)).containsExactly("yes");
    assertThat(read.errors())
        .containsExactly(
            "in:11: the lattice has a cycle",
            "in:17: the words are ids; give Kaldi's words.txt too");
  }

  @Test
  void listsAreJoinedByKeyAndOrderedByRank() throws IOException {
    write(folder, "text", "u-7-1 1 2\nu-7-10\nu-7-2 2\nv-1 1\n");
    write(folder, "lm_cost", "u-7-1 9\nu-7-10 1\nu-7-2 -3\nv-1 0\n");
    write(folder, "ac_cost", "u-7-2 300.0\nu-7-1 100.0\nu-7-10 400.0\n");
    write(folder, "words.txt", "<eps> 0\ngreen 1\ntea 2\n");

    Decoded read = Decoded.of(KALDI, folder);

    assertThat(read.ids()).containsExactly("u-7");
    assertThat(read.texts(0)).containsExactly("green tea", "tea", "");
    assertThat(read.turns().get(0).nbest())
        .map(Hypothesis::score)
        .containsExactly(-19.0, -27.0, -41.0);
    assertThat(read.errors()).singleElement().asString().endsWith("has no line for 'v-1'");
  }

  @Test
  void keysWithoutAFirstRankAreWholeUtterances() throws IOException {
    Decoded read = Decoded.of(KALDI, "19-198-0001 yes\n19-198-0002 no\ncall-17 tea\n");
    assertThat(read.ids()).containsExactly("19-198-0001", "19-198-0002", "call-17");
    assertThat(read.turns().get(0).nbest().get(0).score()).isNaN();
  }

  @Test
  void costsOfUnknownKindOrOfOneKindAreRefused() throws IOException {
    Path text = write(folder, "text", "u-1 tea\n");
    Path first = write(folder, "first", "u-1 9.5\n");
    Path graph = write(folder, "nbest.lm", "u-1 2.5\n");
    assertThatThrownBy(() -> Decoded.of(KALDI, text, first)).hasMessageContaining("which kind");
    assertThatThrownBy(() -> Decoded.of(KALDI, text, graph)).hasMessageContaining("three files");

    RecognizerOptions named = RecognizerOptions.defaults().withCosts(first, graph);
    assertThat(Decoded.of(KALDI.open(text, named)).best().score()).isEqualTo(-9.75);
  }
}
