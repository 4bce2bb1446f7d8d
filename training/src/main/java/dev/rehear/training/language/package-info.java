/** What training knows of each language: one folder of data, named for the language's code. */
@NullMarked
package dev.rehear.training.language;

import org.jspecify.annotations.NullMarked;
