/** Gathers what a model knows of how its language says listed values. */
@NullMarked
package dev.rehear.training.spoken;

import org.jspecify.annotations.NullMarked;
