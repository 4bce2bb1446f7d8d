package dev.rehear.features.lexicon;

import dev.rehear.features.store.SectionReader;
import dev.rehear.features.store.SectionWriter;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.values.spoken.OrdinaryWords;
import dev.rehear.features.values.spoken.SpokenForms;
import java.util.List;

/** What finds the values that neither a list's own phrases nor a grammar say. */
public record ValueWording(List<TypePattern> patterns, SpokenForms forms, OrdinaryWords ordinary) {
  public static final ValueWording NONE =
      new ValueWording(List.of(), SpokenForms.NONE, OrdinaryWords.NONE);

  /** Copies the patterns. */
  public ValueWording {
    patterns = List.copyOf(patterns);
  }

  static ValueWording read(SectionReader sections, Tokenizer tokenizer, int types) {
    return new ValueWording(
        sections
            .find("patterns", in -> in.readList(i -> TypePattern.read(i, types)))
            .orElse(List.of()),
        sections
            .find("spoken-forms", in -> SpokenForms.read(in, tokenizer))
            .orElse(SpokenForms.NONE),
        sections.find("ordinary-words", OrdinaryWords::read).orElse(OrdinaryWords.NONE));
  }

  void write(SectionWriter sections) {
    sections.write("patterns", out -> out.writeList(patterns, TypePattern::write));
    sections.write("spoken-forms", forms::write);
    sections.write("ordinary-words", ordinary::write);
  }
}
