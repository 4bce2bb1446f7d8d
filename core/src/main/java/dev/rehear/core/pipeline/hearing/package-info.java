/** Weighs a method's frames by how well they were heard: by their lattice, and by Δloop. */
@NullMarked
package dev.rehear.core.pipeline.hearing;

import org.jspecify.annotations.NullMarked;
