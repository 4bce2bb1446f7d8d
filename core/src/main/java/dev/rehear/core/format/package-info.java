/** The model file. */
@NullMarked
package dev.rehear.core.format;

import org.jspecify.annotations.NullMarked;
