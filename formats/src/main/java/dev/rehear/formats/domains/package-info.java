/** The types of a domain file, with the lists and grammars that they name. */
@NullMarked
package dev.rehear.formats.domains;

import org.jspecify.annotations.NullMarked;
