package dev.rehear.training.grammar;

/** Counts the work of compiling, so that a grammar that explodes is refused, and always alike. */
final class Budget {
  /** What a state or an arc costs, where looking at one costs 1. */
  static final int NEW_ITEM = 20;

  private long left = 12_000_000;

  /** The built-in types of a language with many cases, such as Finnish, take up to this more. */
  void allowForBuiltIns() {
    left += 48_000_000;
  }

  void spend(int work, Place place) {
    left -= work;
    if (left < 0) {
      throw exceeded(place);
    }
  }

  static GrammarException exceeded(Place place) {
    return place.error(
        "the grammar grows too large at this rule; "
            + "simplify its repeats and nested rules, or make a long list a listed type");
  }
}
