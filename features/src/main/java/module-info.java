/** The buffers, matchers and measures under rehear's API. Nothing here is for hosts. */
@SuppressWarnings({"module", "requires-automatic"})
module dev.rehear.features {
  // Only for compiling: the jar holds its own copy.
  requires static it.unimi.dsi.fastutil.core;
  requires static org.jspecify;

  exports dev.rehear.features.cues to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.evidence to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.lattice to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.lexicon to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.measures to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.ngrams to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.store to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.text to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.tuning to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.turn to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.values to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.values.grammar to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.values.open to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.values.near to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.values.pattern to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.values.spoken to
      dev.rehear,
      dev.rehear.training;
  exports dev.rehear.features.vectors to
      dev.rehear,
      dev.rehear.training;
}
