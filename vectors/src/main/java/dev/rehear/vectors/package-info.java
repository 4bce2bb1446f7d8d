/** The tables of word vectors that training starts from. */
@NullMarked
package dev.rehear.vectors;

import org.jspecify.annotations.NullMarked;
