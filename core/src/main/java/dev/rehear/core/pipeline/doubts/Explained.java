package dev.rehear.core.pipeline.doubts;

/** Knows the settings in which the user's own turns have a doubt's cue, and so explain it. */
@FunctionalInterface
public interface Explained {
  /** The arguments are those of {@link Doubt#key}. */
  boolean test(Doubt doubt, int subject, long detail);

  /** The doubt's bit, or 0 if it is explained. */
  default int unless(Doubt doubt, int subject, long detail) {
    return test(doubt, subject, detail) ? 0 : doubt.bit();
  }
}
