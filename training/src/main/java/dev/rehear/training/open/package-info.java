/** Trains the tagger of open values, from references that are not aligned to words. */
@NullMarked
package dev.rehear.training.open;

import org.jspecify.annotations.NullMarked;
