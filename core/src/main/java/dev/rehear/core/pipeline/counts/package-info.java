/** What training counted: of goals, of frames' shapes, and of values. */
@NullMarked
package dev.rehear.core.pipeline.counts;

import org.jspecify.annotations.NullMarked;
