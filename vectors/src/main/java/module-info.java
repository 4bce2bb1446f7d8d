/** Word vectors for training. A trained model does not need them. */
module dev.rehear.vectors {
  requires static org.jspecify;

  exports dev.rehear.vectors;
}
