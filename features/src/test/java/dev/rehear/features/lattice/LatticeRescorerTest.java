package dev.rehear.features.lattice;

import static dev.rehear.features.lattice.Phrasing.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Tokenizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Sets the rescored lattice against every path of the given one. All numbers are whole. */
class LatticeRescorerTest {
  /** By their numbers in the phrasing; the first stands for the boundary. */
  private static final List<String> KNOWN = List.of("", "a", "b", "c");

  private static final List<String> SPELLINGS = List.of("a", "b", "c", "x", "", "<sil>");
  private static final int NODES = 6;

  private final Links links = new Links();
  private final Hypotheses own = new Hypotheses();

  @Property(seed = "1", tries = 300)
  void eachWordingHasItsBestPathsScoreLessItsSteps(@ForAll long seed) {
    Rescoring rescoring = fill(new Random(seed), 10_000);

    Links rescored = new LatticeRescorer(Tokenizer.CURRENT, rescoring).rescore(links, own);

    assertThat(wordings(rescored, Rescoring.NONE)).isEqualTo(wordings(links, rescoring));
  }

  @Property(seed = "2", tries = 300)
  void theBestPathSurvivesAnyPruning(@ForAll long seed) {
    Rescoring rescoring = fill(new Random(seed), 1);
    LatticeRescorer rescorer = new LatticeRescorer(Tokenizer.CURRENT, rescoring);

    double best = best(wordings(rescorer.rescore(links, own), Rescoring.NONE));

    assertThat(best).isEqualTo(best(wordings(links, rescoring)));
    assertThat(rescorer.misfit())
        .isEqualTo((best(wordings(links, Rescoring.NONE)) - best) / rescoring.unit());
  }

  @Property(seed = "3", tries = 20)
  void aPauseBeforeManyWordsLosesNoneOfThem(@ForAll long seed) {
    Random random = new Random(seed);
    Rescoring rescoring = fill(random, 10_000);
    int words = 12;
    links.clear(0, 2);
    links.add(0, 1, "a", 0, Double.NaN, Double.NaN, Double.NaN);
    for (int node = 3; node < 3 + words; node++) {
      links.add(1, node, "<sil>", -random.nextInt(9), Double.NaN, Double.NaN, Double.NaN);
      links.add(node, 2, "b", -random.nextInt(9), Double.NaN, Double.NaN, Double.NaN);
    }
    Links rescored = new LatticeRescorer(Tokenizer.CURRENT, rescoring).rescore(links, own);
    assertThat(wordings(rescored, Rescoring.NONE)).isEqualTo(wordings(links, rescoring));
  }

  @Property(seed = "4", tries = 300)
  void onlyTheLikeliestLinksAreRescored(@ForAll long seed) {
    Random random = new Random(seed);
    fill(random, 1);
    int wanted = 1 + random.nextInt(links.size());
    SortedLattice sorted = new SortedLattice(Tokenizer.CURRENT);
    sorted.read(links);
    LikelyLinks likely = new LikelyLinks(sorted, new Quota(wanted, links.size()));
    likely.choose();
    List<Integer> chosen = new ArrayList<>();
    for (int node = 0; node < links.nodes(); node++) {
      for (int link = likely.first(node); link != SortedLattice.NONE; link = likely.next(link)) {
        chosen.add(link);
      }
    }
    List<Integer> all = IntStream.range(0, links.size()).boxed().toList();
    int last = all.stream().map(this::rank).sorted().toList().get(wanted - 1);
    assertThat(chosen)
        .containsExactlyInAnyOrderElementsOf(
            all.stream().filter(link -> rank(link) <= last).toList());
  }

  private int rank(int link) {
    double through =
        bestPath(links.startNode(), links.from(link))
            + links.score(link)
            + bestPath(links.to(link), links.endNode());
    return ArcQueue.rankOf(bestPath(links.startNode(), links.endNode()) - through);
  }

  private double bestPath(int from, int to) {
    return IntStream.range(0, links.size())
        .filter(link -> links.from(link) == from)
        .mapToDouble(link -> links.score(link) + bestPath(links.to(link), to))
        .reduce(from == to ? 0 : Double.NEGATIVE_INFINITY, Math::max);
  }

  private Rescoring fill(Random random, int keptArcs) {
    links.clear(0, NODES - 1);
    for (int link = 0; link < 2 * NODES; link++) {
      int from = link % (NODES - 1);
      int to = link < NODES ? from + 1 : from + 1 + random.nextInt(NODES - 1 - from);
      String word = SPELLINGS.get(random.nextInt(SPELLINGS.size()));
      links.add(from, to, word, -random.nextInt(9), Double.NaN, Double.NaN, Double.NaN);
    }
    own.clear();
    if (random.nextBoolean()) {
      own.add("a x b", Double.NaN, Double.NaN);
    }
    List<Phrasing.Word> words = new ArrayList<>();
    for (String word : KNOWN) {
      long hash = word.isEmpty() ? Phrasing.BOUNDARY : Tokenizer.CURRENT.read(word).hash(0);
      int sequel = word.equals("a") ? KNOWN.indexOf("b") : UNKNOWN;
      words.add(new Phrasing.Word(hash, random.nextInt(5), sequel, word));
    }
    long[] steps =
        IntStream.range(0, 6)
            .mapToLong(i -> Phrasing.step(random.nextInt(4), random.nextInt(5) - 1))
            .distinct()
            .toArray();
    return new Rescoring(new Phrasing(words, steps), 2, 1, 1, 3, Quota.ALL, new Quota(keptArcs, 6));
  }

  private Map<List<String>, Double> wordings(Links lattice, Rescoring rescoring) {
    Map<List<String>, Double> all = new HashMap<>();
    walk(lattice, lattice.startNode(), List.of(), 0, rescoring, all);
    return all;
  }

  private void walk(
      Links lattice,
      int node,
      List<String> said,
      double score,
      Rescoring rescoring,
      Map<List<String>, Double> into) {
    if (node == lattice.endNode()) {
      into.merge(said, score - charge(said, "", rescoring) + 0.0, Math::max);
    }
    for (int link = 0; link < lattice.size(); link++) {
      if (lattice.from(link) != node) {
        continue;
      }
      String word = lattice.word(link);
      double on = score + lattice.score(link);
      if (!word.matches("[a-z]")) {
        walk(lattice, lattice.to(link), said, on, rescoring, into);
        continue;
      }
      on -= charge(said, word, rescoring);
      walk(lattice, lattice.to(link), plus(said, word), on, rescoring, into);
      if (word.equals("a") && rescoring.unit() > 0) {
        on -= rescoring.unit() * rescoring.restoring();
        walk(lattice, lattice.to(link), plus(plus(said, word), "b"), on, rescoring, into);
      }
    }
  }

  private double charge(List<String> said, String next, Rescoring rescoring) {
    if (rescoring.unit() == 0) {
      return 0;
    }
    String last = said.isEmpty() ? "" : said.get(said.size() - 1);
    double cost = rescoring.phrasing().cost(KNOWN.indexOf(last), KNOWN.indexOf(next));
    boolean listed = own.size() > 0;
    if (!listed || !List.of(" a", "a x", "x b", "b ").contains(last + " " + next)) {
      cost += (listed ? rescoring.departing() : 0) + (last.equals("x") ? rescoring.strange() : 0);
    }
    return rescoring.unit() * cost;
  }

  private static List<String> plus(List<String> words, String word) {
    return Stream.concat(words.stream(), Stream.of(word)).toList();
  }

  private static double best(Map<List<String>, Double> wordings) {
    return wordings.values().stream().mapToDouble(score -> score).max().orElseThrow();
  }
}
