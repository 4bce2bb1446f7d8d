package dev.rehear.training.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.tuning.Tuning;
import dev.rehear.features.values.ValueSink;
import dev.rehear.features.values.pattern.CodePattern;
import dev.rehear.features.values.pattern.PatternMatcher;
import dev.rehear.features.values.spoken.OrdinaryWords;
import dev.rehear.training.near.ConfusionLearner;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternsTest {
  private static final Words ORDINARY =
      Tokenizer.CURRENT.read("it is the my order number please to for are you a i oh why be");
  private static final PatternMatcher MATCHER =
      new PatternMatcher(
          new ConfusionLearner(Locale.UK).learn(text -> true),
          new OrdinaryWords(
              new KeyIndex(
                  IntStream.range(0, ORDINARY.size()).mapToLong(ORDINARY::hash).toArray())),
          Tuning.CURRENT);

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          [A-Z]{2}[0-9]{4};   my order is AB1234 please;                AB1234
          [A-Z]{2}[0-9]{4};   kt 5590;                                  KT5590
          [A-Z]{2}[0-9]{4};   K-T 55-90.;                               KT5590
          [A-Z]{2}[0-9]{4};   alpha bravo twelve thirty four;           AB1234
          [A-Z]{2}[0-9]{4};   are you double five um nine oh;           RU5590
          [A-Z]{2}[0-9]{4};   T for Tommy K as in king one to 3 4;      TK1234
          [A-Z]{2}[0-9]{4};   double l twelve hundred;                  LL1200
          [A-Z]{2}[0-9]{4};   0 b 12 o 4;                               OB1204
          [A-Z]{2}[0-9]{4};   AB 1234 for tomorrow;                     AB1234
          [A-Z]{2}[0-9]{4};   gate 5 AB1234 2 of us;                    AB1234
          [A-Z]{2}[0-9]{4};   AB123;                                    ''
          [A-Z]{2}[0-9]{4};   AB12345;                                  ''
          [A-Z]{2}[0-9]{4};   k t one two three four five;              ''
          [A-Z]{2}[0-9]{4};   x k t one two three four;                 ''
          [A-Z]{2}[0-9]{4};   k t one two three twenty;                 ''
          [A-Z]{2}[0-9]{4};   it is 1234;                               ''
          [A-Z]{2}[0-9]{4};   order number 1234;                        ''
          [A-Z0-9]{6};        my number please;                         ''
          [A-Z0-9]{6};        it is QXHTRB;                             QXHTRB
          ^[a-z]\\d{2,4}$;    b twenty one;                             b21
          ^[a-z]\\d{2,4}$;    b two hundred and five;                   b205
          INV-\\d{3}/[AB];    i n v 204 b;                              INV-204/B
          (?:UK|DE)\\s*\\d+;  DE 42;                                    DE42
          [А-Я]\\d{3};        ж123;                                     Ж123
          """)
  void readsTheLikeliestCode(String regex, String text, String code) {
    assertThat(likeliest(PatternCompiler.compile("code", regex, List.of()), text)).isEqualTo(code);
  }

  @Example
  void writesOptionalSignsAsTheExamplesDo() {
    String regex = "[A-Z]{2}[- ]?\\d{2}";
    for (String code : List.of("KT55", "KT 55", "KT-55")) {
      assertThat(likeliest(PatternCompiler.compile("code", regex, List.of(code)), "k t five five"))
          .isEqualTo(code);
    }
  }

  @Example
  void allocatesNothingOnceWarm() {
    CodePattern pattern = PatternCompiler.compile("code", "[A-Z]{2}-\\d{4}", List.of());
    Words words = Tokenizer.CURRENT.read("are tee twenty one 40", "it is KT5590");
    int[] found = {0};
    ValueSink sink = (from, to, value, distance) -> found[0]++;
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      MATCHER.find(pattern, words, sink);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(found[0]).isPositive();
    assertThat(least).isZero();
  }

  @Property(seed = "1", tries = 300)
  void aStoredPatternAgreesWithTheJdk(@ForAll long seed) {
    Random random = new Random(seed);
    String regex = "[1-3]{2}" + regex(random, 3);
    ModelOutput out = new ModelOutput();
    PatternCompiler.compile("code", regex, List.of()).write(out);
    CodePattern stored = CodePattern.read(new ModelInput(out.toByteArray()));
    for (int i = 0; i < 20; i++) {
      String code =
          random
              .ints(3 + random.nextInt(3), 0, 4)
              .mapToObj(at -> "12XK".substring(at, at + 1))
              .collect(Collectors.joining());
      assertThat(likeliest(stored, code)).as(regex).isEqualTo(code.matches(regex) ? code : "");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "[A-Z, no regular expression",
    "(A)\\1, '\\1'",
    "(?=A)\\w, '(?='",
    "^*A, '*A' cannot",
    "[A[B[C]]], '[A[' cannot",
    "-+, no letter or figure",
    "((\\d+A)+B)+, too large"
  })
  void refusesWithTheCause(String regex, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PatternCompiler.compile("order", regex, List.of()))
        .withMessageContainingAll("'order'", cause);
  }

  private static String regex(Random random, int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(6)) {
      case 0 -> List.of("\\d", "X", "[A-Z]", "[2L-Z]").get(random.nextInt(4));
      case 1 -> "(" + regex(random, depth - 1) + "|" + regex(random, depth - 1) + ")";
      case 2 -> "(" + regex(random, depth - 1) + ")?";
      case 3 -> "(" + regex(random, depth - 1) + "){1,3}";
      default -> regex(random, depth - 1) + regex(random, depth - 1);
    };
  }

  /** The nearest code that is more than a guess, or the empty string. */
  private static String likeliest(CodePattern pattern, String text) {
    List<Map.Entry<String, Float>> found = new ArrayList<>();
    MATCHER.find(
        pattern,
        Tokenizer.CURRENT.read(text),
        (from, to, value, distance) -> found.add(Map.entry(value.toString(), distance)));
    return found.stream()
        .filter(code -> code.getValue() < 1)
        .min(Comparator.comparing(Map.Entry::getValue))
        .map(Map.Entry::getKey)
        .orElse("");
  }
}
