/** The experiments behind the tables of docs/accuracy.md and docs/demo.md. */
@NullMarked
package dev.rehear.it.accuracy;

import org.jspecify.annotations.NullMarked;
