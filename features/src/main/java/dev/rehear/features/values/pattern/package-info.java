/** Reads codes of a given pattern, written or spelled out. */
@NullMarked
package dev.rehear.features.values.pattern;

import org.jspecify.annotations.NullMarked;
