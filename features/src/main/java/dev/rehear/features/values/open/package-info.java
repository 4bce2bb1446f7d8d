/**
 * Finds values that no list holds, by the words around them, with a semi-Markov conditional random
 * field (Sarawagi and Cohen, "Semi-Markov Conditional Random Fields for Information Extraction").
 *
 * <pre>
 * Attributes   a hypothesis as keys: words, their runs and case, and their LetterKeys
 * Tagger       each key's weights, stored as Entries and summed from a WeightTable
 * SpanScores   the keys' weights, summed for each tag that the goal allows
 * SpanLattice  every way to mark spans in the hypothesis, weighed from its end to its start
 * SpanSearch   the likely ways
 * OpenSpans    their spans, pooled over the list and the goals
 * </pre>
 */
@NullMarked
package dev.rehear.features.values.open;

import org.jspecify.annotations.NullMarked;
