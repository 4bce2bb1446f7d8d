package dev.rehear.it.api;

import dev.rehear.Model;
import dev.rehear.formats.Domains;
import dev.rehear.formats.TurnReader;
import dev.rehear.it.Project;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** A made-up clinic, with a model from a few typed examples a goal. */
public final class Clinic {
  public static final Path FOLDER = Project.ROOT.resolve("it/src/test/resources/clinic");
  public static final Model MODEL = train();

  private Clinic() {}

  private static Model train() {
    try {
      return new Trainer(Domains.read(FOLDER.resolve("domain.yaml")), Settings.defaults())
          .train(TurnReader.readAll(FOLDER.resolve("examples.jsonl")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
