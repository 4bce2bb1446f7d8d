/** One turn in a model's own numbers: its tokens, their weights and the values among them. */
@NullMarked
package dev.rehear.features.evidence;

import org.jspecify.annotations.NullMarked;
