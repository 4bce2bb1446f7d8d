/** Reads numbers, dates and the values of users' grammars from words, with stored automata. */
@NullMarked
package dev.rehear.features.values.grammar;

import org.jspecify.annotations.NullMarked;
