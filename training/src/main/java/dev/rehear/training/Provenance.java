package dev.rehear.training;

import dev.rehear.Domain;
import dev.rehear.Hypothesis;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.WordGraph;
import dev.rehear.features.text.Hashes;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.impl.bag.mutable.HashBag;

/** Says where a model came from, with nothing that would differ between two runs. */
final class Provenance {
  /** A test holds this to the build's version. */
  private static final String VERSION = "0.1.0-SNAPSHOT";

  /** Its value has a count for each of the model's goals, in their order. */
  private static final String EXAMPLES = "examples by goal";

  private final Map<String, String> shared = new LinkedHashMap<>();
  private final MutableBag<String> examples = new HashBag<>();

  Provenance(Domain domain, List<Turn> turns, Settings settings) {
    turns.forEach(turn -> examples.add(Objects.requireNonNull(turn.reference()).goal()));
    shared.put("seed", Long.toString(settings.seed()));
    shared.put("locale", domain.locale().toLanguageTag());
    shared.put("turns", Integer.toString(turns.size()));
    shared.put("typed examples", Long.toString(turns.stream().filter(Turn::isTyped).count()));
    shared.put(
        "recognizers",
        turns.stream()
            .map(Turn::recognizer)
            .filter(Objects::nonNull)
            .distinct()
            .sorted()
            .collect(Collectors.joining(", ")));
    shared.put("data hash", HexFormat.of().toHexDigits(hash(turns)));
    shared.put("language model trigrams", Integer.toString(settings.trigrams().size()));
    shared.put("rehear", VERSION);
  }

  Map<String, String> of(Settings variant, List<String> goals) {
    Map<String, String> all = new LinkedHashMap<>();
    all.put("method", variant.method());
    variant.options().forEach((name, value) -> all.put("option " + name, value));
    all.put("accepted error rate", Double.toString(variant.acceptedErrorRate()));
    all.putAll(shared);
    all.put(
        EXAMPLES,
        goals.stream()
            .map(goal -> Integer.toString(examples.occurrencesOf(goal)))
            .collect(Collectors.joining(" ")));
    return all;
  }

  /** How many of a model's training turns had a goal, if it says so. Format 1 does not. */
  static OptionalInt examplesOf(String goal, Model model) {
    String counts = model.provenance().get(EXAMPLES);
    int place = model.goals().indexOf(goal);
    return counts == null || place < 0
        ? OptionalInt.empty()
        : OptionalInt.of(Integer.parseInt(counts.split(" ", -1)[place]));
  }

  /** Covers the words, the prompts and the references. */
  private static long hash(List<Turn> turns) {
    return turns.stream().flatMap(Provenance::texts).mapToLong(Hashes::of).reduce(0, Hashes::pair);
  }

  private static Stream<String> texts(Turn turn) {
    List<WordGraph.Link> links = turn.lattice() == null ? List.of() : turn.lattice().links();
    return Stream.of(
            Stream.of(turn.prompt() + " " + turn.reference() + turn.transcript()),
            turn.nbest().stream().map(Hypothesis::text),
            turn.confusion().stream().flatMap(slot -> slot.words().stream()).map(Turn.Arc::word),
            links.stream().map(WordGraph.Link::word))
        .flatMap(texts -> texts);
  }
}
