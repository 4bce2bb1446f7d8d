package dev.rehear.bench.gate;

import static dev.rehear.bench.data.Fixture.CODES;
import static dev.rehear.bench.data.Fixture.DEMO;
import static dev.rehear.bench.data.Fixture.DEMO_OPEN;

import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.bench.Task;
import dev.rehear.bench.data.Call;
import dev.rehear.bench.data.Fixture;
import dev.rehear.bench.data.Resized;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The kinds of turn that have a budget. Their corpora are the demo's, or are made up. */
enum Workload {
  /** The demo's lists that mean listed values or none. */
  PLAIN(DEMO, "default"),
  /** The demo's lists, for a domain that lists no cities or foods. */
  OPEN(DEMO_OPEN, "default"),
  /** Codes that are spelled out. */
  SPELLING(CODES, "default"),
  /** The demo's lists that mean a number, a date or an amount. */
  BUILTIN(DEMO, "default"),
  /** The demo's lattices. */
  LATTICE(DEMO, "default"),
  /** The demo's lists, each cut after one of its words. */
  PARTIAL(DEMO, "default"),
  /** The demo's lists, by the first paper's trees. */
  TREE(DEMO, "tree"),
  /** The demo's lists, by the second paper's best rescorer. */
  BELIEF(DEMO, "belief-ann2");

  private static final Set<String> COMPUTED = Set.of("guests", "nights", "date", "budget");

  private final Fixture fixture;
  private final String method;

  Workload(Fixture fixture, String method) {
    this.fixture = fixture;
    this.method = method;
  }

  /** Trains the model, unless that has been done for this code. */
  Path modelFile() throws IOException {
    return fixture.modelFile(method);
  }

  Task task() throws IOException {
    return Task.interpreting(Model.load(modelFile()), Call.of(turns()));
  }

  /** Few enough that a pass over them is seldom interrupted. */
  List<Turn> turns() throws IOException {
    List<Turn> lists = Resized.withoutLattices(fixture.dev());
    List<Turn> turns =
        switch (this) {
          case PLAIN -> lists.stream().filter(turn -> !meansComputedValue(turn)).toList();
          case BUILTIN -> lists.stream().filter(Workload::meansComputedValue).toList();
          case LATTICE -> fixture.dev();
          case PARTIAL -> Resized.beginnings(lists);
          case OPEN, SPELLING, TREE, BELIEF -> lists;
        };
    return turns.stream().limit(this == LATTICE ? 32 : 128).toList();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static boolean meansComputedValue(Turn turn) {
    return turn.reference() != null
        && turn.reference().concepts().stream().anyMatch(c -> COMPUTED.contains(c.name()));
  }
}
