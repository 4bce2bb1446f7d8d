/**
 * Makes the built-in types of any language from the Unicode CLDR, by asking ICU to write numbers,
 * dates and amounts and noting the words that it uses.
 */
@NullMarked
package dev.rehear.training.cldr;

import org.jspecify.annotations.NullMarked;
