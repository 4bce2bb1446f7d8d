package dev.rehear.core.pipeline.doubts;

import dev.rehear.core.pipeline.Candidates;
import dev.rehear.core.pipeline.Method;
import dev.rehear.core.pipeline.Stages;
import dev.rehear.features.store.SectionReader;
import dev.rehear.features.store.SectionWriter;

/** A method whose frames are weighed against what they leave unexplained. */
public record DoubtingMethod(Method plain, DoubtModel doubts) implements Method {
  private static final String SECTION = "doubts";

  /** The method with its doubts, if the model has any. */
  public static Method read(SectionReader sections, Method plain) {
    return sections
        .find(SECTION, DoubtModel::read)
        .<Method>map(doubts -> new DoubtingMethod(plain, doubts))
        .orElse(plain);
  }

  @Override
  public String kind() {
    return plain.kind();
  }

  @Override
  public void write(SectionWriter sections) {
    plain.write(sections);
    sections.write(SECTION, doubts::write);
  }

  @Override
  public Stages bind(Candidates candidates) {
    Stages stages = plain.bind(candidates);
    DoubtPicker picker =
        new DoubtPicker(candidates, stages.picker(), doubts, new TwoRequests(candidates, plain));
    return new Stages(stages.proposer(), stages.columns(), stages.scorer(), picker);
  }
}
