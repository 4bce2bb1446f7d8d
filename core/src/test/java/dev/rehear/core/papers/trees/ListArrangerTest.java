package dev.rehear.core.papers.trees;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class ListArrangerTest {
  @Example
  void aStructuredListGroupsTheFirstHypothesesOfTheFirstInterpretations() {
    assertThat(arrange(Layout.structured(2, 2), List.of(7, 8, 7, 7, 9, 8)))
        .containsExactly(0, 2, 1, 5);
  }

  @Example
  void aStandardListIsTheFirstHypotheses() {
    assertThat(arrange(Layout.standard(3), List.of(7, 8, 7, 9))).containsExactly(0, 1, 2);
  }

  @Property(tries = 300, seed = "1")
  void structuringKeepsEachInterpretationsBestHypothesesInOrder(
      @ForAll @Size(max = 30) List<@IntRange(max = 5) Integer> interpretations,
      @ForAll @IntRange(min = 1, max = 6) int groups,
      @ForAll @IntRange(min = 1, max = 4) int each) {
    List<Integer> expected =
        interpretations.stream()
            .distinct()
            .limit(groups)
            .flatMap(
                interpretation ->
                    IntStream.range(0, interpretations.size())
                        .filter(h -> interpretations.get(h).equals(interpretation))
                        .limit(each)
                        .boxed())
            .toList();

    assertThat(arrange(Layout.structured(groups, each), interpretations)).isEqualTo(expected);
  }

  /** The hypotheses of the arranged list, given each one's interpretation. */
  private static List<Integer> arrange(Layout layout, List<Integer> interpretations) {
    ListArranger arranger = new ListArranger(layout);
    arranger.admit(-1);
    arranger.clear();
    int[] slots = new int[layout.capacity()];
    for (int h = 0; h < interpretations.size() && !arranger.isFull(); h++) {
      int slot = arranger.admit(interpretations.get(h));
      if (slot != ListArranger.NO_SLOT) {
        slots[slot] = h;
      }
    }
    List<Integer> arranged = new ArrayList<>();
    for (int group = 0; group < arranger.groups(); group++) {
      for (int rank = 0; rank < arranger.size(group); rank++) {
        arranged.add(slots[arranger.slot(group, rank)]);
      }
    }
    return arranged;
  }
}
