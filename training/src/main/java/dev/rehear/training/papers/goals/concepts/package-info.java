/** Aligns references to words, and trains the tagger and all else that extracts concepts. */
@NullMarked
package dev.rehear.training.papers.goals.concepts;

import org.jspecify.annotations.NullMarked;
