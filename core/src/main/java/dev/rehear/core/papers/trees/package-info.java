/**
 * The methods of Raymond, Béchet, De Mori, Damnati and Estève, "Automatic learning of
 * interpretation strategies for spoken dialogue systems", and their baseline.
 *
 * <p>Each hypothesis is read on its own. Its confidence measures become labels, a decision tree
 * scores those, and the first candidate above a threshold wins.
 */
@NullMarked
package dev.rehear.core.papers.trees;

import org.jspecify.annotations.NullMarked;
