/** The table of word vectors that comes with rehear. */
@NullMarked
package dev.rehear.training.vectors;

import org.jspecify.annotations.NullMarked;
