/** Linear models over n-grams that say which labels a turn holds, and which goal. */
@NullMarked
package dev.rehear.core.pipeline.detectors;

import org.jspecify.annotations.NullMarked;
