/**
 * Draws lists of hypotheses from word lattices.
 *
 * <pre>
 * Links + Phrasing -> LikelyLinks -> WordStates -> ArcQueue -> KeptArcs -> Links
 * Links + ConceptTransducer -> Composition -> ArcOrder -> PathSearch -> Hypotheses
 * </pre>
 *
 * {@link dev.rehear.features.lattice.LatticeRescorer} runs the first line, and {@link
 * dev.rehear.features.lattice.LatticeSearch} the second.
 */
@NullMarked
package dev.rehear.features.lattice;

import org.jspecify.annotations.NullMarked;
