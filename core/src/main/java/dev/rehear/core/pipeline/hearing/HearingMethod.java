package dev.rehear.core.pipeline.hearing;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Stages;
import dev.rehear.features.store.SectionReader;
import dev.rehear.features.store.SectionWriter;

/** A method whose frames' scores are log-odds, and are weighed by a {@link HearingModel}. */
public record HearingMethod(Method plain, HearingModel hearing) implements Method {
  private static final String SECTION = "hearing";

  /** The method with its hearing, if the model has any. */
  public static Method read(SectionReader sections, Method plain) {
    return sections
        .find(SECTION, HearingModel::read)
        .<Method>map(hearing -> new HearingMethod(plain, hearing))
        .orElse(plain);
  }

  @Override
  public String kind() {
    return plain.kind();
  }

  @Override
  public void write(SectionWriter sections) {
    plain.write(sections);
    sections.write(SECTION, hearing::write);
  }

  @Override
  public Stages bind(Candidates candidates) {
    Stages stages = plain.bind(candidates);
    HearingPicker picker = new HearingPicker(candidates, stages.picker(), hearing);
    return new Stages(stages.proposer(), stages.columns(), stages.scorer(), picker);
  }
}
