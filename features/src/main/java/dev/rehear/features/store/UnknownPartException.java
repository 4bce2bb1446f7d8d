package dev.rehear.features.store;

/** A whole model that names a section, a column or another part which a later version added. */
public final class UnknownPartException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Takes the kind of part, and its name. */
  public UnknownPartException(String kind, String name) {
    super("it has the " + kind + " '" + name + "', which this rehear lacks");
  }
}
