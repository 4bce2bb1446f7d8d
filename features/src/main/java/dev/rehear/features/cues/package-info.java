/** Words that change what a sentence asks for: negators, corrections, hedges and their like. */
@NullMarked
package dev.rehear.features.cues;

import org.jspecify.annotations.NullMarked;
