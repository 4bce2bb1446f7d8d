package dev.rehear.training.grammar;

import dev.rehear.features.values.grammar.Op;
import dev.rehear.training.grammar.EdgeLabel.Action;
import dev.rehear.training.grammar.Expansion.Tag;
import java.util.ArrayDeque;
import java.util.Currency;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Compiles tags. A plain tag is a part of the value; one that starts with a colon calculates. */
final class Tags {
  private static final int MAX_OPERATIONS = 100;
  private static final int MAX_VARIABLES = Op.VARIABLES / 2;
  private static final String NO_CURRENCY = "XXX";
  private static final Map<String, Op> OPERATIONS = operations();

  private final Locale locale;
  private final Numbering<String> texts = new Numbering<>();

  // Kept apart, so that a user's rules and the built-in types never change each other's.
  private final Numbering<String> ownVariables = new Numbering<>();
  private final Numbering<String> builtInVariables = new Numbering<>();
  private final Map<Tag, Action> compiled = new HashMap<>();

  Tags(Locale locale) {
    this.locale = locale;
  }

  Action compile(Tag tag, boolean builtIn) {
    return compiled.computeIfAbsent(tag, any -> translate(tag, builtIn));
  }

  /** Notes how the grammar spells a token, for readings that meet no tag. */
  Action said(String token) {
    return Action.of(Op.SAID.with(texts.of(token)));
  }

  List<String> texts() {
    return texts.items();
  }

  static Optional<String> currencyOf(Locale locale) {
    try {
      return Optional.ofNullable(Currency.getInstance(locale)).map(Currency::getCurrencyCode);
    } catch (IllegalArgumentException noCountry) {
      return Optional.empty();
    }
  }

  private Action translate(Tag tag, boolean builtIn) {
    String text = tag.text().replaceAll("(?U)\\s+", " ").strip();
    if (text.startsWith(":")) {
      return calculation(
          new ArrayDeque<>(List.of(text.substring(1).strip().split(" ", -1))), tag, builtIn);
    }
    String value = PlainTag.value(text, tag);
    return value.isEmpty() ? Action.NONE : Action.of(Op.TEXT.with(texts.of(value)));
  }

  private Action calculation(Deque<String> words, Tag tag, boolean builtIn) {
    if (words.size() > MAX_OPERATIONS) {
      throw tag.place().error("a tag may have " + MAX_OPERATIONS + " operations at most");
    }
    Action action = Action.NONE;
    while (!words.isEmpty()) {
      String word = words.remove();
      action =
          action.then(
              switch (word) {
                case "doubt" -> doubt(words, tag.place());
                case "currency" -> currency(words);
                default -> Action.of(instruction(word, tag.place(), builtIn));
              });
    }
    return action;
  }

  private static Action doubt(Deque<String> words, Place place) {
    if (words.isEmpty() || !words.element().matches("\\d{1,2}(\\.\\d+)?")) {
      throw place.error("'doubt' must be followed by a number below 100, as in {:doubt 0.5}");
    }
    return new Action(List.of(), Float.parseFloat(words.remove()));
  }

  /** Pushes the locale's currency if it is among the codes that follow, and else the first. */
  private Action currency(Deque<String> words) {
    Optional<String> local = currencyOf(locale);
    Optional<String> chosen = Optional.empty();
    while (!words.isEmpty() && words.element().matches("[A-Z]{3}")) {
      Optional<String> code = Optional.of(words.remove());
      if (chosen.isEmpty() || code.equals(local)) {
        chosen = code;
      }
    }
    String code = chosen.or(() -> local).orElse(NO_CURRENCY);
    return Action.of(Op.PUSH.with(Integer.parseInt(code, Character.MAX_RADIX)));
  }

  private int instruction(String word, Place place, boolean builtIn) {
    if (word.matches("-?\\d{1,7}") && Math.abs(Integer.parseInt(word)) <= Op.MAX_OPERAND) {
      return Op.PUSH.with(Integer.parseInt(word));
    }
    if (word.matches("[=$]\\w+")) {
      int variable = (builtIn ? builtInVariables : ownVariables).of(word.substring(1));
      if (variable >= MAX_VARIABLES) {
        throw place.error("a grammar may have " + MAX_VARIABLES + " variables at most");
      }
      return (word.startsWith("=") ? Op.STORE : Op.LOAD)
          .with(builtIn ? MAX_VARIABLES + variable : variable);
    }
    Op op = OPERATIONS.get(word);
    if (op == null) {
      throw place.error(
          "'"
              + word
              + "' is not an operation, a variable or a whole number up to "
              + Op.MAX_OPERAND);
    }
    return op.with(0);
  }

  private static Map<String, Op> operations() {
    Map<String, Op> byName =
        new HashMap<>(
            Map.of(
                "+", Op.ADD, "-", Op.SUBTRACT, "*", Op.MULTIPLY, "/", Op.DIVIDE, "%", Op.MODULO));
    for (Op op : EnumSet.complementOf(EnumSet.of(Op.PUSH, Op.LOAD, Op.STORE, Op.TEXT, Op.SAID))) {
      byName.put(op.name().toLowerCase(Locale.ROOT), op);
    }
    return Map.copyOf(byName);
  }
}
