package dev.rehear.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabelWriterTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"=1+1", "+44 20", "-5", "@home", "007", "3/4", "March 3", "true", "'s morgens"})
  void guardsWhatASpreadsheetWouldRunOrRewrite(String words) throws IOException {
    assertThat(writtenAndReadBack(words)).content().contains(",\"'" + words + "\",\"'" + words);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tea for 2", "a 12\" pizza; salt, (no) oil", "x=1", "crème ข้าว"})
  void leavesOtherWordsAsTheyAre(String words) throws IOException {
    assertThat(writtenAndReadBack(words)).content().doesNotContain("'");
  }

  @Test
  void replacesNoFile() throws IOException {
    Path file = Files.writeString(folder.resolve("labels.csv"), "a day's work");
    assertThatExceptionOfType(FileAlreadyExistsException.class)
        .isThrownBy(() -> LabelWriter.create(file));
    assertThat(file).hasContent("a day's work");
  }

  private Path writtenAndReadBack(String words) throws IOException {
    Turn heard = Turn.builder().id(words).nbest(List.of(new Hypothesis(words))).build();
    Frame frame = Frame.of("order", new Concept("dish", words), new Concept("hurry"));
    Turn labelled = heard.toBuilder().prompt(frame).transcript(words).reference(frame).build();
    Path file = folder.resolve("picks.csv");
    try (LabelWriter writer = LabelWriter.create(file)) {
      writer.write(labelled, words, 14);
    }
    Labels labels = Labels.read(file);
    assertThat(labels.join(heard)).contains(labelled);
    assertThat(labels.ignoredColumns()).isEmpty();
    return file;
  }
}
