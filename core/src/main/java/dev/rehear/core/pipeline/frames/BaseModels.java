package dev.rehear.core.pipeline.frames;

import dev.rehear.core.pipeline.counts.Beliefs;
import dev.rehear.core.pipeline.counts.Shapes;
import dev.rehear.core.pipeline.counts.ValueRecords;
import dev.rehear.core.pipeline.detectors.Detectors;
import dev.rehear.core.pipeline.detectors.GoalClassifier;
import dev.rehear.core.pipeline.detectors.Roles;
import dev.rehear.core.pipeline.detectors.ValueConfusions;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.measures.TrigramSet;
import dev.rehear.features.store.SectionReader;
import dev.rehear.features.store.SectionWriter;
import dev.rehear.features.values.open.Tagger;
import org.jspecify.annotations.Nullable;

/** The first stage of the default method: all that is learned straight from the turns. */
public record BaseModels(
    Detectors detectors,
    Roles roles,
    ValueConfusions valueConfusions,
    ValueRecords records,
    Beliefs beliefs,
    Shapes shapes,
    TrigramSet trigrams,
    @Nullable Tagger tagger) {

  static BaseModels read(SectionReader sections, Lexicon lexicon) {
    Schema schema = lexicon.schema();
    Detectors detectors = sections.read("detectors", in -> Detectors.read(in, lexicon));
    GoalClassifier classifier =
        sections
            .find(
                "goal-classifier",
                in -> GoalClassifier.read(in, detectors.features(), schema.goals().size()))
            .orElse(null);
    return new BaseModels(
        detectors.with(classifier),
        sections.read("roles", Roles::read),
        sections.read(
            "value-confusions",
            in -> ValueConfusions.read(in, schema.types().size(), detectors.features().size())),
        sections.read("value-records", ValueRecords::read),
        sections.read("beliefs", in -> Beliefs.read(in, schema.goals().size())),
        sections.read("shapes", Shapes::read),
        sections.read("trigrams", TrigramSet::read),
        sections.find("open-values", in -> Tagger.read(in, schema)).orElse(null));
  }

  void write(SectionWriter sections) {
    sections.write("detectors", detectors::write);
    GoalClassifier classifier = detectors.classifier();
    if (classifier != null) {
      sections.write("goal-classifier", classifier::write);
    }
    sections.write("roles", roles::write);
    sections.write("value-confusions", valueConfusions::write);
    sections.write("value-records", records::write);
    sections.write("beliefs", beliefs::write);
    sections.write("shapes", shapes::write);
    sections.write("trigrams", trigrams::write);
    if (tagger != null) {
      sections.write("open-values", tagger::write);
    }
  }
}
