package dev.rehear.training.cldr;

import static dev.rehear.training.cldr.Numerals.after;
import static dev.rehear.training.cldr.Numerals.before;
import static dev.rehear.training.cldr.Numerals.beforeLetters;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** How a language says the multiples of a power of ten that has a name, such as a thousand. */
final class Scale {
  /** Multipliers from here on are put together from smaller ones, and never listed. */
  private static final int LISTED = 100;

  private final long size;
  private final Numerals multipliers;
  private final Set<String> following = new TreeSet<>();
  private final Set<String> leading = new TreeSet<>();
  private final Map<Long, Set<String>> irregular = new TreeMap<>();

  Scale(long size, Numerals multipliers) {
    this.size = size;
    this.multipliers = multipliers;
  }

  long size() {
    return size;
  }

  /** The words that follow a multiplier: "Millionen". */
  Set<String> following() {
    return following;
  }

  /** The words that come before a multiplier, as in Swahili. */
  Set<String> leading() {
    return leading;
  }

  /** By multiplier, the phrases that cannot be taken apart: "quinientos". */
  Map<Long, Set<String>> irregular() {
    return irregular;
  }

  /** Whether what has been learned reads the phrase as this multiple. */
  boolean reads(String phrase, long multiplier) {
    Set<String> forms = multipliers.of(multiplier);
    return irregular.getOrDefault(multiplier, Set.of()).contains(phrase)
        || after(forms, phrase).filter(following::contains).isPresent()
        || before(forms, phrase).filter(leading::contains).isPresent();
  }

  /** Learns the least that lets the phrase be read as this multiple. */
  void learn(String phrase, long multiplier) {
    if (reads(phrase, multiplier)) {
      return;
    }
    Set<String> forms = multipliers.of(multiplier);
    Optional<String> name = after(forms, phrase);
    Optional<String> leadingName = before(forms, phrase);
    Optional<String> newForm = before(following, phrase);
    if (name.isPresent()) {
      following.add(name.get());
    } else if (leadingName.isPresent()) {
      leading.add(leadingName.get());
    } else if (multiplier >= 10
        && beforeLetters(following, phrase).filter(forms::contains).isPresent()) {
      multipliers.noteCompound();
    } else if (multiplier > 1 && multiplier < LISTED && newForm.isPresent()) {
      // "Quatre-vingt mille" has a form of 80 that never stands alone.
      forms.add(newForm.get());
    } else if (multiplier < LISTED) {
      irregular.computeIfAbsent(multiplier, any -> new TreeSet<>()).add(phrase);
    }
  }
}
