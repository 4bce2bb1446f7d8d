/** One turn and its conversation as the host gave them, in buffers that belong to no model. */
@NullMarked
package dev.rehear.features.turn;

import org.jspecify.annotations.NullMarked;
