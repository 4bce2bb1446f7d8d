package dev.rehear.features.store;

/** Stored bytes that no writer would have made. */
public final class MalformedModelException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** How they came to be so. */
  public enum Fault {
    NOT_A_MODEL,
    CUT_SHORT,
    DAMAGED
  }

  private final Fault fault;

  /** Takes a phrase that names what is damaged. */
  public MalformedModelException(String what) {
    this(Fault.DAMAGED, what);
  }

  /** Takes a phrase that says how the fault showed. */
  public MalformedModelException(Fault fault, String what) {
    super(what);
    this.fault = fault;
  }

  public Fault fault() {
    return fault;
  }
}
