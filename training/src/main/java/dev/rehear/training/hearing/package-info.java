/** Learns what a lattice and Δloop say about a frame. */
@NullMarked
package dev.rehear.training.hearing;

import org.jspecify.annotations.NullMarked;
