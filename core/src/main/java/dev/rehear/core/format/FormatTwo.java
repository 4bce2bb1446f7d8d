package dev.rehear.core.format;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.SectionReader;
import dev.rehear.features.store.UnknownPartException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads a body of named sections, which may come in any order. */
final class FormatTwo implements SectionReader {
  private final Map<String, byte[]> unread = new LinkedHashMap<>();

  private FormatTwo(ModelInput body) {
    while (!body.atEnd()) {
      ModelInput.check(
          unread.put(body.readString(), body.readBytes()) == null, "a section is repeated");
    }
  }

  /** A section that nothing reads may decide results, so it is never passed over. */
  static <T> T read(byte[] body, Function<SectionReader, T> reader) {
    FormatTwo sections = new FormatTwo(new ModelInput(body));
    T model = reader.apply(sections);
    if (!sections.unread.isEmpty()) {
      throw new UnknownPartException("section", sections.unread.keySet().iterator().next());
    }
    return model;
  }

  @Override
  public <T> Optional<T> find(String name, Function<ModelInput, T> reader) {
    byte[] bytes = unread.remove(name);
    if (bytes == null) {
      return Optional.empty();
    }
    ModelInput in = new ModelInput(bytes, 2);
    T section = reader.apply(in);
    ModelInput.check(in.atEnd(), "bytes follow the section '" + name + "'");
    return Optional.of(section);
  }
}
