/**
 * Learns how much unexplained words matter, from the user's turns and from hard cases made of them.
 */
@NullMarked
package dev.rehear.training.doubts;

import org.jspecify.annotations.NullMarked;
