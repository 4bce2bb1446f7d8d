/** Scorers over flat arrays, each taking a whole list's rows at once. */
@NullMarked
package dev.rehear.core.engine;

import org.jspecify.annotations.NullMarked;
