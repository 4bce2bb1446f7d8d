/** The constants that decide results, which every model carries with it. */
@NullMarked
package dev.rehear.features.tuning;

import org.jspecify.annotations.NullMarked;
