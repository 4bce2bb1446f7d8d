package dev.rehear.training.corpus;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.lexicon.TypePattern;
import dev.rehear.features.lexicon.ValueWording;
import dev.rehear.features.text.KeyIndex;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.spoken.OrdinaryWords;
import dev.rehear.features.values.spoken.SpokenForms;
import dev.rehear.training.language.Language;
import dev.rehear.training.language.Sections;
import dev.rehear.training.spoken.SpokenFormTable;
import it.unimi.dsi.fastutil.longs.LongAVLTreeSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.stream.Collectors;

/** Gathers the spoken forms and ordinary words of a model. */
final class WordingBuilder {
  private WordingBuilder() {}

  static ValueWording build(
      Domain domain,
      List<TypePattern> patterns,
      List<Listing> listings,
      KeyIndex vocabulary,
      List<Sample> samples) {
    if (listings.isEmpty() && patterns.isEmpty()) {
      return ValueWording.NONE;
    }
    // A spelled list is searched in every spelling already.
    SpokenForms forms =
        listings.stream().allMatch(Listing::spelled)
            ? SpokenForms.NONE
            : SpokenFormTable.of(
                domain.locale(),
                listings.stream()
                    .filter(list -> !list.spelled())
                    .flatMap(list -> list.phrases().stream()));
    return new ValueWording(patterns, forms, ordinary(domain, vocabulary, samples));
  }

  /**
   * The language's common words, and those of the vocabulary that a transcript has outside its
   * values. A digit's own name is not among them, since it plainly belongs to a spelling.
   */
  private static OrdinaryWords ordinary(Domain domain, KeyIndex vocabulary, List<Sample> samples) {
    Sections spelling = Language.of(domain.locale()).spelling();
    LongSet ordinary = new LongAVLTreeSet();
    for (Sample sample : samples) {
      String transcript = sample.isGiven() ? sample.turn().transcript() : null;
      if (transcript != null) {
        addUnlessInValues(transcript, sample.reference().concepts(), vocabulary, ordinary);
      }
    }
    ordinary.removeAll(hashes(spelling.words("spelling words")));
    ordinary.removeAll(hashes(spelling.words("spelling alphabets")));
    ordinary.addAll(hashes(spelling.words("common words")));
    ordinary.removeAll(
        hashes(
            spelling.fields("spelling words").stream()
                .filter(line -> line.get(0).equals("0") && line.get(1).matches("\\d+"))
                .map(line -> line.get(2))
                .toList()));
    return new OrdinaryWords(new KeyIndex(ordinary.toLongArray()));
  }

  private static void addUnlessInValues(
      String transcript, List<Concept> concepts, KeyIndex vocabulary, LongSet ordinary) {
    String values =
        concepts.stream()
            .flatMap(concept -> Tokenizer.CURRENT.split(concept.value()).stream())
            .collect(Collectors.joining());
    Words words = Tokenizer.CURRENT.read(transcript);
    for (int word = 0; word < words.size(); word++) {
      if (vocabulary.indexOf(words.hash(word)) >= 0
          && words.length(word) > 1
          && !values.contains(words.text(word))) {
        ordinary.add(words.hash(word));
      }
    }
  }

  private static LongSet hashes(List<String> texts) {
    LongSet hashes = new LongOpenHashSet();
    for (String text : texts) {
      Words words = Tokenizer.CURRENT.read(text);
      if (words.size() == 1) {
        hashes.add(words.hash(0));
      }
    }
    return hashes;
  }
}
