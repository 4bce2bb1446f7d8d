package dev.rehear.features.lexicon;

/** The sources of values that a model can name, apart from those that its method trains. */
public enum SourceKind {
  /** The phrases of any list, said otherwise than they are written: "lamp two". */
  SPOKEN("spoken", Phase.BEFORE_DETECTION),
  /** The phrases of the domain's lists. */
  LISTED("listed", Phase.BEFORE_DETECTION),
  /** The phrases of the conversation's lists. */
  RUN_TIME("run-time", Phase.BEFORE_DETECTION),
  /** Built-in types and grammars. */
  GRAMMAR("grammar", Phase.BEFORE_DETECTION),
  /** Codes that fit a pattern. */
  PATTERN("pattern", Phase.BEFORE_DETECTION),
  /** Listed names, said by their first word alone. */
  FIRST_NAME("first-name", Phase.BEFORE_DETECTION),
  /** Listed values near words that the model does not know. */
  MISSPELT("misspelt", Phase.BEFORE_DETECTION),
  /** The confusion network's arcs. */
  NETWORK("network", Phase.BEFORE_DETECTION),
  /** Spelled and run-time values near any words of the list. */
  SPELLED("spelled", Phase.AFTER_DETECTION);

  /** When a source runs. */
  public enum Phase {
    /** On every turn. The detectors see its values as their types' placeholders. */
    BEFORE_DETECTION,
    /** Only for the types that the detectors expect, since it costs more than all the rest. */
    AFTER_DETECTION
  }

  private final String storedName;
  private final Phase phase;

  SourceKind(String storedName, Phase phase) {
    this.storedName = storedName;
    this.phase = phase;
  }

  public Phase phase() {
    return phase;
  }

  @Override
  public String toString() {
    return storedName;
  }
}
