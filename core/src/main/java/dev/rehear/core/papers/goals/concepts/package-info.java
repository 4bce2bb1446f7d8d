/** From word hypotheses to weighted sets of concepts and values: P(C | W) P(W | O). */
@NullMarked
package dev.rehear.core.papers.goals.concepts;

import org.jspecify.annotations.NullMarked;
