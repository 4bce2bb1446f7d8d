/** The words and pairs of words of a whole list, as the inputs of linear models. */
@NullMarked
package dev.rehear.features.ngrams;

import org.jspecify.annotations.NullMarked;
