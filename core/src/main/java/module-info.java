/**
 * Turns a speech recognizer's n-best list or lattice into what the caller meant. It is faster with
 * {@code --add-modules jdk.incubator.vector}, and gives the same results without.
 */
@SuppressWarnings("module")
module dev.rehear {
  requires dev.rehear.features;
  requires static jdk.incubator.vector;
  requires static org.jspecify;

  exports dev.rehear;
  exports dev.rehear.core.engine to
      dev.rehear.training;
  exports dev.rehear.core.format to
      dev.rehear.training;
  exports dev.rehear.core.papers.goals to
      dev.rehear.training;
  exports dev.rehear.core.papers.goals.concepts to
      dev.rehear.training;
  exports dev.rehear.core.papers.goals.rescoring to
      dev.rehear.training;
  exports dev.rehear.core.papers.tagger to
      dev.rehear.training;
  exports dev.rehear.core.papers.trees to
      dev.rehear.training;
  exports dev.rehear.core.pipeline to
      dev.rehear.training;
  exports dev.rehear.core.pipeline.counts to
      dev.rehear.training;
  exports dev.rehear.core.pipeline.detectors to
      dev.rehear.training;
  exports dev.rehear.core.pipeline.doubts to
      dev.rehear.training;
  exports dev.rehear.core.pipeline.frames to
      dev.rehear.training;
  exports dev.rehear.core.pipeline.hearing to
      dev.rehear.training;
  exports dev.rehear.core.pipeline.live to
      dev.rehear.training;
}
