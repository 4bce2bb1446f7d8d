/**
 * The ways to combine the goal network's probability with the beliefs. A row holds P_ANN and then
 * P_B1, P_B2 or both.
 */
@NullMarked
package dev.rehear.core.papers.goals.rescoring;

import org.jspecify.annotations.NullMarked;
