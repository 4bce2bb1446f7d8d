package dev.rehear.training;

import static java.util.function.Predicate.not;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.features.text.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What some turns hold that a model has never met: a sign that calls have drifted from the training
 * data, or of a slip in a reference.
 *
 * @param wordShare the percentage of the top hypotheses' words that are unknown, or NaN if they
 *     have none
 * @param words how often each of those occurs, commonest first
 * @param prompts how often each unknown prompt goal occurs, commonest first
 * @param labels how often the references hold each goal or concept name that no result can have
 */
public record Unknowns(
    double wordShare,
    Map<String, Integer> words,
    Map<String, Integer> prompts,
    Map<String, Integer> labels) {
  /** Looks through the turns. */
  public static Unknowns of(Model model, List<Turn> turns) {
    List<String> words =
        turns.stream()
            .flatMap(turn -> Words.split(TopHypothesis.of(turn).text()).stream())
            .toList();
    Set<String> unknown =
        words.stream().distinct().filter(not(model::knowsWord)).collect(Collectors.toSet());
    List<String> unknownWords = words.stream().filter(unknown::contains).toList();
    Stream<String> prompts = frames(turns, Turn::prompt).map(Frame::goal);
    Stream<String> goals = frames(turns, Turn::reference).map(Frame::goal);
    Stream<String> names =
        frames(turns, Turn::reference)
            .flatMap(frame -> frame.concepts().stream())
            .map(Concept::name);
    return new Unknowns(
        100.0 * unknownWords.size() / words.size(),
        commonestFirst(unknownWords.stream()),
        commonestFirst(prompts.filter(goal -> !model.knowsPrompt(goal))),
        commonestFirst(
            Stream.concat(
                goals.filter(not(model.goals()::contains)),
                names.filter(not(model.concepts()::contains)))));
  }

  private static Stream<Frame> frames(List<Turn> turns, Function<Turn, @Nullable Frame> frame) {
    return turns.stream().flatMap(turn -> Stream.ofNullable(frame.apply(turn)));
  }

  private static Map<String, Integer> commonestFirst(Stream<String> items) {
    Map<String, Integer> counts = new TreeMap<>();
    items.forEach(item -> counts.merge(item, 1, Integer::sum));
    Map<String, Integer> sorted = new LinkedHashMap<>();
    counts.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .forEachOrdered(count -> sorted.put(count.getKey(), count.getValue()));
    return Collections.unmodifiableMap(sorted);
  }
}
