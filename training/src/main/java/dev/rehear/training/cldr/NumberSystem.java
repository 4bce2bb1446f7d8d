package dev.rehear.training.cldr;

import static dev.rehear.training.cldr.Numerals.after;
import static dev.rehear.training.cldr.Numerals.before;
import static dev.rehear.training.cldr.Numerals.beforeLetters;

import com.ibm.icu.text.RuleBasedNumberFormat;
import dev.rehear.training.cldr.Phrasing.Around;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;

/**
 * How a language puts its numbers together, worked out from samples that ICU spells: which powers
 * of ten have names, and which words link one part to the next. All genders and cases are pooled,
 * since callers and recognizers mix them.
 */
final class NumberSystem {
  private static final long LARGEST_SCALE = 1_000_000_000_000L;

  /** Beside those below 100, enough to meet every plural form. */
  private static final List<Long> LARGE_MULTIPLIERS = List.of(100L, 101L, 102L, 200L, 1000L);

  /** Enough to meet every link, and every elision before a vowel. */
  private static final List<Long> REMAINDERS =
      List.of(1L, 2L, 8L, 10L, 11L, 20L, 21L, 80L, 100L, 101L, 200L, 800L, 1000L, 2000L, 10_000L);

  private final Numerals cardinals;
  private final Numerals ordinals;
  private final List<Scale> scales = new ArrayList<>();
  private final List<Scale> ordinalScales = new ArrayList<>();
  private final Set<String> links = new TreeSet<>();
  private final Set<Around> ordinalAffixes = new LinkedHashSet<>();

  NumberSystem(Phrasing phrasing) {
    var format = new RuleBasedNumberFormat(phrasing.locale(), RuleBasedNumberFormat.SPELLOUT);
    cardinals = new Numerals(phrasing, format, false);
    ordinals = new Numerals(phrasing, format, true);
    findScales();
    for (int i = 0; i < scales.size(); i++) {
      Scale scale = scales.get(i);
      learn(cardinals, scale, scale, multiplierLimit(i));
    }
    List<Boolean> affixed = ordinals.ruleSets().stream().map(this::learnAffixes).toList();
    for (Scale cardinal : scales.subList(0, 2)) {
      Scale scale = new Scale(cardinal.size(), cardinals);
      ordinalScales.add(scale);
      if (affixed.contains(false)) {
        learn(ordinals, scale, cardinal, 10);
      }
    }
  }

  Numerals cardinals() {
    return cardinals;
  }

  Numerals ordinals() {
    return ordinals;
  }

  /** From a hundred and a thousand upwards. */
  List<Scale> scales() {
    return scales;
  }

  /** The hundredth and the thousandth. */
  List<Scale> ordinalScales() {
    return ordinalScales;
  }

  /** What may stand between a multiple and the rest: "og", "零". */
  Set<String> links() {
    return links;
  }

  /** What makes any cardinal an ordinal: "第", "ที่". */
  Set<Around> ordinalAffixes() {
    return ordinalAffixes;
  }

  boolean hasCompounds() {
    return cardinals.hasCompounds() || ordinals.hasCompounds();
  }

  /** The first multiplier for which the next scale takes over. */
  long multiplierLimit(int scale) {
    return scale + 1 < scales.size()
        ? scales.get(scale + 1).size() / scales.get(scale).size()
        : Math.max(1000, LARGEST_SCALE / scales.get(scale).size());
  }

  private void findScales() {
    scales.add(new Scale(100, cardinals));
    scales.add(new Scale(1000, cardinals));
    for (long size = 10_000; size <= LARGEST_SCALE; size *= 10) {
      // If ten thousand has no name, 77,000 is said with 77.
      long last = scales.get(scales.size() - 1).size();
      long multiplier = 7 * size / last + 7;
      Set<String> phrases = cardinals.of(multiplier * last);
      if (!phrases.isEmpty() && phrases.stream().noneMatch(p -> holdsAny(p, multiplier))) {
        scales.add(new Scale(size, cardinals));
      }
    }
  }

  private boolean holdsAny(String phrase, long number) {
    String letters = phrase.replace(" ", "");
    return cardinals.of(number).stream().anyMatch(form -> letters.contains(form.replace(" ", "")));
  }

  private void learn(Numerals numerals, Scale scale, Scale cardinal, long limit) {
    // The regular multiples come first, so that the irregular ones can be told from them.
    List<Long> multipliers =
        LongStream.concat(
                LongStream.iterate(9, k -> k > 0, k -> k - 1),
                LongStream.concat(
                    LongStream.range(10, 100), LARGE_MULTIPLIERS.stream().mapToLong(k -> k)))
            .filter(k -> k < limit)
            .boxed()
            .toList();
    for (long k : multipliers) {
      List.copyOf(numerals.of(k * scale.size())).forEach(phrase -> scale.learn(phrase, k));
    }
    for (long k : multipliers.subList(0, 9)) {
      for (long rest : remainders(scale, k)) {
        for (String phrase : List.copyOf(numerals.of(k * scale.size() + rest))) {
          head(numerals, phrase, k * scale.size(), rest)
              .filter(head -> !cardinal.reads(head, k))
              .ifPresent(head -> learnHead(numerals, scale, head, k));
        }
      }
    }
  }

  private static List<Long> remainders(Scale scale, long multiplier) {
    return scale.size() == 100 && multiplier == 2
        ? LongStream.range(1, 100).boxed().toList()
        : REMAINDERS.stream().filter(rest -> rest < scale.size()).toList();
  }

  /** The words of a sum that come before those of its remainder. */
  private Optional<String> head(Numerals numerals, String phrase, long round, long rest) {
    Optional<String> head = before(numerals.of(rest), phrase);
    if (head.isEmpty()) {
      head = beforeLetters(numerals.of(rest), phrase);
      head.ifPresent(any -> numerals.noteCompound());
    }
    if (head.isEmpty() && rest < 100) {
      // "Cent unième" has a form of "first" that never stands alone.
      after(cardinals.of(round), phrase)
          .or(
              () ->
                  after(
                      cardinals.of(round + 2).stream()
                          .flatMap(two -> before(cardinals.of(2), two).stream())
                          .toList(),
                      phrase))
          .map(form -> after(links, form).orElse(form))
          .ifPresent(numerals.of(rest)::add);
    }
    return head;
  }

  private void learnHead(Numerals numerals, Scale scale, String head, long multiplier) {
    long round = multiplier * scale.size();
    Optional<String> link =
        after(numerals.of(round), head).or(() -> after(cardinals.of(round), head));
    link.ifPresentOrElse(
        links::add, () -> scale.learn(before(links, head).orElse(head), multiplier));
  }

  /** Whether the rule set only puts the same letters around every cardinal. */
  private boolean learnAffixes(String ruleSet) {
    String sample = ordinals.of(1237, ruleSet);
    for (String cardinal : cardinals.of(1237)) {
      int at = sample.indexOf(cardinal);
      if (at < 0 || sample.equals(cardinal)) {
        continue;
      }
      String prefix = sample.substring(0, at);
      String suffix = sample.substring(at + cardinal.length());
      if (LongStream.of(101, 123, 300, 2548).allMatch(n -> isAffixed(n, ruleSet, prefix, suffix))) {
        ordinalAffixes.add(new Around(prefix.strip(), suffix.strip()));
        if (prefix.matches(".*\\S") || suffix.matches("\\S.*")) {
          ordinals.noteCompound();
        }
        return true;
      }
    }
    return false;
  }

  private boolean isAffixed(long number, String ruleSet, String prefix, String suffix) {
    String ordinal = ordinals.of(number, ruleSet);
    return cardinals.of(number).stream().anyMatch(form -> ordinal.equals(prefix + form + suffix));
  }
}
