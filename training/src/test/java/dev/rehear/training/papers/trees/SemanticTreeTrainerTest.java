package dev.rehear.training.papers.trees;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.core.papers.trees.SemanticTree;
import dev.rehear.core.papers.trees.WordPattern;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.training.papers.trees.SemanticTreeTrainer.Sample;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class SemanticTreeTrainerTest {
  private static final int VALUE = Lexicon.UNKNOWN;
  private static final int NEAR = 1;
  private static final int NOT = 2;
  private static final int PLEASE = 3;
  private static final int TOKENS = 4;

  @Example
  void patternsGrowUntilTheyTellWordOrderApart() {
    SemanticTree tree =
        train(
            sample(true, PLEASE, NEAR, VALUE, NOT, PLEASE),
            sample(false, PLEASE, NOT, VALUE, NEAR, PLEASE),
            sample(false, PLEASE, NEAR, VALUE, PLEASE),
            sample(false, PLEASE, NOT, VALUE, PLEASE));

    assertThat(score(tree, PLEASE, VALUE, NEAR, VALUE, VALUE, NOT, PLEASE)).isGreaterThan(0.9f);
    assertThat(score(tree, PLEASE, VALUE, NOT, VALUE, VALUE, NEAR, PLEASE)).isLessThan(0.1f);
  }

  @Example
  void neverAsksAboutAValue() {
    SemanticTree tree = train(sample(true, VALUE, VALUE), sample(false, VALUE));

    assertThat(score(tree, VALUE)).isEqualTo(score(tree, VALUE, VALUE)).isBetween(0.45f, 0.55f);
  }

  @Property(tries = 500, seed = "1")
  void expansionsAreExactlyTheQuestionsThatASentenceMatches(
      @ForAll @Size(min = 1, max = 4) List<@IntRange(min = WordPattern.GAP, max = 1) Integer> parts,
      @ForAll @Size(max = 7) List<@IntRange(max = 2) Integer> words) {
    WordPattern known = new WordPattern(parts.stream().mapToInt(part -> part).toArray());
    Sample sentence = sample(true, words.stream().mapToInt(word -> word).toArray());
    Expansions expansions = new Expansions(known);
    Set<Integer> expected = new TreeSet<>();
    for (int number = expansions.limit(1); number < expansions.limit(TOKENS); number++) {
      if (known.isGap(number / 4 % known.size()) && sentence.matches(expansions.question(number))) {
        expected.add(number);
      }
    }

    Set<Integer> found = new TreeSet<>();
    expansions.matchedBy(sentence.tokens(), found::add);

    assertThat(found).isEqualTo(expected);
  }

  private static Sample sample(boolean holdsConcept, int... tokens) {
    return Sample.of(tokens, 50, holdsConcept ? 50 : 0);
  }

  private static SemanticTree train(Sample... samples) {
    return new SemanticTreeTrainer(TOKENS).train(List.of(samples));
  }

  private static float score(SemanticTree tree, int... tokens) {
    return tree.probability(tokens, tokens.length);
  }
}
