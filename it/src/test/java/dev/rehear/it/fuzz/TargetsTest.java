package dev.rehear.it.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the targets in working order between runs of the fuzzer. */
class TargetsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "model",
        "interpret",
        "turns",
        "slf",
        "kaldi",
        "pocketsphinx",
        "arpa",
        "jsgf",
        "replies",
        "files"
      })
  void takesItsSeedsAndSurvivesChangesToThem(String name) throws IOException {
    Target target = Target.named(name);
    Random random = new Random(1);
    for (byte[] seed : target.seeds()) {
      assertThat(target.use().takes(seed)).isTrue();
      for (int round = 0; round < 20; round++) {
        byte[] changed = seed.clone();
        for (int edit = 0; edit < 3; edit++) {
          changed[random.nextInt(changed.length)] = (byte) random.nextInt();
        }
        target.use().takes(changed);
      }
    }
  }
}
