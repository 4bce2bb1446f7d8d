/**
 * A model behind HTTP. {@link dev.rehear.serve.Server} is the entry point.
 *
 * <pre>
 * request --Access--&gt; Routes --BodyReader--&gt; Interpreting --InterpreterPool--&gt; answer
 * </pre>
 */
@NullMarked
package dev.rehear.serve;

import org.jspecify.annotations.NullMarked;
