package dev.rehear.training.simulation;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Turn;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.training.language.Segmenter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says a typed example again with other listed values, so that no value needs its own example. */
final class ValueSwaps {
  /** How often a value that may be spelled out is. */
  private static final double SPELLED_OUT = 0.5;

  /** A character that would make a value part of a longer word. */
  private static final String SPACED =
      "[\\p{L}\\p{M}\\p{N}&&[^\\p{IsThai}\\p{IsLao}\\p{IsKhmer}\\p{IsMyanmar}\\p{IsHan}\\p{IsHiragana}"
          + "\\p{IsKatakana}\\p{IsHangul}]]";

  /** How often an open type's listed value gives way to other words. More expects fewer listed. */
  private static final double UNLISTED = 0.5;

  private static final int LONGEST_UNLISTED = 3;

  private final Random random;
  private final Supplier<String> anyWord;
  private final Map<String, Choices> byConcept = new HashMap<>();

  private record Choices(Domain.Listed list, Set<String> known) {}

  ValueSwaps(Domain domain, Random random, Supplier<String> anyWord) {
    this.anyWord = anyWord;
    this.random = random;
    domain
        .concepts()
        .forEach(
            (concept, type) -> {
              if (domain.types().get(type) instanceof Domain.Listed list) {
                Set<String> known = new HashSet<>();
                list.values().forEach(value -> known.add(value.toLowerCase(Locale.ROOT)));
                byConcept.put(concept, new Choices(list, known));
              }
            });
  }

  /** The example with each listed value that it says in so many words replaced at random. */
  Turn vary(Turn example) {
    Turn varied = example;
    for (Concept concept : Objects.requireNonNull(example.reference()).concepts()) {
      Choices choices = byConcept.get(concept.name());
      if (choices != null && choices.known().contains(concept.value().toLowerCase(Locale.ROOT))) {
        varied = swap(varied, concept, choices.list());
      }
    }
    return varied;
  }

  /** The example's words, with one of the listed values that it says rewritten. */
  String rewrite(Turn example, UnaryOperator<String> rewriter) {
    String sentence = Objects.requireNonNull(example.transcript());
    List<Concept> listed =
        Objects.requireNonNull(example.reference()).concepts().stream()
            .filter(concept -> concept.hasValue() && byConcept.containsKey(concept.name()))
            .toList();
    if (listed.isEmpty()) {
      return sentence;
    }
    return wordsOf(listed.get(random.nextInt(listed.size())).value())
        .matcher(sentence)
        .replaceAll(said -> Matcher.quoteReplacement(rewriter.apply(said.group())));
  }

  private Turn swap(Turn example, Concept concept, Domain.Listed listed) {
    String old = concept.value();
    String value =
        listed.open() && random.nextDouble() < UNLISTED
            ? unlistedLike(old)
            : listed.values().get(random.nextInt(listed.values().size()));
    Frame reference = Objects.requireNonNull(example.reference());
    Matcher said = wordsOf(old).matcher(Objects.requireNonNull(example.transcript()));
    // A value within another, as "York" is in "New York", cannot be swapped alone.
    boolean entangled =
        reference.concepts().stream()
            .filter(other -> !other.equals(concept))
            .map(Concept::value)
            .anyMatch(other -> other.equals(value) || wordsOf(old).matcher(other).find());
    if (entangled || !said.find()) {
      return example;
    }
    return example.toBuilder()
        .transcript(said.replaceAll(Matcher.quoteReplacement(say(value, listed))))
        .reference(replace(reference, old, value))
        .prompt(replace(example.prompt(), old, value))
        .build();
  }

  /** Examples often name only listed values, and would teach that there are no others. */
  private String unlistedLike(String value) {
    boolean capitals = Character.isUpperCase(value.charAt(0));
    return Stream.generate(anyWord)
        .limit(1 + random.nextInt(LONGEST_UNLISTED))
        .map(word -> capitals ? Character.toUpperCase(word.charAt(0)) + word.substring(1) : word)
        .collect(Collectors.joining(" "));
  }

  private String say(String value, Domain.Listed listed) {
    if (listed.spelled() && random.nextDouble() < SPELLED_OUT) {
      String symbols = String.join("", Tokenizer.CURRENT.split(value));
      return String.join(" ", symbols.codePoints().mapToObj(Character::toString).toList());
    }
    return value;
  }

  private static Pattern wordsOf(String value) {
    // Without spaces, a value may start and end at any character, but not before its mark.
    String regex =
        Segmenter.isUnspaced(value)
            ? Pattern.quote(value) + "(?!\\p{M})"
            : "(?<!" + SPACED + ")" + Pattern.quote(value) + "(?!" + SPACED + ")";
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  private static @Nullable Frame replace(@Nullable Frame frame, String old, String value) {
    if (frame == null) {
      return null;
    }
    List<Concept> concepts =
        frame.concepts().stream()
            .map(c -> c.value().equals(old) ? new Concept(c.name(), value) : c)
            .toList();
    return new Frame(frame.goal(), concepts);
  }
}
