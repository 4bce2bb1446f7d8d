/** Trains the methods of Raymond and others, each stage on held-out folds. */
@NullMarked
package dev.rehear.training.papers.trees;

import org.jspecify.annotations.NullMarked;
