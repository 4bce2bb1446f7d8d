/** Trains and evaluates models. */
@SuppressWarnings("requires-automatic")
module dev.rehear.training {
  requires transitive dev.rehear;
  requires com.ibm.icu;
  requires dev.rehear.features;
  requires dev.rehear.vectors;
  requires it.unimi.dsi.fastutil.core;
  requires liblinear;
  requires libsvm;
  requires org.eclipse.collections.api;
  requires org.eclipse.collections.impl;
  requires static org.jspecify;

  exports dev.rehear.training;
}
