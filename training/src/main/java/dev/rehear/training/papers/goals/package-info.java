/** Trains the methods of Wutiwiwatchai and Furui. */
@NullMarked
package dev.rehear.training.papers.goals;

import org.jspecify.annotations.NullMarked;
