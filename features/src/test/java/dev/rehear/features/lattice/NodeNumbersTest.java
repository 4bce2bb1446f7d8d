package dev.rehear.features.lattice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class NodeNumbersTest {
  private static final int[] AROUND = {0, 1 << 16, Integer.MAX_VALUE};

  @Property(seed = "1", tries = 50)
  void numbersSmallAndLargeNodesAsAMapDoes(@ForAll long seed) {
    Random random = new Random(seed);
    NodeNumbers numbers = new NodeNumbers();
    for (int lattice = 0; lattice < 3; lattice++) {
      Map<Integer, Integer> plain = new HashMap<>();
      numbers.clear();
      for (int i = 0; i < 100; i++) {
        int node = AROUND[random.nextInt(AROUND.length)] + random.nextInt(21) - 10;
        plain.putIfAbsent(node, plain.size());
        assertThat(numbers.numberOf(node)).isEqualTo(plain.get(node));
      }
      assertThat(numbers.size()).isEqualTo(plain.size());
    }
  }
}
