package dev.rehear.formats.corpora;

import dev.rehear.Domain;
import dev.rehear.Turn;
import java.util.List;
import java.util.Map;

/**
 * What an importer has read.
 *
 * @param domain its types and concepts
 * @param parts its turns by part
 * @param notes what had to be left out, and why
 */
public record Corpus(Domain domain, Map<String, List<Turn>> parts, List<String> notes) {}
