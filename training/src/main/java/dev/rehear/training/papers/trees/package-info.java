/** Trains the methods of {@link dev.rehear.core.trees}, each stage on held-out folds. */
@NullMarked
package dev.rehear.training.papers.trees;

import org.jspecify.annotations.NullMarked;
