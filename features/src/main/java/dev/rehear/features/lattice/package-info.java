/**
 * Draws lists of hypotheses from word lattices.
 *
 * <pre>
 * Links + ConceptTransducer -> Composition -> ArcOrder -> PathSearch -> Hypotheses
 * </pre>
 *
 * {@link dev.rehear.features.lattice.LatticeSearch} runs these steps.
 */
@NullMarked
package dev.rehear.features.lattice;

import org.jspecify.annotations.NullMarked;
