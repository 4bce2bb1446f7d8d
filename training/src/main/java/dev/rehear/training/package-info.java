/**
 * Makes models from labelled turns, and measures them.
 *
 * <pre>
 * Domain + Settings + turns --&gt; Trainer    --&gt; Model
 *             Model + turns --&gt; Evaluation --&gt; a value for each Measure, an Outcome for each turn
 * </pre>
 *
 * {@link dev.rehear.training.Unknowns} shows how turns have drifted from a model's training data,
 * and {@link dev.rehear.training.Suggestions} picks the turns to label next.
 */
@NullMarked
package dev.rehear.training;

import org.jspecify.annotations.NullMarked;
