/** What a model knows of a domain, whatever its method: names, words, values and score scales. */
@NullMarked
package dev.rehear.features.lexicon;

import org.jspecify.annotations.NullMarked;
