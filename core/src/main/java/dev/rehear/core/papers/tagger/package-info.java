/**
 * The semantic n-gram tagger of Wutiwiwatchai and Furui, "Belief-based nonlinear rescoring in Thai
 * speech understanding": a bigram model of words paired with tags, and its N best tag sequences.
 */
@NullMarked
package dev.rehear.core.papers.tagger;

import org.jspecify.annotations.NullMarked;
