/**
 * What a frame leaves unexplained counts against it: a negator, a correction, a word of time beside
 * a date, a second request. A frame in doubt is confirmed at most.
 */
@NullMarked
package dev.rehear.core.pipeline.doubts;

import org.jspecify.annotations.NullMarked;
