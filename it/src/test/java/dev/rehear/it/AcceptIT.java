package dev.rehear.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.formats.Domains;
import dev.rehear.formats.TurnReader;
import dev.rehear.it.api.Clinic;
import dev.rehear.training.Evaluation;
import dev.rehear.training.Outcome;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Measures the figures in docs/accept.md, prints them, and holds them to floors. */
class AcceptIT {
  private static final Predicate<Outcome> ACCEPTED =
      outcome -> outcome.result().action() == Action.ACCEPT;
  private static final Predicate<Outcome> MEANINGFUL =
      outcome -> !outcome.reference().goal().equals(Frame.NONE);
  private static final Predicate<Outcome> REPAIRED =
      outcome -> String.valueOf(outcome.turn().meta()).matches(".*(negation|correction).*");

  @Test
  void sharedProbes() throws IOException {
    Path bank = shared("cases/bank");
    Path home = shared("cases/home");
    Model demo = Model.load(Project.demo().resolve("demo.rehear"));
    List<Outcome> outcomes = new ArrayList<>();
    outcomes.addAll(probe(train(bank, "examples.jsonl"), bank));
    outcomes.addAll(probe(train(bank, "examples.jsonl", "calls.jsonl"), bank));
    outcomes.addAll(probe(train(home, "examples.jsonl"), home));
    outcomes.addAll(probe(demo, shared("cases/demo")));

    assertTrustworthy(outcomes);
  }

  @Test
  void aModelUnderstandsItsOwnExamples() throws IOException {
    Path bank = shared("cases/bank");
    List<Turn> examples = TurnReader.readAll(bank.resolve("examples.jsonl"));
    List<Outcome> outcomes = Evaluation.of(train(bank, "examples.jsonl"), examples).outcomes();

    assertThat(percent("own examples, accepted", outcomes, MEANINGFUL, ACCEPTED)).isGreaterThan(90);
    assertThat(outcomes)
        .filteredOn(MEANINGFUL)
        .allMatch(outcome -> outcome.isRight() && outcome.result().action() != Action.REJECT);
  }

  @Test
  void clinicProbes() throws IOException {
    assertTrustworthy(probe(Clinic.MODEL, Clinic.FOLDER));
  }

  @Test
  void postcodesThatAreNotOnTheList() throws IOException {
    Path evi = shared("data/evi");
    List<Turn> train = TurnReader.readAll(evi.resolve("train.jsonl"));
    List<Turn> dev = TurnReader.readAll(evi.resolve("dev.jsonl"));
    Set<String> trained = train.stream().flatMap(AcceptIT::postcodes).collect(Collectors.toSet());
    List<String> fresh =
        dev.stream()
            .flatMap(AcceptIT::postcodes)
            .filter(code -> !trained.contains(code))
            .distinct()
            .sorted()
            .toList();
    Set<String> removed =
        IntStream.range(0, fresh.size() / 2)
            .mapToObj(i -> fresh.get(2 * i))
            .collect(Collectors.toSet());
    Domain domain = without(removed, Domains.read(evi.resolve("domain.yaml")));
    List<Outcome> outcomes =
        Evaluation.of(new Trainer(domain, Settings.defaults()).train(train), dev).outcomes();
    Predicate<Outcome> unlisted = o -> postcodes(o.turn()).anyMatch(removed::contains);
    Predicate<Outcome> anyPostcode = o -> postcodes(o.turn()).findAny().isPresent();

    assertThat(percent("unlisted postcodes, accepted", outcomes, unlisted, ACCEPTED)).isLessThan(5);
    assertThat(
            percent(
                "listed postcodes, accepted",
                outcomes,
                anyPostcode.and(unlisted.negate()),
                ACCEPTED))
        .isGreaterThanOrEqualTo(65);
    percent("all other turns, accepted", outcomes, unlisted.negate(), ACCEPTED);
  }

  private static void assertTrustworthy(List<Outcome> outcomes) {
    assertThat(percent("accepted, wrong", outcomes, ACCEPTED, Outcome::isWrong)).isLessThan(3);
    assertThat(percent("meaningful, accepted", outcomes, MEANINGFUL, ACCEPTED)).isGreaterThan(60);
    assertThat(
            percent(
                "negated or corrected, right",
                outcomes,
                MEANINGFUL.and(REPAIRED),
                Outcome::isRight))
        .isGreaterThan(80);
    Predicate<Outcome> served = o -> o.isRight() && o.result().action() != Action.REJECT;
    assertThat(
            percent(
                "others, right and not rejected",
                outcomes,
                MEANINGFUL.and(REPAIRED.negate()),
                served))
        .isGreaterThan(88);
  }

  private static double percent(
      String name, List<Outcome> outcomes, Predicate<Outcome> among, Predicate<Outcome> counted) {
    long all = outcomes.stream().filter(among).count();
    long count = outcomes.stream().filter(among.and(counted)).count();
    System.out.println(name + ": " + count + " of " + all);
    return 100.0 * count / all;
  }

  private static Domain without(Set<String> postcodes, Domain domain) {
    Map<String, Domain.Type> types = new HashMap<>(domain.types());
    List<String> kept =
        ((Domain.Listed) types.get("postcode"))
            .values().stream().filter(code -> !postcodes.contains(code)).toList();
    types.put("postcode", new Domain.Listed(kept, Map.of(), true));
    return new Domain(domain.locale(), types, domain.concepts());
  }

  private static Stream<String> postcodes(Turn turn) {
    return turn.reference().concepts().stream()
        .filter(concept -> concept.name().equals("postcode"))
        .map(Concept::value);
  }

  private static Model train(Path folder, String... files) throws IOException {
    List<Turn> turns = new ArrayList<>();
    for (String file : files) {
      turns.addAll(TurnReader.readAll(folder.resolve(file)));
    }
    return new Trainer(Domains.read(folder.resolve("domain.yaml")), Settings.defaults())
        .train(turns);
  }

  private static List<Outcome> probe(Model model, Path folder) throws IOException {
    return Evaluation.of(model, TurnReader.readAll(folder.resolve("probes.jsonl"))).outcomes();
  }

  private static Path shared(String name) {
    Path path = Project.ROOT.resolve("../shared").resolve(name);
    assumeTrue(Files.exists(path), "the data is not at " + path);
    return path;
  }
}
