/** The tool that fits the English table to a sentence encoder. */
@NullMarked
package dev.rehear.vectors.fitting;

import org.jspecify.annotations.NullMarked;
