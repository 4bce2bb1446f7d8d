package dev.rehear.features.lattice;

import static dev.rehear.features.lattice.LatticeSearch.NO_BOOST;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.rehear.features.text.Hypotheses;
import dev.rehear.features.text.Limits;
import dev.rehear.features.text.Tokenizer;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LatticeSearchTest {
  private static final int FOOD = 0;
  private static final int PRICE = 1;
  private static final ConceptTransducer CONCEPTS =
      ConceptTransducer.builder(Tokenizer.CURRENT)
          .add("thai", FOOD)
          .add("north indian", FOOD)
          .add("cheap", PRICE)
          .build();
  private static final ListShape SHAPE = ListShape.structured(3, 2);

  private final LatticeSearch search = new LatticeSearch(Tokenizer.CURRENT);
  private final Links links = new Links();
  private final Hypotheses list = new Hypotheses();

  @Test
  void rewordingsDoNotCrowdOutMeanings() {
    links.clear(0, 2);
    slot(0, "a", "the", "uh", "um");
    add(1, 2, "tie", 0);
    add(1, 2, "Thai", -10);

    search.standard(links, 4, list);
    assertThat(texts()).containsExactly("a tie", "the tie", "uh tie", "um tie");
    search.structured(links, CONCEPTS, NO_BOOST, SHAPE, list);
    assertThat(texts()).containsExactly("a tie", "the tie", "a Thai", "the Thai");
    search.structured(links, CONCEPTS, label -> label == FOOD ? 11 : 0, SHAPE, list);
    assertThat(texts()).containsExactly("a Thai", "the Thai", "a tie", "the tie");
  }

  @Test
  void aPhraseRunsAcrossFillersAndValuesCanBeKeptApart() {
    links.clear(0, 4);
    slot(0, "a", "the");
    add(1, 4, "thai", 0);
    add(1, 2, "north", -5);
    add(2, 3, "[noise]", 0);
    add(3, 4, "indian", 0);

    search.structured(links, CONCEPTS, NO_BOOST, SHAPE, list);
    assertThat(texts()).containsExactly("a thai", "the thai");
    search.structured(links, CONCEPTS, NO_BOOST, new ListShape(2, 1, 0, true, true), list);
    assertThat(texts()).containsExactly("a thai", "a north indian");
  }

  @Test
  void equalPathsComeInTheOrderOfTheirLinks() {
    links.clear(0, 2);
    add(0, 1, "a", 0);
    add(0, 1, "cheap", 0);
    add(1, 2, "thai", 0);
    add(1, 2, "tie", 0);
    add(1, 2, "tea", 0);

    search.standard(links, 4, list);
    assertThat(texts()).containsExactly("a thai", "a tie", "a tea", "cheap thai");
    search.structured(links, CONCEPTS, NO_BOOST, ListShape.structured(4, 1), list);
    assertThat(texts()).containsExactly("a thai", "a tie", "cheap thai", "cheap tie");
  }

  @Test
  void aLatticeWithoutAPathGivesAnEmptyList() {
    search.standard(links, 5, list);
    assertThat(list.size()).isZero();
    links.clear(0, 9);
    add(0, 1, "thai", 0);
    search.structured(links, CONCEPTS, NO_BOOST, SHAPE, list);
    assertThat(list.size()).isZero();
    assertThat(list.overflowed()).isFalse();
  }

  @Test
  void aCycleOrTooManyLinksOverflowsAndTheNextLatticeIsServed() {
    links.clear(0, 1);
    add(0, 1, "thai", 0);
    add(1, 0, "thai", 0);
    search.structured(links, CONCEPTS, NO_BOOST, SHAPE, list);
    assertThat(list.overflowed()).isTrue();

    links.clear(0, 1);
    for (int link = 0; link <= Limits.LINKS; link++) {
      add(0, 1, "thai", 0);
    }
    search.standard(links, 1, list);
    assertThat(list.overflowed()).isTrue();

    links.clear(0, 1);
    add(0, 1, "cheap", Double.NaN);
    search.standard(links, 1, list);
    assertThat(texts()).containsExactly("cheap");
    assertThat(list.score(0)).as("no link has a score").isNaN();
  }

  @Test
  void countlessTiedPathsWithTheSameWordsAreNotListed() {
    links.clear(0, 2000);
    for (int node = 0; node < 2000; node++) {
      add(node, node + 1, "", 0);
      add(node, node + 1, node % 2 == 0 ? "<sil>" : "cheap", 0);
    }
    search.structured(links, CONCEPTS, NO_BOOST, SHAPE, list);
    assertThat(texts()).hasSize(3).doesNotHaveDuplicates();
  }

  @Test
  void aCompositionOutOfProportionGivesTheStandardList() {
    String[] names = IntStream.range(0, 300).mapToObj(i -> "n" + i).toArray(String[]::new);
    ConceptTransducer.Builder pairs = ConceptTransducer.builder(Tokenizer.CURRENT);
    for (String name : names) {
      pairs.add(name + " n299", 0);
    }
    links.clear(0, 2);
    slot(0, names);
    slot(1, names);

    search.structured(links, pairs.build(), NO_BOOST, SHAPE, list);

    assertThat(texts()).hasSize(6).startsWith("n0 n0").noneMatch(text -> text.contains("n299"));
  }

  @Test
  void allocatesNothingOnceWarm() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    String[] words = {"north", "indian", "cheap", "<sil>", "Thaï", "a"};
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      links.clear(0, 20);
      for (int node = 0; node < 20; node++) {
        slot(node, words);
      }
      search.structured(links, CONCEPTS, NO_BOOST, SHAPE, list);
      search.standard(links, 10, list);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }

  /** Adds rival words after a node, each worse than the last. */
  private void slot(int node, String... words) {
    for (int i = 0; i < words.length; i++) {
      add(node, node + 1, words[i], -i);
    }
  }

  private void add(int from, int to, String word, double score) {
    links.add(from, to, word, score, Double.NaN, Double.NaN, Double.NaN);
  }

  private List<String> texts() {
    return IntStream.range(0, list.size())
        .mapToObj(h -> list.chars().subSequence(list.textStart(h), list.textEnd(h)))
        .toList();
  }
}
