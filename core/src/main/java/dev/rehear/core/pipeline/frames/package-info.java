/**
 * The default method. It scores single claims, builds whole frames from the likely ones, and scores
 * those. The measures of both papers are among its columns.
 */
@NullMarked
package dev.rehear.core.pipeline.frames;

import org.jspecify.annotations.NullMarked;
