/** Trains the rescorers of the N best goals. */
@NullMarked
package dev.rehear.training.papers.goals.rescoring;

import org.jspecify.annotations.NullMarked;
