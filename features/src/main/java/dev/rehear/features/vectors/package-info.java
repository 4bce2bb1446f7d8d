/** Words as pieces of a table of vectors and as runs of letters, so that none is wholly unknown. */
@NullMarked
package dev.rehear.features.vectors;

import org.jspecify.annotations.NullMarked;
