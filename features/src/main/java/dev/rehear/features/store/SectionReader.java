package dev.rehear.features.store;

import java.util.Optional;
import java.util.function.Function;

/** A model's named sections, whatever the format of its file. */
public interface SectionReader {
  /**
   * Reads a section that a model may lack, in which case it behaves as it did before there was one.
   */
  <T> Optional<T> find(String name, Function<ModelInput, T> reader);

  /** Reads a section that every model has. */
  default <T> T read(String name, Function<ModelInput, T> reader) {
    return find(name, reader)
        .orElseThrow(() -> new MalformedModelException("the section '" + name + "' is missing"));
  }
}
