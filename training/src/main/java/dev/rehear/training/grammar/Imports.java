package dev.rehear.training.grammar;

import dev.rehear.Domain;
import dev.rehear.training.grammar.Expansion.Reference;
import dev.rehear.training.grammar.Jsgf.Rule;
import dev.rehear.training.grammar.Scope.Bound;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Links a user's grammar to the built-in types and the other grammars that it uses. */
final class Imports {
  private static final String ALL = "*";

  private record Parsed(Jsgf file, Scope scope) {}

  private final Map<String, Domain.Grammar> texts;
  private final Locale locale;
  private final Map<String, Parsed> parsed = new HashMap<>();

  /** Grammars may import each other, so each has its scope before any is linked. */
  private final Deque<Parsed> unlinked = new ArrayDeque<>();

  private @Nullable Scope builtIns;

  private Imports(Map<String, Domain.Grammar> texts, Locale locale) {
    this.texts = texts;
    this.locale = locale;
  }

  /** The rules that a grammar can name. Every reference is checked, used or not. */
  static Scope link(Jsgf file, Map<String, Domain.Grammar> others, Locale locale) {
    Imports imports = new Imports(others, locale);
    Parsed first = imports.add(file.name(), file);
    while (!imports.unlinked.isEmpty()) {
      imports.link(imports.unlinked.remove());
    }
    return first.scope();
  }

  private Parsed add(String name, Jsgf file) {
    Parsed added = new Parsed(file, Scope.of(file));
    parsed.put(name, added);
    unlinked.add(added);
    return added;
  }

  private void link(Parsed grammar) {
    Scope scope = grammar.scope();
    for (Reference imported : grammar.file().imports()) {
      String from = qualifier(imported.name());
      for (Bound rule : rules(imported)) {
        for (String prefix : List.of("", lastPart(from) + ".", from + ".")) {
          scope.addImport(prefix + rule.rule().name(), rule);
        }
      }
    }
    for (Reference use : grammar.file().references()) {
      // A fully qualified name needs no import.
      if (!scope.has(use.name()) && use.name().contains(".") && !use.name().endsWith(ALL)) {
        scope.addImport(use.name(), rules(use).get(0));
      }
      scope.get(use.name(), use.place());
    }
  }

  /** The one rule that a qualified name stands for, or all that its star does. */
  private List<Bound> rules(Reference use) {
    String name = lastPart(use.name());
    if (qualifier(use.name()).equals(Scope.LIBRARY)) {
      return builtIn(name, use);
    }
    Parsed from = grammar(qualifier(use.name()), use);
    List<Bound> rules =
        from.file().rules().values().stream()
            .filter(Rule::isPublic)
            .filter(rule -> name.equals(ALL) || name.equals(rule.name()))
            .map(rule -> new Bound(rule, from.scope()))
            .toList();
    if (rules.isEmpty() && !name.equals(ALL)) {
      throw refusal(use, "that grammar has no public rule <" + name + ">");
    }
    return rules;
  }

  private Parsed grammar(String name, Reference use) {
    if (name.isEmpty()) {
      throw refusal(use, "put its grammar's name before it, as in <sizes.size>");
    }
    Parsed known = parsed.get(name);
    if (known != null) {
      return known;
    }
    Domain.Grammar text = texts.get(name);
    if (text == null) {
      throw refusal(use, "there is no file " + lastPart(name) + ".gram beside this one");
    }
    return add(name, JsgfParser.parse(text.origin(), text.jsgf()));
  }

  private List<Bound> builtIn(String name, Reference use) {
    TreeSet<String> types = new TreeSet<>(Domain.BUILTINS);
    if (!name.equals(ALL) && !types.contains(name)) {
      throw refusal(use, "the built-in types are " + String.join(", ", types));
    }
    if (builtIns == null) {
      builtIns = Scope.ofBuiltIns(locale, false, Grammars.FIRST_HOUR);
    }
    Scope library = builtIns;
    return types.stream()
        .filter(type -> name.equals(ALL) ? library.has(type) : name.equals(type))
        .map(type -> library.get(type, use.place()))
        .toList();
  }

  private static GrammarException refusal(Reference use, String cause) {
    return use.place().error("cannot import <" + use.name() + ">: " + cause);
  }

  private static String qualifier(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }

  private static String lastPart(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
