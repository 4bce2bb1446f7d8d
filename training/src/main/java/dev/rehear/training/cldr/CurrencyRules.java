package dev.rehear.training.cldr;

import com.ibm.icu.text.CurrencyMetaInfo;
import com.ibm.icu.text.CurrencyMetaInfo.CurrencyFilter;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.Currency;
import com.ibm.icu.util.ULocale;
import dev.rehear.training.cldr.Phrasing.Source;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The names and signs of currencies in a language. */
final class CurrencyRules {
  /** Fixed, so that a model does not depend on the day of its training. */
  private static final CurrencyFilter IN_USE =
      CurrencyFilter.onDate(Instant.parse("2025-07-01T00:00:00Z").toEpochMilli()).withTender();

  /** Known everywhere by a sign or a bare noun. Of two that share one, the first has it. */
  private static final List<String> MAJOR =
      List.of("USD", "EUR", "GBP", "JPY", "CHF", "CNY", "INR", "RUB", "CAD", "AUD");

  private final Phrasing phrasing;
  private final Rules rules;
  private final Source<ULocale> source;
  private final ULocale home;

  CurrencyRules(Phrasing phrasing, Rules rules) {
    this.phrasing = phrasing;
    this.rules = rules;
    source = phrasing.source(locale -> locale);
    home = ULocale.addLikelySubtags(phrasing.locale());
  }

  boolean hasNames() {
    return !names("USD").isEmpty();
  }

  void addAll() {
    CurrencyMetaInfo currencies = CurrencyMetaInfo.getInstance();
    Set<String> familiar =
        new LinkedHashSet<>(currencies.currencies(IN_USE.withRegion(home.getCountry())));
    Set<String> local = Set.copyOf(familiar);
    familiar.addAll(MAJOR);
    Map<String, String> signs = new TreeMap<>();
    Map<String, String> names = new TreeMap<>();
    for (String code : familiar) {
      Currency currency = Currency.getInstance(code);
      signs.putIfAbsent(phrasing.phrase(code), code);
      for (int style : List.of(Currency.SYMBOL_NAME, Currency.NARROW_SYMBOL_NAME)) {
        signs.putIfAbsent(phrasing.phrase(currency.getName(phrasing.locale(), style, null)), code);
      }
      for (String name : names(code)) {
        names.putIfAbsent(phrasing.phrase(noun(name, local.contains(code))), code);
      }
    }
    for (String code : new TreeSet<>(currencies.currencies(IN_USE))) {
      names(code).forEach(name -> names.putIfAbsent(phrasing.phrase(name), code));
    }
    add("currency_sign", signs);
    add("currency_name", names);
  }

  private void add(String rule, Map<String, String> codes) {
    Map<String, List<String>> phrases = new TreeMap<>();
    codes.forEach(
        (text, code) -> phrases.computeIfAbsent(code, any -> new ArrayList<>()).add(text));
    phrases.forEach((code, texts) -> rules.add(rule, texts, "currency " + code));
  }

  private Set<String> names(String code) {
    Currency currency = Currency.getInstance(code);
    Set<String> names = new TreeSet<>();
    source.own(locale -> currency.getName(locale, Currency.LONG_NAME, null)).ifPresent(names::add);
    for (String plural : PluralRules.forLocale(phrasing.locale()).getKeywords()) {
      source
          .own(locale -> currency.getName(locale, Currency.PLURAL_LONG_NAME, plural, null))
          .ifPresent(names::add);
    }
    return names;
  }

  /** A name without its country: people say "złotych", and not "złotych polskich". */
  private String noun(String name, boolean isLocal) {
    String[] words = name.split("[\\s\\p{Z}・-]+", -1);
    if (words.length > 1) {
      // Russian has "доллар США" beside "канадский доллар".
      String last = words[words.length - 1];
      return isNounFirst() || isAcronym(last) ? words[0] : last;
    }
    return isLocal ? name.replace(home.getDisplayCountry(phrasing.locale()), "") : name;
  }

  private static boolean isAcronym(String word) {
    return word.codePoints().allMatch(Character::isUpperCase);
  }

  /** Whether the Canadian and the Australian dollar start alike. */
  private boolean isNounFirst() {
    List<String> australian = List.copyOf(names("AUD"));
    return names("CAD").stream()
        .anyMatch(
            name -> australian.stream().anyMatch(other -> other.regionMatches(0, name, 0, 2)));
  }
}
