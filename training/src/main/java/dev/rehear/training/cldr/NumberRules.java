package dev.rehear.training.cldr;

import static dev.rehear.training.cldr.Numerals.after;
import static dev.rehear.training.cldr.Numerals.before;

import com.ibm.icu.text.DecimalFormat;
import com.ibm.icu.text.DecimalFormatSymbols;
import com.ibm.icu.text.NumberFormat;
import com.ibm.icu.text.RuleBasedNumberFormat;
import dev.rehear.training.cldr.Phrasing.Around;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a {@link NumberSystem}, and the locale's way with figures, as rules. */
final class NumberRules {
  private final Phrasing phrasing;
  private final NumberSystem system;
  private final Numerals cardinals;
  private final Rules rules;
  private final Set<String> smallWords = new HashSet<>();

  NumberRules(Phrasing phrasing, NumberSystem system, Rules rules) {
    this.phrasing = phrasing;
    this.system = system;
    this.cardinals = system.cardinals();
    this.rules = rules;
    for (int n = 1; n < 100; n++) {
      cardinals.of(n).forEach(phrase -> smallWords.addAll(List.of(phrase.split(" ", -1))));
    }
  }

  void addAll() {
    add("zero", cardinals.of(0), "");
    addBelowHundred(cardinals, "");
    addBelowHundred(system.ordinals(), "nth_");
    system.scales().forEach(scale -> addScale(scale, ""));
    system.ordinalScales().forEach(scale -> addScale(scale, "nth_"));
    add("link", system.links(), "");
    addLargeScales();
    for (Around affixes : system.ordinalAffixes()) {
      rules.add(
          "affixed_ordinal",
          Rules.tokens(joinable(affixes.before()))
              + " <whole> "
              + Rules.tokens(joinable(affixes.after())));
    }
    addOrdinalFigures();
    addSignWords();
    addSeparators();
  }

  /** Takes "twenty one" apart where it can, so that the rules grow with the words alone. */
  private void addBelowHundred(Numerals numerals, String kind) {
    Map<String, Map<Long, Set<String>>> tables = new TreeMap<>();
    for (long n = 1; n < 100; n++) {
      long unit = n % 10;
      for (String phrase : numerals.of(n)) {
        Optional<String> first = before(numerals.of(unit), phrase);
        Optional<String> last = after(cardinals.of(unit), phrase);
        if (n < 10) {
          table(tables, "unit", n).add(phrase);
        } else if (unit > 0 && first.isPresent()) {
          table(tables, "tens_first", n - unit).add(first.get());
        } else if (unit > 0 && last.isPresent()) {
          table(tables, "tens_last", n - unit).add(last.get());
        } else {
          table(tables, "listed", n).add(phrase);
        }
      }
    }
    tables.forEach(
        (name, table) -> table.forEach((n, phrases) -> add(kind + name, phrases, n.toString())));
  }

  private static Set<String> table(Map<String, Map<Long, Set<String>>> all, String name, long n) {
    return all.computeIfAbsent(name, any -> new TreeMap<>())
        .computeIfAbsent(n, any -> new TreeSet<>());
  }

  private void addScale(Scale scale, String kind) {
    add(kind + "after_" + scale.size(), scale.following(), "");
    add(kind + "before_" + scale.size(), scale.leading(), "");
    rules.add(kind + "times_" + scale.size(), "<VOID>");
    scale
        .irregular()
        .forEach((k, phrases) -> add(kind + "times_" + scale.size(), phrases, k.toString()));
  }

  /** Chains the scales above a thousand in the way that the template does the thousands. */
  private void addLargeScales() {
    List<Scale> scales = system.scales();
    if (!scales.get(1).leading().isEmpty()) {
      rules.add("thousands", "<before_1000> <below_1000>");
    }
    for (int i = 2; i < scales.size(); i++) {
      long size = scales.get(i).size();
      long limit = system.multiplierLimit(i);
      String smaller = "<add_" + scales.get(i - 1).size() + ">";
      String multiplier =
          limit <= 10 ? "<one_to_nine>" : limit <= 1000 ? "<below_1000>" : "<NULL> {:0} " + smaller;
      rules.add(
          "add_" + size,
          ("(MULTIPLIER <after_SIZE> | <before_SIZE> LATER | <times_SIZE>"
                  + " | <after_SIZE> {:1 doubt 0.5}) {:VALUE * +} [[<link>] SMALLER] | SMALLER")
              .replace("MULTIPLIER", multiplier)
              .replace("LATER", scales.get(i).leading().isEmpty() ? "<VOID>" : multiplier)
              .replace("SIZE", Long.toString(size))
              .replace("VALUE", operand(size))
              .replace("SMALLER", smaller));
      rules.add("scale", "<after_" + size + "> {:" + operand(size) + "}");
    }
    rules.add("add_any", "<add_" + scales.get(scales.size() - 1).size() + ">");
  }

  /** A tag holds only small numbers, so a large one is a product. */
  private static String operand(long size) {
    long million = 1_000_000;
    return size <= million ? Long.toString(size) : million + " " + size / million + " *";
  }

  private void addOrdinalFigures() {
    var format = new RuleBasedNumberFormat(phrasing.locale(), RuleBasedNumberFormat.ORDINAL);
    List<Around> affixes = new ArrayList<>();
    if (Numerals.isOwn(format, phrasing.locale())) {
      for (String ruleSet : format.getRuleSetNames()) {
        for (long n = 1; n <= 100; n++) {
          phrasing.aroundNumber(format.format(n, ruleSet)).ifPresent(affixes::add);
        }
      }
    }
    rules.add("nth_prefix", affixes.stream().map(Around::before).toList(), "");
    rules.add("nth_suffix", affixes.stream().map(Around::after).toList(), "");
  }

  private void addSignWords() {
    for (String phrase : cardinals.of(-7)) {
      before(cardinals.of(7), phrase).ifPresent(minus -> add("minus", List.of(minus), ""));
    }
    // Some languages say "three point four", and others "three whole four tenths".
    for (int whole : List.of(1, 3, 7)) {
      for (int digit : List.of(1, 2, 7)) {
        addPoint(whole, digit, 10);
        addPoint(whole, digit, 100);
      }
    }
  }

  private void addPoint(int whole, int digit, int denominator) {
    for (String phrase :
        cardinals.ofFraction((whole * denominator + digit) / (double) denominator)) {
      String rest = after(cardinals.of(whole), phrase).orElse("");
      for (String form : cardinals.of(digit)) {
        int at = rest.indexOf(" " + form + " ");
        if (at > 0) {
          add("whole_part", List.of(rest.substring(0, at)), "");
          add("denominator", List.of(rest.substring(at + form.length() + 2)), "" + denominator);
        }
      }
      if (denominator == 10) {
        before(cardinals.of(digit), rest).ifPresent(point -> add("point", List.of(point), ""));
      }
    }
  }

  private void addSeparators() {
    boolean comma =
        DecimalFormatSymbols.getInstance(phrasing.locale()).getDecimalSeparator() == ',';
    rules.add("decimal_sign", comma ? "~," : "~.");
    rules.add("group_sign", comma ? "~." : "~,");
    rules.addCondition(
        "LAKHS",
        NumberFormat.getInstance(phrasing.locale()) instanceof DecimalFormat format
            && format.getSecondaryGroupingSize() == 2);
  }

  private void add(String rule, Collection<String> phrases, String tag) {
    rules.add(rule, phrases.stream().map(this::joinable).toList(), tag);
  }

  /** Marks each word as one that may be part of a compound, if the language has those. */
  private String joinable(String phrase) {
    if (!system.hasCompounds() || phrase.isEmpty()) {
      return phrase;
    }
    return Arrays.stream(phrase.split(" ", -1))
        .flatMap(this::parts)
        .map(part -> "~" + part)
        .collect(Collectors.joining(" "));
  }

  /**
   * Cuts off a prefix such as Arabic's "and". Were the whole a word of the grammar, it would never
   * be read as a compound.
   */
  private Stream<String> parts(String word) {
    return Stream.concat(
            system.links().stream(), system.ordinalAffixes().stream().map(Around::before))
        .filter(prefix -> !prefix.isEmpty() && word.startsWith(prefix))
        .filter(prefix -> smallWords.contains(word.substring(prefix.length())))
        .findFirst()
        .map(prefix -> Stream.of(prefix, word.substring(prefix.length())))
        .orElse(Stream.of(word));
  }
}
