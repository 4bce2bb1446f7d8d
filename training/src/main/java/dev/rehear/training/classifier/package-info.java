/** Learns goals from a few examples each, on word vectors and runs of letters. */
@NullMarked
package dev.rehear.training.classifier;

import org.jspecify.annotations.NullMarked;
