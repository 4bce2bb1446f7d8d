/** The experiments behind the tables of accuracy in the manual. */
@NullMarked
package dev.rehear.it.accuracy;

import org.jspecify.annotations.NullMarked;
