/** Learns, from the beginnings of the training turns, which partial results last to the end. */
@NullMarked
package dev.rehear.training.partial;

import org.jspecify.annotations.NullMarked;
