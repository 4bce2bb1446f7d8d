package dev.rehear.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rehear.Domain;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.values.grammar.Grammar;
import dev.rehear.features.values.grammar.GrammarMatcher;
import dev.rehear.formats.TurnReader;
import dev.rehear.training.grammar.Grammars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The date type alone, with no trained scorer, on birth dates from a commercial recognizer. */
class RecognizedDatesIT {
  private final Grammar dates = Grammars.compile(new Domain.Builtin("date", true), Locale.UK);
  private final GrammarMatcher matcher = new GrammarMatcher();

  @ParameterizedTest
  @ValueSource(strings = {"train", "dev"})
  void readsMostBirthDates(String part) throws IOException {
    Path file =
        Path.of(System.getProperty("rehear.root"), "..", "shared/data/evi", part + ".jsonl");
    assumeTrue(Files.exists(file), "the EVI turns are not at " + file);
    int turns = 0;
    int among = 0;
    int best = 0;
    for (Turn turn : TurnReader.readAll(file)) {
      var meant = Objects.requireNonNull(turn.reference()).concepts().get(0);
      if (meant.name().equals("birth_date")) {
        Map<String, Double> votes = votes(turn.nbest());
        turns++;
        if (votes.containsKey(meant.value())) {
          among++;
          best +=
              Collections.max(votes.entrySet(), Map.Entry.comparingByValue())
                      .getKey()
                      .equals(meant.value())
                  ? 1
                  : 0;
        }
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%s: %d dates, %.1f%% among the readings, %.1f%% the best%n",
        part,
        turns,
        100.0 * among / turns,
        100.0 * best / turns);
    assertThat(100.0 * best / turns).isGreaterThan(80);
  }

  private Map<String, Double> votes(List<Hypothesis> nbest) {
    Map<String, Double> votes = new TreeMap<>();
    for (int i = 0; i < nbest.size(); i++) {
      int rank = i + 1;
      matcher.find(
          dates,
          Tokenizer.CURRENT.read(nbest.get(i).text()),
          GrammarMatcher.NO_DATE,
          (from, to, value, distance) ->
              votes.merge(value.toString(), Math.exp(-2 * distance) / rank, Double::sum));
    }
    return votes;
  }
}
