/** The table of word vectors, and the classifier of goals that is learned on it. */
@NullMarked
package dev.rehear.training.vectors;

import org.jspecify.annotations.NullMarked;
