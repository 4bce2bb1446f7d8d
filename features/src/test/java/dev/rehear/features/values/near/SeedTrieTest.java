package dev.rehear.features.values.near;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SeedTrieTest {
  private static final char EDGE = '#';

  private record Seed(String symbols, int phrase) {}

  /** With few letters, seeds must grow long to be rare, and some never are. */
  @Property(tries = 60, seed = "7")
  void findsThePhrasesThatAScanFinds(
      @ForAll long seed,
      @ForAll @IntRange(max = 150) int size,
      @ForAll @IntRange(min = 1, max = 5) int letters) {
    Random random = new Random(seed);
    List<String> phrases = Stream.generate(() -> word(random, letters)).limit(size).toList();
    int[] starts = new int[size + 1];
    List<Seed> all = new ArrayList<>();
    for (int phrase = 0; phrase < size; phrase++) {
      starts[phrase + 1] = starts[phrase] + phrases.get(phrase).length();
      for (String symbols : seeds(phrases.get(phrase))) {
        all.add(new Seed(symbols, phrase));
      }
    }
    SeedTrie trie = SeedSorter.index(String.join("", phrases).toCharArray(), starts);

    for (String heard : Stream.concat(phrases.stream().limit(2), Stream.of("abcab")).toList()) {
      assertThat(found(trie, heard))
          .containsExactlyInAnyOrderElementsOf(
              seeds(heard).stream().flatMap(symbols -> holders(symbols, all)).toList());
    }
  }

  private static List<Integer> found(SeedTrie trie, String heard) {
    byte[] text = new byte[heard.length() + SeedTrie.FRAME];
    for (int at = 0; at < heard.length(); at++) {
      text[at + 1] = (byte) Symbols.classOf(heard.charAt(at));
    }
    text[0] = Symbols.EDGE;
    text[text.length - 3] = Symbols.EDGE;
    text[text.length - 2] = SeedTrie.STOP;
    text[text.length - 1] = SeedTrie.STOP;
    int[] leaves = new int[SeedTrie.SHAPES * text.length];
    return IntStream.range(0, trie.find(text, text.length, leaves))
        .flatMap(i -> IntStream.range(trie.start(leaves[i]), trie.start(leaves[i] + 1)))
        .mapToObj(trie::phrase)
        .toList();
  }

  /** The phrases that hold the shortest beginning of a seed that is rare. */
  private static Stream<Integer> holders(String symbols, List<Seed> all) {
    int longest = Math.min(symbols.length(), SeedTrie.LONGEST);
    for (int length = SeedTrie.SHORTEST; length <= longest; length++) {
      String beginning = symbols.substring(0, length);
      List<Seed> same = all.stream().filter(seed -> seed.symbols().startsWith(beginning)).toList();
      if (same.size() <= SeedTrie.RARE) {
        return same.stream().map(Seed::phrase).distinct();
      }
    }
    return Stream.empty();
  }

  private static List<String> seeds(String phrase) {
    String text = EDGE + phrase + EDGE;
    List<String> seeds = new ArrayList<>();
    for (int start = 0; start + SeedTrie.SHORTEST <= text.length(); start++) {
      String rest = text.substring(start);
      seeds.add(rest);
      seeds.add(rest.charAt(0) + rest.substring(2));
      seeds.add(rest.substring(0, 2) + rest.substring(3));
    }
    return seeds;
  }

  private static String word(Random random, int letters) {
    return random
        .ints(random.nextInt(30), 'a', 'a' + letters)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }
}
