package dev.rehear.features.lattice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Hypotheses.Detail;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The search against exhaustive enumeration. One workspace serves every lattice in turn. */
class LatticeSearchPropertiesTest {
  private static final List<String> SPELLINGS =
      List.of("a", "A", "b", "b(2)", "c", "d", "a-b", "", "<sil>");
  private static final List<String> PHRASE_WORDS = List.of("a", "b", "c");
  private static final double[] ODD_SCORES = {
    Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.MAX_VALUE, 0, 0, -1
  };

  private final LatticeSearch search = new LatticeSearch(Tokenizer.CURRENT);
  private final Links links = new Links();
  private final Hypotheses list = new Hypotheses();

  private record Link(int from, int to, String word, double score) {}

  /** A path: its words, its score, and the links that have a word. */
  private record Path(List<String> words, double score, List<Integer> links) {}

  @Property(seed = "1", tries = 500)
  void theStandardListHoldsTheBestWordStrings(@ForAll long seed) {
    Random random = new Random(seed);
    List<Link> lattice = fill(random, false);
    int count = 1 + random.nextInt(20);

    search.standard(links, count, list);

    List<Path> expected = bestOfEachWording(paths(lattice, 0));
    assertThat(drawn()).isEqualTo(expected.stream().limit(count).toList());
  }

  @Property(seed = "2", tries = 1500)
  void theStructuredListEqualsTheOneFromAllPaths(@ForAll long seed) {
    Random random = new Random(seed);
    List<Link> lattice = fill(random, false);
    Map<List<String>, Integer> phrases = phrases(random);
    double[] boosts = random.ints(3, -1, 3).asDoubleStream().toArray();
    ListShape shape = shape(random);

    search.structured(links, transducer(phrases), label -> boosts[label], shape, list);

    List<Path> boosted = new ArrayList<>();
    for (Path path : paths(lattice, 0)) {
      double boost =
          found(path.words(), phrases).stream().mapToDouble(p -> boosts[phrases.get(p)]).sum();
      boosted.add(new Path(path.words(), path.score() + boost, path.links()));
    }
    Map<List<?>, List<Path>> groups = new LinkedHashMap<>();
    for (Path path : bestOfEachWording(boosted)) {
      List<List<String>> found = found(path.words(), phrases);
      List<?> key = shape.byPhrase() ? found : found.stream().map(phrases::get).toList();
      groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(path);
    }
    List<Path> grouped =
        groups.values().stream()
            .limit(shape.interpretations())
            .flatMap(group -> group.stream().limit(shape.hypotheses()))
            .toList();
    List<Path> overall = bestOfEachWording(boosted).stream().limit(shape.overall()).toList();
    List<Path> expected = joined(grouped, overall).stream().distinct().toList();
    assertThat(drawn()).isEqualTo(shape.byScore() ? bestOfEachWording(expected) : expected);
  }

  @Property(seed = "3", tries = 500)
  void oddScoresAndTiesStillGiveDistinctPathsWhateverCameBefore(@ForAll long seed) {
    Random random = new Random(seed);
    List<Link> lattice = fill(random, true);
    ConceptTransducer transducer = transducer(phrases(random));
    ListShape shape = shape(random);

    new LatticeSearch(Tokenizer.CURRENT)
        .structured(links, transducer, label -> ODD_SCORES[label], shape, list);
    List<Path> fresh = drawn();
    search.structured(links, transducer, label -> ODD_SCORES[label], shape, list);

    List<List<Integer>> all = paths(lattice, 0).stream().map(Path::links).toList();
    assertThat(drawn()).isEqualTo(fresh).noneMatch(path -> Double.isInfinite(path.score()));
    assertThat(fresh.isEmpty()).isEqualTo(all.isEmpty());
    assertThat(fresh).allMatch(path -> all.contains(path.links()));
    assertThat(fresh.stream().map(Path::words)).doesNotHaveDuplicates();
  }

  /** Fills the buffer with a lattice from node 0 to node 7, with dead ends and odd numbering. */
  private List<Link> fill(Random random, boolean oddScores) {
    List<Link> lattice = new ArrayList<>();
    for (int left = 6 + random.nextInt(20); left > 0; left--) {
      int from = random.nextInt(9) - 1;
      // Sums of such scores are exact, and no two paths tie.
      double score = -random.nextInt(4) - Math.scalb(1.0, -left);
      lattice.add(
          new Link(
              from,
              from + 1 + random.nextInt(2),
              SPELLINGS.get(random.nextInt(SPELLINGS.size())),
              oddScores ? ODD_SCORES[random.nextInt(ODD_SCORES.length)] : score));
    }
    Collections.shuffle(lattice, random);
    int scramble = random.nextInt() | 1;
    links.clear(0, 7 * scramble);
    for (int i = 0; i < lattice.size(); i++) {
      Link link = lattice.get(i);
      links.add(link.from() * scramble, link.to() * scramble, link.word(), link.score(), i, i, i);
    }
    return lattice;
  }

  private static ListShape shape(Random random) {
    return new ListShape(
        1 + random.nextInt(5),
        1 + random.nextInt(4),
        random.nextBoolean() ? 0 : random.nextInt(6),
        random.nextBoolean(),
        random.nextBoolean());
  }

  private static Map<List<String>, Integer> phrases(Random random) {
    Map<List<String>, Integer> phrases = new LinkedHashMap<>();
    for (int left = random.nextInt(8); left > 0; left--) {
      phrases.putIfAbsent(
          random.ints(1 + random.nextInt(4), 0, 3).mapToObj(PHRASE_WORDS::get).toList(),
          random.nextInt(3));
    }
    return phrases;
  }

  private static ConceptTransducer transducer(Map<List<String>, Integer> phrases) {
    ConceptTransducer.Builder builder = ConceptTransducer.builder(Tokenizer.CURRENT);
    phrases.forEach((words, label) -> builder.add(String.join(" ", words), label));
    return builder.build();
  }

  private static List<List<String>> found(List<String> words, Map<List<String>, Integer> phrases) {
    List<List<String>> found = new ArrayList<>();
    int from = 0;
    while (from < words.size()) {
      int to = words.size();
      while (to > from && !phrases.containsKey(words.subList(from, to))) {
        to--;
      }
      if (to > from) {
        found.add(words.subList(from, to));
      }
      from = Math.max(to, from + 1);
    }
    return found;
  }

  private static List<Path> paths(List<Link> lattice, int node) {
    if (node == 7) {
      return List.of(new Path(List.of(), 0, List.of()));
    }
    List<Path> paths = new ArrayList<>();
    for (int i = 0; i < lattice.size(); i++) {
      Link link = lattice.get(i);
      if (link.from() == node) {
        List<String> own = Tokenizer.CURRENT.split(link.word());
        for (Path rest : paths(lattice, link.to())) {
          paths.add(
              new Path(
                  joined(own, rest.words()),
                  link.score() + rest.score(),
                  joined(own.isEmpty() ? List.of() : List.of(i), rest.links())));
        }
      }
    }
    return paths;
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }

  private static List<Path> bestOfEachWording(List<Path> paths) {
    Set<List<String>> seen = new HashSet<>();
    return paths.stream()
        .sorted(Comparator.comparingDouble(Path::score).reversed())
        .filter(path -> seen.add(path.words()))
        .toList();
  }

  private List<Path> drawn() {
    assertThat(list.overflowed()).isFalse();
    Words words = Tokenizer.CURRENT.newWords().read(list);
    return IntStream.range(0, list.size())
        .mapToObj(
            h ->
                new Path(
                    IntStream.range(words.first(h), words.limit(h)).mapToObj(words::text).toList(),
                    list.score(h),
                    IntStream.range(list.firstTimed(h), list.limitTimed(h))
                        .mapToObj(word -> (int) list.get(word, Detail.ACOUSTIC))
                        .toList()))
        .toList();
  }
}
