package dev.rehear.training.grammar;

import static dev.rehear.training.grammar.Heard.TODAY;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.rehear.Domain;
import dev.rehear.features.store.MalformedModelException;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.ValueSink;
import dev.rehear.features.values.grammar.Grammar;
import dev.rehear.features.values.grammar.GrammarMatcher;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class GrammarMatcherTest {
  private static final List<Grammar> BUILT_INS =
      Domain.BUILTINS.stream().sorted().map(name -> Heard.builtIn(name, Locale.UK)).toList();
  private static final List<Grammar> STORED =
      BUILT_INS.stream().map(grammar -> Grammar.read(new ModelInput(bytes(grammar)))).toList();
  private static final GrammarMatcher USED = new GrammarMatcher();

  private static final Pattern SPACE = Pattern.compile(" ");

  private int calls;

  @Provide
  Arbitrary<String> talk() {
    String words =
        "the of and a to for oh two twenty hundred million point half past pm May Friday next ago "
            + "in days hours double £ euros 0 7 31 1990 2906 23rd 7:30 1,000.5 -3 9999999999999999 é ๓";
    return Arbitraries.of(words.split(" "))
        .list()
        .ofMaxSize(30)
        .map(list -> String.join(" ", list));
  }

  @Property(seed = "1", tries = 500)
  void aStoredGrammarAndAUsedMatcherReadTheSame(@ForAll("talk") String text, @ForAll int today) {
    for (int i = 0; i < BUILT_INS.size(); i++) {
      List<Heard> heard = Heard.in(BUILT_INS.get(i), today, text);
      assertThat(Heard.in(USED, STORED.get(i), today, text)).isEqualTo(heard);
      for (int h = 1; h < heard.size(); h++) {
        Heard last = heard.get(h - 1);
        Heard next = heard.get(h);
        boolean rival = next.from() == last.from() && next.to() == last.to();
        assertThat(rival ? next.distance() >= last.distance() : next.from() >= last.to()).isTrue();
      }
    }
  }

  /** The hypotheses are much alike, so that what was read in one stretch is used for another. */
  @Property(seed = "11", tries = 200)
  void aListIsReadAsItsHypothesesAreAlone(@ForAll("talk") String text, @ForAll long seed) {
    Random random = new Random(seed);
    List<String> gaps = List.of(" ", " ", " ", " ", " ", " ", " ", ", ", "", " um ", " table ");
    String[] list = new String[1 + random.nextInt(12)];
    Arrays.setAll(
        list, h -> SPACE.matcher(text).replaceAll(space -> gaps.get(random.nextInt(gaps.size()))));
    for (Grammar grammar : BUILT_INS) {
      List<Heard> alone = new ArrayList<>();
      int first = 0;
      for (String hypothesis : list) {
        for (Heard h : Heard.in(grammar, TODAY, hypothesis)) {
          alone.add(new Heard(first + h.from(), first + h.to(), h.value(), h.distance()));
        }
        first += Tokenizer.CURRENT.read(hypothesis).size();
      }
      assertThat(Heard.in(USED, grammar, TODAY, list)).isEqualTo(alone);
    }
  }

  @Property(seed = "2", tries = 200)
  void findsTheSpansThatARegularExpressionFinds(@ForAll long seed) {
    Random random = new Random(seed);
    String expansion = "(" + expansion(random, 4) + ") z";
    Pattern pattern =
        Pattern.compile(expansion.replace(" ", "").replace('[', '(').replace("]", ")?"));
    String letters =
        random
            .ints(12, 'x', 'z' + 1)
            .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
            .toString();
    List<Heard> expected = new ArrayList<>();
    int from = 0;
    while (from < letters.length()) {
      int to = letters.length();
      while (to > from && !pattern.matcher(letters.substring(from, to)).matches()) {
        to--;
      }
      if (to > from) {
        expected.add(new Heard(from, to, spaced(letters.substring(from, to)), 0));
      }
      from = Math.max(to, from + 1);
    }
    assertThat(Heard.in(Heard.own("public <a> = " + expansion + ";"), TODAY, spaced(letters)))
        .as(expansion)
        .isEqualTo(expected);
  }

  @Example
  void aDamagedGrammarIsRefusedOrHarmless() {
    byte[] whole = bytes(Heard.own("public <a> = (x {t} | 1 {:figure =n $n 2 3 day date})+ [y];"));
    int refused = 0;
    for (int bit = 0; bit < Byte.SIZE * whole.length; bit++) {
      byte[] damaged = whole.clone();
      damaged[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
      try {
        assertThat(Heard.in(USED, Grammar.read(new ModelInput(damaged)), TODAY, "x 1 x y 1"))
            .allMatch(heard -> heard.from() < heard.to() && heard.distance() >= 0);
      } catch (MalformedModelException e) {
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  @Example
  void endlessAmbiguityKeepsTheLikeliestReading() {
    Grammar ambiguous = Heard.own("public <a> = (/1/ x {b} | /2/ x {a} | /1/ x x {c})+;");
    List<Heard> heard = Heard.in(ambiguous, TODAY, "x ".repeat(10_000));
    assertThat(heard.get(0)).isEqualTo(new Heard(0, 128, spaced("a".repeat(128)), 0));
  }

  @Example
  void aLongRunThatLeadsNowhereHidesNothingAfterIt() {
    Grammar listed = Heard.own("public <a> = (<rehear.number> | <rehear.time>)+ please | stop;");
    assertThat(Heard.summary(listed, TODAY, "one two ".repeat(500) + "stop five please"))
        .isEqualTo("stop; 5 or 17:00 or 05:00");
  }

  @Example
  void readsAGrammarsOwnLettersRunTogetherBesideFigures() {
    Grammar codes = Heard.own("public <a> = (k {K} | t {T} | a {A})+ <rehear.digits>;");
    assertThat(Heard.summary(codes, TODAY, "kt12, TK 34, at 56, KX78")).isEqualTo("K T 12; T K 34");
  }

  @Example
  void aUsersVariablesAreNotThoseOfTheBuiltInTypes() {
    Grammar twice =
        Heard.own("public <a> = x {:7 =n} <rehear.date> to <rehear.date> {:$n number};");
    assertThat(Heard.summary(twice, TODAY, "x two days after Friday um to tomorrow"))
        .isEqualTo("2027-01-10 2027-01-07 7");
  }

  @Example
  void compilesToTheSameBytesEveryTime() {
    String jsgf = "public <a> = <rehear.time> [for {for} <rehear.duration>];";
    assertThat(bytes(Heard.own(jsgf))).isEqualTo(bytes(Heard.own(jsgf)));
  }

  @Example
  void allocatesNothingOnceWarm() {
    Words words =
        Tokenizer.CURRENT.read(
            "next Friday at 7:30pm for two and a half hours", "£5.50 on 23rd of May 1950 1");
    ValueSink sink = (from, to, value, distance) -> calls++;
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < BUILT_INS.size(); i++) {
        USED.find(BUILT_INS.get(i), words, TODAY, sink);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(calls).isPositive();
    assertThat(least).isZero();
  }

  private static String expansion(Random random, int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(7)) {
      case 0 -> Character.toString('x' + random.nextInt(3));
      case 1 -> "(" + expansion(random, depth - 1) + " | " + expansion(random, depth - 1) + ")";
      case 2 -> "[" + expansion(random, depth - 1) + "]";
      case 3 -> "(" + expansion(random, depth - 1) + ")*";
      case 4 -> "(" + expansion(random, depth - 1) + ")+";
      default -> expansion(random, depth - 1) + " " + expansion(random, depth - 1);
    };
  }

  private static String spaced(String letters) {
    return letters.replace("", " ").strip();
  }

  private static byte[] bytes(Grammar grammar) {
    ModelOutput out = new ModelOutput();
    grammar.write(out);
    return out.toByteArray();
  }
}
