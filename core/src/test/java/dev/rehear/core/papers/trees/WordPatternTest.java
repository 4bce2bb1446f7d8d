package dev.rehear.core.papers.trees;

import static dev.rehear.core.papers.trees.WordPattern.GAP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rehear.features.store.MalformedModelException;
import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class WordPatternTest {
  @Example
  void aGapIsOneOrMoreWords() {
    WordPattern pattern = WordPattern.ANYTHING.expand(0, true, 5, false);

    assertThat(matches(pattern, 5)).isFalse();
    assertThat(matches(pattern, 1, 5)).isTrue();
    assertThat(matches(pattern, 5, 2, 5)).isTrue();
    assertThat(matches(pattern, 1, 5, 2)).isFalse();
  }

  @Property(tries = 2000, seed = "1")
  void matchesAsARegularExpressionDoes(
      @ForAll @Size(max = 4) List<@IntRange(min = GAP, max = 1) Integer> parts,
      @ForAll @Size(max = 6) List<@IntRange(max = 1) Integer> sentence) {
    int[] pattern = parts.stream().mapToInt(part -> part).toArray();
    int[] tokens = sentence.stream().mapToInt(token -> token).toArray();

    assertThat(matches(new WordPattern(pattern), tokens))
        .isEqualTo(spell(tokens).matches(spell(pattern)));
  }

  @Example
  void aTreeWhoseBranchLeadsNowhereIsRefused() {
    ModelOutput out = new ModelOutput();
    new SemanticTree(List.of(new SemanticTree.Node(WordPattern.ANYTHING, 1, 0))).write(out);

    assertThatThrownBy(() -> SemanticTree.read(new ModelInput(out.toByteArray())))
        .isInstanceOf(MalformedModelException.class);
  }

  private static boolean matches(WordPattern pattern, int... tokens) {
    return pattern.matches(tokens, tokens.length, WordPattern.signature(tokens, tokens.length));
  }

  private static String spell(int[] parts) {
    return Arrays.stream(parts)
        .mapToObj(part -> part == GAP ? ".+" : Integer.toString(part))
        .collect(Collectors.joining());
  }
}
