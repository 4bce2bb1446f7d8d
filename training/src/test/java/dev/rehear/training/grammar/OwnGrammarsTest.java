package dev.rehear.training.grammar;

import static dev.rehear.training.grammar.Heard.TODAY;
import static dev.rehear.training.grammar.Heard.own;
import static dev.rehear.training.grammar.Heard.summary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rehear.Domain;
import dev.rehear.features.values.grammar.Grammar;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnGrammarsTest {
  private static final String BUDGET =
      """
      #JSGF V1.0 UTF-8 en;
      /** What a caller will pay. */
      grammar com.example.budget;
      import <rehear.money>;

      public <budget> = <limit> <money> | between {from} <money> and {to} <money>
        | (cheap | "not too dear") {cheap}; // the rest is a sum
      <limit> = (less than | under) {max} | <budget.floor>;
      <floor> = (more than | over) {min};
      """;

  private static Grammar importing(String jsgf) {
    String sizes = "grammar shop.sizes; public <size> = small | <big>; <big> = <drinks.word> {L};";
    String drinks =
        "import <shop.sizes.*>; public <word> = large; public <size> = cup;"
            + " public <tea> = <shop.sizes.size> tea {tea};";
    Map<String, Domain.Grammar> imports =
        Map.of(
            "shop.sizes", new Domain.Grammar("sizes.gram", sizes),
            "drinks", new Domain.Grammar("drinks.gram", drinks));
    return Grammars.compile(new Domain.Grammar("own.gram", jsgf, imports), Locale.UK);
  }

  @Test
  void importsOtherGrammarsThatMayImportEachOther() {
    Grammar grammar =
        importing(
            "import <shop.sizes.size>; public <a> = <drinks.tea> | <sizes.size> pot | <size> mug;");
    assertThat(summary(grammar, TODAY, "large tea or small pot or cup mug"))
        .isEqualTo("L tea; small pot");
    assertThatThrownBy(() -> importing("public <a> = <shop.sizes.big>;"))
        .hasMessageContaining("has no public rule <big>");
    assertThatThrownBy(
            () -> importing("import <shop.sizes.*>; import <drinks.*>; public <a> = <size>;"))
        .hasMessageContaining("two imports give <size>");
  }

  @Test
  void readsABudgetHoweverTheFileWasSaved() {
    Grammar budget = own("\uFEFF" + BUDGET.replace("\n", "\r\n").strip());
    assertThat(summary(budget, TODAY, "less than a hundred euros")).isEqualTo("max 100 EUR");
    assertThat(summary(budget, TODAY, "Not too dear, over £5.50")).isEqualTo("cheap; min 5.50 GBP");
    assertThat(summary(budget, TODAY, "between £5 and £10")).isEqualTo("from 5 GBP to 10 GBP");
    assertThat(summary(budget, TODAY, "less than that")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          public <a> = very* big {L};                          @ very very big    @ L
          public <a> = (x {1} | y {2})+;                       @ x y x z y        @ 1 2 1; 2
          public <a> = x {1} [and <a>];                        @ x and x and      @ 1 1
          public <a> = x <b> | stop {s}; <b> = y {y} <a>;      @ x y x y stop     @ y y s
          public <a> = x <VOID> {no} | y <NULL> {yes};         @ x y              @ yes
          public <a> = x {one}; public <b> = x y {two};        @ x y x            @ two; one
          public <a> = /1/ x {rare} | /3.0f/ x {usual} | /0/ y;@ x y              @ usual or rare
          public <a> = /1/ not cheap {dear} | /99/ cheap {low};@ not cheap        @ dear
          public <a> = [le] Pâté | "New York";                 @ pate in new york @ Pâté; New York
          public <a> = x { a\\} b\\\\ } {} {c};                @ x                @ a} b\\ c
          public <a> = x {out = "low";} | y {$=3};             @ x y              @ low; 3
          public <a> = x {$value = 'S'} | y {out["n"]="L"};    @ x y              @ S; L
          public <a> = x {"max 5"} | y {'L'};                  @ x y              @ max 5; L
          public <a> = x {$5} | y {C++} | z {size=big};        @ x y z            @ $5; C++; size=big
          public <a> = 7up {soda} | "24/7" {always} | b12;     @ 7 up 24/7 B12    @ soda; always; b12
          public <a> = 10 {ten};                               @ 1 0 100 10       @ ten
          public <a> = ([x] {t})* y;                           @ x x y            @ t t
          public <a> = [x {t}];                                @ y x              @ t
          public <a> = gate {G} {:join} <rehear.digits>;       @ gate double four @ G44
          import <rehear.*>; public <a> = <ordinal> floor;     @ the third floor  @ 3
          import <rehear.*>; public <a> = <time> {:clear} {t}; @ noon             @ t
          import <rehear.*>; public <a> = <date>; <date> = x;  @ x today          @ x
          public <a> = (x {:2} | y {:3}) dozen {:12 * number}; @ y dozen          @ 36
          public <a> = x {:1 0 / number} | y {:1 8 / number};  @ x y              @ 0.125
          """)
  void followsTheFormat(String jsgf, String text, String values) {
    assertThat(summary(own(jsgf), TODAY, text)).isEqualTo(values);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          public <a> = x                       @ expected ';' at the end of <a>
          public <a> = x <b> = y;              @ <a> lacks its ';'
          public <a> = (x | y;                 @ expected ')'
          public <a> = x | ;                   @ expected a word
          public <a> = {t} x;                  @ but found the tag {t}
          public <a> = x {t;                   @ a tag is not closed
          public <a> = "x;                     @ a quoted token is not closed
          public <a> = x; /* y                 @ a comment is not closed
          public <a> = x {t}*;                 @ put parentheses
          public <a> = x; <unused> = <b>;      @ there is no rule <b>
          public <a> = <number>;               @ add import <rehear.number>;
          import <com.acme.*>; public <a> = x; @ cannot import <com.acme.*>
          public <a> = x; <a> = y;             @ also defined on line 3
          public <NULL> = x;                   @ cannot be the name of a rule
          public <a> = <a> x | y;              @ only at its very end
          public <a> = x <a> y | z;            @ only at its very end
          public <a> = /1/ x | y;              @ all must have one
          public <a> = /-1/ x;                 @ not a number from zero up
          public <a> = /0/ x;                  @ above zero
          public <a> = x <VOID> | <NULL>;      @ no words can match
          public <a> = x <a>;                  @ no words can match
          public <a> = x {:frob};              @ 'frob' is not an operation
          public <a> = [x {:1}] y {:number};   @ 'number' needs more numbers
          public <a> = x {out = rules.b + 1};  @ is a script
          public <a> = x {var s = "M"; out = s;}; @ is a script
          public <a> = x {out=s};              @ is a script
          public <a> = x {n = m};              @ is a script
          public <a> = x {set("M")};           @ is a script
          public <a> = x {$size};              @ is a script
          """)
  void refusesWithLineAndCause(String rules, String cause) {
    assertRefused("#JSGF V1.0;\ngrammar own;\n" + rules, "own.gram:3: ", cause);
  }

  @Test
  void needsAPublicRule() {
    assertRefused("<a> = x;", "own.gram:1: ", "no rule is public");
  }

  @Test
  void refusesWhatExplodes() {
    assertRefused("public <a> = (x|y)* x" + " (x|y)".repeat(40) + ";", "own.gram:1: ", "too large");
    assertRefused(
        "public <r0> = <r1>; " + chain(40, "<r%d> = <r%d> <r%2$d>;"), "own.gram:1: ", "too large");
    assertRefused(
        "public <a> = x" + " (<NULL> {a} | <NULL> {b})".repeat(40) + ";",
        "own.gram:1: ",
        "too large");
    assertRefused(
        "public <r0> = <r1>; " + chain(5000, "<r%d> = x <r%d>;"), "own.gram:1: ", "too deeply");
    assertRefused("public <a> = " + "(".repeat(50_000), "own.gram:1: ", "nested 100 deep");
  }

  @Test
  void takesThousandsOfAlternatives() {
    String names =
        IntStream.range(0, 20_000)
            .mapToObj(i -> "the w" + i + "x {" + i + "}")
            .collect(Collectors.joining(" | "));
    assertThat(summary(own("public <a> = " + names + ";"), TODAY, "the w4321x")).isEqualTo("4321");
  }

  @Test
  void importsTheBuiltInsOfItsLanguage() {
    Domain.Grammar plain = new Domain.Grammar("prix.gram", "public <a> = pas cher {bas};");
    assertThat(summary(Grammars.compile(plain, Locale.FRANCE), TODAY, "Pas cher")).isEqualTo("bas");
    Domain.Grammar importing = new Domain.Grammar("prix.gram", "\npublic <a> = <rehear.money>;");
    assertThat(summary(Grammars.compile(importing, Locale.FRANCE), TODAY, "vingt euros"))
        .isEqualTo("20 EUR");
  }

  private static String chain(int length, String rule) {
    return IntStream.range(1, length)
            .mapToObj(i -> String.format(Locale.ROOT, rule, i, i + 1))
            .collect(Collectors.joining())
        + "<r"
        + length
        + "> = x;";
  }

  private static void assertRefused(String jsgf, String place, String cause) {
    assertThatThrownBy(() -> own(jsgf))
        .isInstanceOf(GrammarException.class)
        .hasMessageStartingWith(place)
        .hasMessageContaining(cause);
  }
}
