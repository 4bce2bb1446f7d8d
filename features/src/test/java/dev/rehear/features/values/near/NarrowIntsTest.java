package dev.rehear.features.values.near;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class NarrowIntsTest {
  @Property(seed = "1")
  void holdsWhatAnArrayDoes(@ForAll Random random, @ForAll @IntRange(max = 30) int bits) {
    int largest = (1 << bits) - random.nextInt(2);
    int[] plain = random.ints(random.nextInt(50), largest / 2, largest + 1).toArray();

    NarrowInts narrow = new NarrowInts(largest, random.nextInt(100));
    for (int i = 0; i < plain.length; i++) {
      narrow.reserve(i);
      narrow.setLast(i, largest);
      narrow.setLast(i, plain[i]);
    }
    narrow.trim(plain.length);

    assertThat(IntStream.range(0, plain.length).map(narrow::get).toArray()).isEqualTo(plain);
  }
}
