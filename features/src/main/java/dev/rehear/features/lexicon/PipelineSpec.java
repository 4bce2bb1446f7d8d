package dev.rehear.features.lexicon;

import dev.rehear.features.store.SectionReader;
import dev.rehear.features.store.SectionWriter;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.tuning.Tuning;
import java.util.List;

/**
 * A model's description of its own pipeline, from which the code builds it. The method names its
 * columns itself.
 *
 * @param sources in the order in which they run
 */
public record PipelineSpec(Tokenizer tokenizer, List<SourceKind> sources, Tuning tuning) {
  /** What training gives a new model. */
  public static final PipelineSpec CURRENT =
      new PipelineSpec(Tokenizer.CURRENT, List.of(SourceKind.values()), Tuning.CURRENT);

  static PipelineSpec read(SectionReader sections) {
    return new PipelineSpec(
        sections.read("tokenizer", in -> in.readEntry(Tokenizer.class, "tokenizer")),
        sections.read(
            "value-sources",
            in -> in.readList(i -> i.readEntry(SourceKind.class, "source of values"))),
        sections.read("tuning", Tuning::read));
  }

  void write(SectionWriter sections) {
    sections.write("tokenizer", out -> out.writeString(tokenizer.toString()));
    sections.write("value-sources", out -> out.writeEntries(sources));
    sections.write("tuning", tuning::write);
  }
}
