package dev.rehear.it.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rehear.Model;
import dev.rehear.ModelFormatException;
import dev.rehear.ModelFormatException.Kind;
import dev.rehear.Turn;
import dev.rehear.ValueList;
import dev.rehear.it.ProcessRunner;
import dev.rehear.it.Project;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.zip.CRC32C;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ModelFileTest {
  private static final int MAGIC = 8;
  private static final int HEADER = 24;

  private final Model small = Languages.FRENCH.train("top");
  private final byte[] file = Desk.bytes(small);

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource(Serving.EVERY_METHOD)
  void aSavedModelGivesTheSameResults(Model trained) throws IOException {
    Model model =
        trained
            .withValues(ValueList.of("city", List.of("São Paulo")))
            .withPolicy(trained.policy().withAcceptForGoal("cancel", 1));
    model.save(folder.resolve("m"));
    Model loaded = Model.load(folder.resolve("m"));

    List<Turn> turns = Serving.mixedTurns(100, 4);
    assertThat(Serving.replay(loaded, turns)).isEqualTo(Serving.replay(model, turns));
    assertThat(loaded.policy()).isEqualTo(model.policy());
    assertThat(folder.resolve("m")).hasBinaryContent(Desk.bytes(loaded));
    assertThat(folder.resolve("m")).hasSize(model.sizeInBytes());
  }

  @Test
  void aModelNamesTheVersionThatTrainedIt() {
    assertThat(small.provenance()).containsEntry("rehear", System.getProperty("rehear.version"));
  }

  @Test
  void everyChangeAndCutAtEitherEndIsRefused() throws IOException {
    for (int at = 0; at <= HEADER; at++) {
      for (int flip = 1; flip < 256; flip++) {
        assertChangeAndCutAreRefused(at, flip);
      }
      assertChangeAndCutAreRefused(file.length - 1 - at, 1);
    }
  }

  @Property(seed = "1", tries = 2000)
  void anyChangeOfOneByteAndAnyCutIsRefused(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    assertChangeAndCutAreRefused(random.nextInt(file.length), 1 + random.nextInt(255));
  }

  @Test
  @Tag("slow")
  void aChangeAndACutAtEveryPlaceAreRefused() throws IOException {
    for (int at = 0; at < file.length; at++) {
      assertChangeAndCutAreRefused(at, 1 + at % 255);
    }
  }

  @Test
  void bytesAfterTheEndAreRefused() throws IOException {
    assertThat(refusal(Arrays.copyOf(file, file.length + 1), file.length + 1))
        .isEqualTo(Kind.DAMAGED);
  }

  @Test
  void aLaterFormatIsTooNew() throws IOException {
    assertThat(refusal(withHeaderField(MAGIC, 3), file.length)).isEqualTo(Kind.TOO_NEW);
  }

  @Test
  void aHugeLengthIsNotBelieved() throws IOException {
    assertThat(refusal(withHeaderField(MAGIC + 4, Integer.MAX_VALUE), file.length))
        .isEqualTo(Kind.CUT_SHORT);
  }

  @Test
  void anotherKindOfFileIsNamedInItsMessage() throws IOException {
    Path yaml = Files.write(folder.resolve("domain.yaml"), "types: {}".getBytes(UTF_8));
    assertThatThrownBy(() -> Model.load(yaml))
        .hasMessageContaining("domain.yaml is not a rehear model");
  }

  @Test
  void aReaderSeesTheOldModelOrTheNewAndNeverAPart() throws Exception {
    Path path = folder.resolve("m");
    Model other = Desk.model();
    List<byte[]> whole = List.of(file, Desk.bytes(other));
    small.save(path);
    CompletableFuture<Void> saves = new CompletableFuture<>();
    new Thread(() -> saveInTurn(path, List.of(other, small), saves)).start();
    do {
      byte[] seen = Files.readAllBytes(path);
      assertThat(whole.stream().anyMatch(bytes -> Arrays.equals(bytes, seen))).isTrue();
    } while (!saves.isDone());
    saves.get();
    assertThat(folder.toFile().list()).containsExactly("m");
  }

  /** A limit on the size of files makes a write fail halfway, as a full disk does. */
  @Test
  void aFailedWriteLeavesTheOldFileWhole() throws IOException {
    assumeTrue(ProcessRunner.has("prlimit"), "prlimit is not installed");
    small.save(folder.resolve("old"));
    Desk.model().save(folder.resolve("new"));
    String classes = System.getProperty("java.class.path");
    String main = ModelFileTest.class.getName();

    assertThatThrownBy(
            () ->
                new ProcessRunner(folder)
                    .run(
                        "prlimit --fsize=8192",
                        Project.JAVA,
                        "-XX:-UsePerfData",
                        "-cp",
                        classes,
                        main))
        .hasMessageContaining("AtomicFile.write");
    assertThat(folder.resolve("old")).hasBinaryContent(file);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("old", "new");
  }

  public static void main(String[] arguments) throws IOException {
    Model.load(Path.of("new")).save(Path.of("old"));
  }

  @Test
  void savingKeepsALinkAndThePermissions() throws IOException {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Path real = Files.writeString(folder.resolve("real"), "old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), real);

    small.save(link);

    assertThat(link).isSymbolicLink();
    assertThat(real).hasBinaryContent(file);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-------");
  }

  private static void saveInTurn(Path path, List<Model> models, CompletableFuture<Void> done) {
    try {
      for (int i = 0; i < 30; i++) {
        models.get(i % models.size()).save(path);
      }
      done.complete(null);
    } catch (IOException | RuntimeException e) {
      done.completeExceptionally(e);
    }
  }

  private void assertChangeAndCutAreRefused(int at, int flip) throws IOException {
    assertThat(refusal(file, at)).isEqualTo(Kind.CUT_SHORT);
    file[at] ^= (byte) flip;
    assertThat(refusal(file, file.length)).isEqualTo(at < MAGIC ? Kind.NOT_A_MODEL : Kind.DAMAGED);
    file[at] ^= (byte) flip;
  }

  private byte[] withHeaderField(int offset, int value) {
    ByteBuffer changed = ByteBuffer.wrap(file.clone()).order(ByteOrder.LITTLE_ENDIAN);
    CRC32C checksum = new CRC32C();
    checksum.update(changed.putInt(offset, value).array(), 0, HEADER - 4);
    return changed.putInt(HEADER - 4, (int) checksum.getValue()).array();
  }

  private static Kind refusal(byte[] bytes, int length) throws IOException {
    try {
      Model.load(new ByteArrayInputStream(bytes, 0, length));
      throw new AssertionError("the file was loaded");
    } catch (ModelFormatException e) {
      return e.kind();
    }
  }
}
