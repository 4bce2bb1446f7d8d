package dev.rehear.it.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rehear.Concept;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The sentence templates of {@code templates.txt}, whose first lines give the notation. */
final class Templates {
  private static final Pattern CHOICE = Pattern.compile("\\(([^()]*)\\)");
  private static final Pattern RULE = Pattern.compile("<(\\w+)>");
  private static final Pattern SLOT = Pattern.compile("\\{(\\+?)(\\w+)}");

  /** Words, and the concepts that they express. */
  record Sentence(String text, List<Concept> concepts) {}

  private final Map<String, List<String>> rules = new HashMap<>();

  Templates() throws IOException {
    try (InputStream in = Templates.class.getResourceAsStream("templates.txt")) {
      List<String> templates = new ArrayList<>();
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        if (line.startsWith("[")) {
          templates = new ArrayList<>();
          rules.put(line.substring(1, line.length() - 1), templates);
        } else if (!line.isBlank() && !line.startsWith("#")) {
          templates.add(line);
        }
      }
    }
  }

  /** Draws one sentence of a rule; {@code checked} is the concept that the system asked about. */
  Sentence say(String rule, Wishes wishes, String checked, Random random) {
    List<Concept> concepts = new ArrayList<>();
    String template = expand(rule, random).replace("{checked}", "{" + checked + "}");
    String text =
        SLOT.matcher(template)
            .replaceAll(
                slot -> {
                  String name = slot.group(2);
                  Wishes.Wish wish =
                      slot.group(1).isEmpty() ? wishes.of(name) : new Wishes.Wish("", "");
                  concepts.add(new Concept(name, wish.value()));
                  return wish.words();
                });
    String tidy = text.strip().replaceAll(" +", " ");
    return new Sentence(tidy.replaceAll("\\ba i", "an i"), concepts); // "an indian restaurant"
  }

  private String expand(String rule, Random random) {
    String template = pick(requireNonNull(rules.get(rule), rule), random);
    String chosen = replace(template, CHOICE, all -> pick(List.of(all.split("\\|", -1)), random));
    return replace(chosen, RULE, name -> expand(name, random));
  }

  private static String replace(String text, Pattern pattern, UnaryOperator<String> replacement) {
    return pattern
        .matcher(text)
        .replaceAll(match -> Matcher.quoteReplacement(replacement.apply(match.group(1))));
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
