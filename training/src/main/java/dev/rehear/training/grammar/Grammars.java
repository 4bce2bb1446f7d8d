package dev.rehear.training.grammar;

import dev.rehear.Domain;
import dev.rehear.features.values.grammar.Grammar;
import dev.rehear.training.grammar.EdgeLabel.Action;
import dev.rehear.training.grammar.Jsgf.Rule;
import dev.rehear.training.grammar.Scope.Bound;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Compiles a domain's built-in types and grammars. Thread-safe. */
public final class Grammars {
  /** Unless training shows otherwise, "at seven" lies in the twelve hours from this one. */
  public static final int FIRST_HOUR = 8;

  private record BuiltIn(Domain.Builtin type, Locale locale, int firstHour) {}

  /** Each training asks for the same few. */
  private static final Map<BuiltIn, Grammar> BUILT_INS = new ConcurrentHashMap<>();

  private Grammars() {}

  /**
   * Compiles a {@link Domain.Builtin} or a {@link Domain.Grammar}.
   *
   * @throws GrammarException if the grammar has an error or grows too large, or if it needs
   *     built-in types that the locale's language lacks
   */
  public static Grammar compile(Domain.Type type, Locale locale) {
    return compile(type, locale, FIRST_HOUR);
  }

  /** The same, with another {@link #FIRST_HOUR} if the type is the built-in time. */
  public static Grammar compile(Domain.Type type, Locale locale, int firstHour) {
    if (type instanceof Domain.Builtin builtin) {
      return BUILT_INS.computeIfAbsent(
          new BuiltIn(builtin, locale, firstHour), Grammars::compileBuiltIn);
    }
    if (type instanceof Domain.Grammar grammar) {
      return compileOwn(grammar, locale);
    }
    throw new IllegalArgumentException("a list of values is not a grammar");
  }

  private static Grammar compileBuiltIn(BuiltIn builtIn) {
    String name = builtIn.type().name();
    Scope scope =
        Scope.ofBuiltIns(builtIn.locale(), builtIn.type().preferPast(), builtIn.firstHour());
    // By itself, a type may look at the neighbouring words. Imported, those are the user's to read.
    String alone = name + "_in_context";
    if (!scope.has(name)) {
      throw new GrammarException(
          "the type '" + name + "' is not built in for " + builtIn.locale().toLanguageTag());
    }
    Bound rule = scope.get(scope.has(alone) ? alone : name, new Place(name, 1));
    return compileRules(List.of(rule), LimitCheck.of(builtIn.type()), builtIn.locale());
  }

  private static Grammar compileOwn(Domain.Grammar grammar, Locale locale) {
    Jsgf file = JsgfParser.parse(grammar.origin(), grammar.jsgf());
    Scope scope = Imports.link(file, grammar.imports(), locale);
    List<Bound> rules =
        file.rules().values().stream()
            .filter(Rule::isPublic)
            .map(rule -> new Bound(rule, scope))
            .toList();
    if (rules.isEmpty()) {
      throw new Place(grammar.origin(), 1)
          .error("no rule is public; write 'public' before the rule that matches a whole value");
    }
    return compileRules(rules, Action.NONE, locale);
  }

  private static Grammar compileRules(List<Bound> rules, Action last, Locale locale) {
    Place place = rules.get(0).rule().place();
    Budget budget = new Budget();
    AlphabetBuilder alphabet = new AlphabetBuilder();
    Tags tags = new Tags(locale);
    Expander expander = new Expander(alphabet, tags, budget, place);
    GrammarNode expanded = expander.expand(rules, last);
    StackCheck.check(expanded, budget);
    GrammarNode minimal = Minimiser.minimise(Determiniser.determinise(expanded, budget), budget);
    Map<String, List<String>> aliases = expander.usesBuiltIns() ? Aliases.of(locale) : Map.of();
    return new Packer(place).pack(minimal, alphabet.build(aliases), tags.texts());
  }
}
