/**
 * The stages that follow any method's pick in a live call. Each runs only if the turn calls for it,
 * and writes candidates of its own.
 *
 * <pre>
 * candidates --TryCombiner--&gt; --RefusalFilter--&gt; --PartialForecast--&gt; candidates
 * </pre>
 */
@NullMarked
package dev.rehear.core.pipeline.live;

import org.jspecify.annotations.NullMarked;
