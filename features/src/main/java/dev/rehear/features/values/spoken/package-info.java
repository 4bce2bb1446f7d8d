/** Finds listed values that are not said as they are written. */
@NullMarked
package dev.rehear.features.values.spoken;

import org.jspecify.annotations.NullMarked;
