package dev.rehear.core.pipeline;

import dev.rehear.core.engine.Scorer;

/** The four parts of a method, bound to one pipeline's candidates. */
public record Stages(Proposer proposer, Columns columns, Scorer scorer, Picker picker) {}
