package dev.rehear.bench.data;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.formats.ImportedCorpus;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A made-up corpus of callers who spell one of 2,000 codes to a recognizer that mishears them. */
final class SpelledCodes {
  private static final String CODE = "code";
  private static final String LETTERS = "BCDEGJLMNPRSTUWY";
  private static final List<String> LETTER_NAMES =
      List.of("be see dee e gee jay el em and pee are yes tea you w why".split(" ", -1));
  private static final List<String> DIGIT_NAMES =
      List.of("oh one to three for five six seven eight nine".split(" ", -1));
  private static final int CODES = 2000;
  private static final int TURNS = 300;
  private static final int HYPOTHESES = 10;
  private static final double MISHEARD = 0.1;
  private static final double NAMED = 0.3;

  private final Random random = new Random(1);
  private final List<String> codes = Stream.generate(this::code).distinct().limit(CODES).toList();

  private SpelledCodes() {}

  static ImportedCorpus corpus() {
    SpelledCodes maker = new SpelledCodes();
    Domain.Type type = new Domain.Listed(maker.codes, Map.of(), true);
    return new ImportedCorpus(
        new Domain(Locale.UK, Map.of(CODE, type), Map.of(CODE, CODE)),
        Map.of("train", maker.turns(), "dev", maker.turns()),
        List.of());
  }

  private List<Turn> turns() {
    return Stream.generate(() -> turn(codes.get(random.nextInt(CODES)))).limit(TURNS).toList();
  }

  private Turn turn(String code) {
    return Turn.builder()
        .prompt(Frame.of("ask_code"))
        .nbest(Stream.generate(() -> new Hypothesis(heard(code))).limit(HYPOTHESES).toList())
        .reference(Frame.of("inform", new Concept(CODE, code)))
        .build();
  }

  private String heard(String code) {
    return code.chars().mapToObj(c -> heard((char) c)).collect(Collectors.joining(" "));
  }

  private String heard(char said) {
    boolean digit = Character.isDigit(said);
    char c = !digit && random.nextDouble() < MISHEARD ? letter() : said;
    if (random.nextDouble() >= NAMED) {
      return String.valueOf(c);
    }
    return digit ? DIGIT_NAMES.get(c - '0') : LETTER_NAMES.get(LETTERS.indexOf(c));
  }

  private String code() {
    return "" + letter() + letter() + (10 + random.nextInt(90)) + letter() + letter();
  }

  private char letter() {
    return LETTERS.charAt(random.nextInt(LETTERS.length()));
  }
}
