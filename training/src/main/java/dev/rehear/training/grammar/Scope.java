package dev.rehear.training.grammar;

import dev.rehear.Domain;
import dev.rehear.training.grammar.Jsgf.Rule;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The rules that one grammar can name. */
final class Scope {
  /** A rule, with the scope in which its own references are looked up. */
  record Bound(Rule rule, Scope scope) {}

  /** The name of the grammar that holds the built-in types. */
  static final String LIBRARY = "rehear";

  private final Map<String, Bound> rules = new HashMap<>();
  private final Set<String> ambiguous = new HashSet<>();
  private final boolean builtIn;

  private Scope(String grammar, Collection<Rule> own, boolean builtIn) {
    this.builtIn = builtIn;
    String simpleName = grammar.substring(grammar.lastIndexOf('.') + 1);
    for (Rule rule : own) {
      for (String prefix : List.of("", grammar + ".", simpleName + ".")) {
        rules.put(prefix + rule.name(), new Bound(rule, this));
      }
    }
  }

  /** The built-in types in the locale's language. */
  static Scope ofBuiltIns(Locale locale, boolean preferPast, int firstHour) {
    return new Scope(LIBRARY, BuiltInRules.of(locale, preferPast, firstHour), true);
  }

  /** A user's grammar, which has yet to be given what it imports. */
  static Scope of(Jsgf file) {
    return new Scope(file.name(), file.rules().values(), false);
  }

  /** Lets the grammar use another's rule by this name, unless it has a rule so named itself. */
  void addImport(String name, Bound rule) {
    Bound earlier = rules.putIfAbsent(name, rule);
    if (earlier != null && !earlier.scope().equals(this) && !earlier.scope().equals(rule.scope())) {
      ambiguous.add(name);
    }
  }

  boolean isBuiltIn() {
    return builtIn;
  }

  boolean has(String name) {
    return rules.containsKey(name);
  }

  Bound get(String name, Place use) {
    Bound bound = rules.get(name);
    if (bound == null) {
      boolean importable = !builtIn && Domain.BUILTINS.contains(name);
      String hint =
          importable ? "; for the built-in, add import <" + LIBRARY + "." + name + ">;" : "";
      throw use.error("there is no rule <" + name + ">" + hint);
    }
    if (ambiguous.contains(name)) {
      throw use.error("two imports give <" + name + ">; put its grammar's name before it");
    }
    return bound;
  }
}
