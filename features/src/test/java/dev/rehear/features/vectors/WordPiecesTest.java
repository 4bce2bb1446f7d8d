package dev.rehear.features.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.features.text.Tokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class WordPiecesTest {
  @Property(seed = "1", tries = 300)
  void cutsAsAPlainSearchForTheLongestPieceDoes(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> pieces =
        Stream.generate(() -> (random.nextBoolean() ? "##" : "") + letters(random, 4))
            .limit(30)
            .distinct()
            .toList();
    String word = letters(random, 14);

    int[] found = new int[WordPieces.MOST];
    int count = WordPieces.of(pieces).split(Tokenizer.CURRENT.read(word), 0, found);

    assertThat(Arrays.stream(found, 0, count).mapToObj(pieces::get).toList())
        .isEqualTo(plainSplit(word, pieces));
  }

  private static List<String> plainSplit(String word, List<String> pieces) {
    List<String> found = new ArrayList<>();
    int at = 0;
    while (at < word.length() && found.size() < WordPieces.MOST) {
      String prefix = at == 0 ? "" : "##";
      int end = word.length();
      while (end > at && !pieces.contains(prefix + word.substring(at, end))) {
        end--;
      }
      if (end > at) {
        found.add(prefix + word.substring(at, end));
      }
      at = Math.max(end, at + 1);
    }
    return found;
  }

  private static String letters(Random random, int most) {
    return random
        .ints(1 + random.nextInt(most), 'b', 'e')
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }
}
