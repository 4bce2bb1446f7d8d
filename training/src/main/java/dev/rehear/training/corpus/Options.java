package dev.rehear.training.corpus;

import java.util.List;
import java.util.Map;

/**
 * The values that a user gave to a method's options. A wrong one is an IllegalArgumentException.
 */
public record Options(Map<String, String> given) {
  /** A whole number between the bounds, both included. */
  public int number(String name, int usual, int least, int most) {
    String value = given.getOrDefault(name, Integer.toString(usual));
    if (!value.matches("\\d{1,9}")
        || Integer.parseInt(value) < least
        || Integer.parseInt(value) > most) {
      throw wrong(name, value, "a whole number from " + least + " to " + most);
    }
    return Integer.parseInt(value);
  }

  /** One of the choices. */
  public String choice(String name, String usual, List<String> choices) {
    String value = given.getOrDefault(name, usual);
    if (!choices.contains(value)) {
      throw wrong(name, value, "one of " + choices);
    }
    return value;
  }

  /** Some of the choices, joined by {@code +}. */
  public List<String> subset(String name, List<String> usual, List<String> choices) {
    String value = given.get(name);
    List<String> chosen = value == null ? usual : List.of(value.split("\\+", -1));
    if (!choices.containsAll(chosen)) {
      throw wrong(name, String.join("+", chosen), "some of " + choices + ", joined by +");
    }
    return chosen;
  }

  private static IllegalArgumentException wrong(String name, String value, String wanted) {
    return new IllegalArgumentException(
        "the option " + name + " takes " + wanted + ", not '" + value + "'");
  }
}
