/**
 * The methods of Wutiwiwatchai and Furui, "Belief-based nonlinear rescoring in Thai speech
 * understanding": concepts are tagged, a network names the likeliest goals, and the dialogue's
 * beliefs rescore them.
 */
@NullMarked
package dev.rehear.core.papers.goals;

import org.jspecify.annotations.NullMarked;
