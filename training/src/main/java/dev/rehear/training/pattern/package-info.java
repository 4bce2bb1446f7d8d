/** Compiles the regular expressions of a domain's codes. */
@NullMarked
package dev.rehear.training.pattern;

import org.jspecify.annotations.NullMarked;
