package dev.rehear.features.store;

import java.util.function.Consumer;

/** Writes a model's sections one after another, each as its name and its bytes. */
public final class SectionWriter {
  private final ModelOutput all = new ModelOutput();

  public void write(String name, Consumer<ModelOutput> writer) {
    ModelOutput section = new ModelOutput();
    writer.accept(section);
    all.writeString(name);
    all.writeBytes(section.toByteArray());
  }

  public byte[] toByteArray() {
    return all.toByteArray();
  }
}
