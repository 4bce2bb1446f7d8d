package dev.rehear.training.grammar;

import dev.rehear.Domain;
import dev.rehear.training.grammar.Expansion.Reference;
import dev.rehear.training.grammar.Jsgf.Rule;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;

/** The rules that one grammar can name. */
final class Scope {
  /** A rule, with the scope in which its own references are looked up. */
  record Bound(Rule rule, Scope scope) {}

  private static final String LIBRARY = "rehear.";

  private final Map<String, Bound> rules = new HashMap<>();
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

  /** The built-in types in the locale's language, or the refusal that is made from the cause. */
  static Scope ofBuiltIns(
      Locale locale, boolean preferPast, Function<String, GrammarException> refusal) {
    String cause =
        "there are no built-in types for the language of the locale '"
            + locale.toLanguageTag()
            + "'; use an English locale, a list of values or a grammar of your own";
    return new Scope(
        "rehear",
        BuiltInRules.of(locale, preferPast).orElseThrow(() -> refusal.apply(cause)),
        true);
  }

  /** A user's grammar with what it imports. Every reference is checked, used or not. */
  static Scope of(Jsgf file, Locale locale) {
    Scope scope = new Scope(file.name(), file.rules().values(), false);
    Map<String, Scope> library = new HashMap<>();
    Function<Reference, Scope> builtIns =
        use ->
            library.computeIfAbsent(LIBRARY, any -> ofBuiltIns(locale, false, use.place()::error));
    for (Reference imported : file.imports()) {
      for (String type : builtInsNamed(imported)) {
        scope.rules.putIfAbsent(type, builtIns.apply(imported).get(type, imported.place()));
      }
    }
    for (Reference use : file.references()) {
      // A fully qualified name needs no import.
      if (use.name().startsWith(LIBRARY) && !scope.has(use.name()) && !use.name().endsWith("*")) {
        String type = builtInsNamed(use).get(0);
        scope.rules.put(use.name(), builtIns.apply(use).get(type, use.place()));
      }
      scope.get(use.name(), use.place());
    }
    return scope;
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
      String hint = importable ? "; for the built-in, add import <" + LIBRARY + name + ">;" : "";
      throw use.error("there is no rule <" + name + ">" + hint);
    }
    return bound;
  }

  private static List<String> builtInsNamed(Reference reference) {
    TreeSet<String> types = new TreeSet<>(Domain.BUILTINS);
    String name = reference.name();
    String type = name.startsWith(LIBRARY) ? name.substring(LIBRARY.length()) : "";
    if (!type.equals("*") && !types.contains(type)) {
      String choices = "<" + LIBRARY + String.join(">, <" + LIBRARY, types) + ">";
      throw reference.place().error("cannot import <" + name + ">, only " + choices);
    }
    return type.equals("*") ? List.copyOf(types) : List.of(type);
  }
}
