package dev.rehear.training.grammar;

import com.ibm.icu.text.CurrencyDisplayNames;
import com.ibm.icu.text.CurrencyMetaInfo;
import com.ibm.icu.text.CurrencyMetaInfo.CurrencyFilter;
import com.ibm.icu.util.ULocale;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.training.language.Language;
import dev.rehear.training.language.Sections;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Writes the rules that name every ISO currency, from CLDR's data, for a language in which the unit
 * ends the name, as "dinars" ends "Kuwaiti dinars". Each rule leaves a currency on the stack.
 */
final class CurrencyRules {
  private static final Map<Locale, String> WRITTEN = new ConcurrentHashMap<>();

  // For each rule, its phrases and the currencies that each may mean.
  private final SortedMap<String, SortedSet<String>> names = new TreeMap<>();
  private final SortedMap<String, SortedSet<String>> codes = new TreeMap<>();
  private final SortedMap<String, SortedSet<String>> signs = new TreeMap<>();
  private final SortedMap<String, SortedSet<String>> everyday = new TreeMap<>();

  private final Set<String> current = new HashSet<>();
  private final CurrencyDisplayNames cldr;
  private final Set<String> everydayWords;

  /** The locale's own currency, and then those that are most often meant. */
  private final List<String> preferred = new ArrayList<>();

  private CurrencyRules(Locale locale) {
    Sections file = Language.of(locale).sections("currencies.txt");
    cldr = CurrencyDisplayNames.getInstance(new ULocale(locale.getLanguage()));
    everydayWords = Set.copyOf(file.words("everyday words"));
    Tags.currencyOf(locale).ifPresent(preferred::add);
    preferred.addAll(file.words("likeliest"));
  }

  static String jsgf(Locale locale) {
    return WRITTEN.computeIfAbsent(locale, any -> new CurrencyRules(locale).write());
  }

  private String write() {
    CurrencyMetaInfo history = CurrencyMetaInfo.getInstance();
    // By its end date, and not by the clock, so that a model is the same whenever it is trained.
    history.currencyInfo(CurrencyFilter.onTender()).stream()
        .filter(use -> use.to == Long.MAX_VALUE)
        .forEach(use -> current.add(use.code));
    history.currencies(CurrencyFilter.onTender()).forEach(this::addNames);
    current.forEach(this::addCodeAndSigns);
    return rule("currency_name", names)
        + rule("currency_code", codes)
        + rule("currency_sign", signs)
        + rule("everyday_currency", everyday);
  }

  /** People leave a name's first words off: "Korean won", "won". */
  private void addNames(String code) {
    String one = cldr.getPluralName(code, "one");
    if (one.contains("(") || one.equals(code)) {
      return;
    }
    for (String name : List.of(one, one + "s", cldr.getPluralName(code, "other"))) {
      List<String> words = Tokenizer.CURRENT.split(name);
      for (int first = 0; first < words.size(); first++) {
        add(names, String.join(" ", words.subList(first, words.size())), code);
      }
    }
  }

  private void addCodeAndSigns(String code) {
    add(codes, code.toLowerCase(Locale.ROOT), code);
    // The usual symbol is unique, as "A$" is. The narrow one may be shared, so people write "AU$".
    String usual = cldr.getSymbol(code);
    if (usual.matches("\\w*\\p{Sc}")) {
      addSign(usual, code);
    }
    String narrow = cldr.getNarrowSymbol(code);
    if (narrow.matches("\\p{Sc}")) {
      addSign(narrow, code);
      addSign(code.substring(0, 2) + narrow, code);
    }
  }

  private void addSign(String sign, String code) {
    add(signs, String.join(" ", Tokenizer.CURRENT.split(sign)), code);
  }

  private void add(SortedMap<String, SortedSet<String>> rule, String phrase, String code) {
    (everydayWords.contains(phrase) ? everyday : rule)
        .computeIfAbsent(phrase, any -> new TreeSet<>())
        .add(code);
  }

  private String rule(String name, SortedMap<String, SortedSet<String>> phrases) {
    StringJoiner rule = new StringJoiner("\n  | ", "<" + name + "> = ", ";\n");
    rule.add("<VOID>");
    phrases.forEach(
        (phrase, meant) -> {
          // Letters name a sign's country only if they touch it: "a $5" is not "A$5".
          String attached = phrase.matches(".+ \\p{Sc}") ? "attached " : "";
          rule.add('"' + phrase + "\" {:" + attached + choose(meant) + "}");
        });
    return rule.toString();
  }

  /** A currency of the past is meant only where no present one can be. */
  private String choose(SortedSet<String> all) {
    List<String> present = all.stream().filter(current::contains).toList();
    List<String> meant = present.isEmpty() ? List.copyOf(all) : present;
    return "currency "
        + preferred.stream()
            .filter(meant::contains)
            .findFirst()
            .orElse(meant.get(0) + (meant.size() > 1 ? " doubt 1" : ""));
  }
}
