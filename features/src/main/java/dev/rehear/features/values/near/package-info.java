/**
 * Finds listed values that were misheard, respelled or spelled out.
 *
 * <pre>
 * hypothesis -> SymbolLattice -> Shortlist (seeds shared with a NearIndex) -> Aligner -> nearest values
 * </pre>
 *
 * <p>An index knows no language. All that is known of one, and of the recognizer, is in {@link
 * dev.rehear.features.values.near.LetterConfusions}.
 */
@NullMarked
package dev.rehear.features.values.near;

import org.jspecify.annotations.NullMarked;
