/**
 * Finds listed values that were misheard, respelled or spelled out.
 *
 * <pre>
 * hypothesis -> SymbolLattice -> Shortlist (seeds shared with a NearIndex) -> Aligner -> Matches
 * </pre>
 *
 * <p>A {@link dev.rehear.features.values.near.NearMatcher} does this for one list, and a {@link
 * dev.rehear.features.values.near.JointMatcher} for several that share a hypothesis.
 *
 * <p>An index knows no language. All that is known of one, and of the recognizer, is in {@link
 * dev.rehear.features.values.near.LetterConfusions}.
 */
@NullMarked
package dev.rehear.features.values.near;

import org.jspecify.annotations.NullMarked;
