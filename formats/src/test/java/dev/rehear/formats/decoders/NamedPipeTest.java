package dev.rehear.formats.decoders;

import static dev.rehear.formats.RecognizerFormat.KALDI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rehear.formats.RecognizerFormat;
import dev.rehear.formats.TrigramReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a shell's {@code <(command)} gives can be read only once. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class NamedPipeTest {
  private Path pipe;

  @BeforeEach
  void makePipe(@TempDir Path folder) throws IOException, InterruptedException {
    pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"KALDI, u-1 tea", "KALDI, u|0 1 tea|1|", "POCKETSPHINX, tea -31"})
  void aPipeAloneIsReadWhole(RecognizerFormat format, String text) throws IOException {
    send(text.replace('|', '\n'));
    assertThat(Decoded.of(format, pipe).best().text()).isEqualTo("tea");
  }

  @Test
  void aPipeAmongFilesIsRefused() throws IOException {
    Path words = Files.writeString(pipe.resolveSibling("words.txt"), "<eps> 0");
    assertThatThrownBy(() -> Decoded.of(KALDI, words, pipe))
        .hasMessageContaining("a pipe cannot be joined");
  }

  @Test
  void sentencesGiveTheirTrigrams() throws IOException {
    send("yes");
    assertThat(TrigramReader.read(pipe)).containsExactly(List.of("<s>", "yes", "</s>"));
  }

  private void send(String text) {
    new Thread(new FutureTask<>(() -> Files.writeString(pipe, text))).start();
  }
}
