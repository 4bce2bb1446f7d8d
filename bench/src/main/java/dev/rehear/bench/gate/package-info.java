/**
 * The latency gate, which fails a build whose workloads have become slower or begun to allocate.
 */
@NullMarked
package dev.rehear.bench.gate;

import org.jspecify.annotations.NullMarked;
