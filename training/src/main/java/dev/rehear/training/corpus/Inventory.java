package dev.rehear.training.corpus;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Turn;
import dev.rehear.features.lexicon.Label;
import dev.rehear.features.lexicon.Listing;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.lexicon.TypeGrammar;
import dev.rehear.features.text.Names;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.turn.Context;
import dev.rehear.features.values.Value;
import dev.rehear.features.values.grammar.Grammar;
import dev.rehear.features.values.grammar.GrammarMatcher;
import dev.rehear.training.grammar.Grammars;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sorts the references' concepts into labels, and gathers each type's values and grammar. */
final class Inventory {
  private static final Comparator<Label> ORDER =
      Comparator.comparing(Label::concept).thenComparing(Label::type).thenComparing(Label::value);

  /** An unsaid value in fewer turns than this may be a slip. */
  private static final int DELIBERATE = 3;

  private final Domain domain;
  private final PrivateValues secrets;
  private final Privacy privacy;
  private final Names types;
  private final PatternTypes patterns;
  private final Map<Integer, ListBuilder> lists = new TreeMap<>();
  private final Map<Integer, Grammar> grammars = new TreeMap<>();
  private final Map<Concept, Meaning> meanings = new HashMap<>();
  private final List<String> remarks = new ArrayList<>();
  private final List<Label> labels;

  /** A reference's concept as a label, with its value as a result would spell it. */
  private record Meaning(Label label, String value) {}

  Inventory(Domain domain, List<Sample> samples, Consumer<String> advice) {
    this.domain = domain;
    List<Turn> turns = samples.stream().map(Sample::turn).toList();
    secrets = new PrivateValues(domain, turns);
    privacy = new Privacy(secrets, turns);
    types = new Names(domain.types().keySet());
    patterns = new PatternTypes(domain, types, samples);
    for (int type = 0; type < types.size(); type++) {
      Domain.Type declared = Objects.requireNonNull(domain.types().get(types.get(type)));
      if (declared instanceof Domain.Listed listed) {
        lists.put(type, new ListBuilder(type, listed));
      } else if (!patterns.has(type)) {
        int firstHour = UsualHours.first(types.get(type), domain, turns);
        if (firstHour != Grammars.FIRST_HOUR) {
          remarks.add(UsualHours.remark(types.get(type), firstHour));
        }
        grammars.put(type, Grammars.compile(declared, domain.locale(), firstHour));
      }
    }
    Map<Concept, List<Sample>> uses = new TreeMap<>();
    for (Sample sample : samples) {
      for (Concept concept : sample.reference().concepts()) {
        uses.computeIfAbsent(concept, absent -> new ArrayList<>()).add(sample);
      }
    }
    uses.forEach((concept, where) -> meanings.put(concept, classify(concept, where)));
    labels = meanings.values().stream().map(Meaning::label).distinct().sorted(ORDER).toList();
    Synonyms.learn(samples, this::listedValues, lists, privacy);
    Advice.give(remarks, advice);
  }

  Privacy privacy() {
    return privacy;
  }

  Names types() {
    return types;
  }

  List<Label> labels() {
    return labels;
  }

  List<Listing> listings() {
    return lists.values().stream().map(ListBuilder::build).toList();
  }

  PatternTypes patterns() {
    return patterns;
  }

  List<TypeGrammar> grammars() {
    return grammars.entrySet().stream()
        .map(e -> new TypeGrammar(e.getKey(), e.getValue()))
        .toList();
  }

  /** The values in a sample's reference that come from lists. */
  List<Value> listedValues(Sample sample) {
    return sample.reference().concepts().stream()
        .map(this::meaning)
        .filter(meaning -> lists.containsKey(meaning.label.type()))
        .map(meaning -> new Value(meaning.label.type(), meaning.value))
        .toList();
  }

  Example encode(Sample sample, Schema schema) {
    return new Example(
        sample,
        schema.goals().indexOf(sample.reference().goal()),
        sample.reference().concepts().stream()
            .map(this::meaning)
            .map(m -> new Example.Target(number(m.label), m.value, Value.keyOf(m.value)))
            .distinct()
            .toList());
  }

  private int number(Label label) {
    return Collections.binarySearch(labels, label, ORDER);
  }

  /** A concept that no given turn has is a simulated one's, with another value of the same list. */
  private Meaning meaning(Concept concept) {
    return meanings.computeIfAbsent(concept, swapped -> classify(swapped, List.of()));
  }

  private Meaning classify(Concept concept, List<Sample> uses) {
    String typeName = domain.concepts().get(concept.name());
    int type = typeName == null || !concept.hasValue() ? Label.FIXED : types.indexOf(typeName);
    String said = type == Label.FIXED ? null : asSaid(type, concept, uses);
    return said == null
        ? new Meaning(new Label(concept.name(), Label.FIXED, concept.value()), concept.value())
        : new Meaning(new Label(concept.name(), type, ""), said);
  }

  /** The value as its type spells it, or null for one that is meant but not said. */
  private @Nullable String asSaid(int type, Concept concept, List<Sample> uses) {
    if (patterns.has(type)) {
      return patterns.respell(type, concept.value()).orElseGet(() -> asMisfit(concept, uses));
    }
    ListBuilder list = lists.get(type);
    return list == null
        ? asRead(type, concept, uses)
        : asListed(list, types.get(type), concept, uses);
  }

  private @Nullable String asRead(int type, Concept concept, List<Sample> uses) {
    String value = concept.value();
    boolean read = uses.stream().anyMatch(use -> reads(type, use, value));
    if (!read && uses.stream().allMatch(use -> use.turn().isTyped())) {
      remarks.add(concept + " is not what the type reads in '" + uses.get(0).texts().get(0) + "'");
    }
    return read || mustBeSaid(concept) ? value : null;
  }

  private @Nullable String asMisfit(Concept concept, List<Sample> uses) {
    if (mustBeSaid(concept) || uses.size() < DELIBERATE) {
      remarks.add("the value in " + concept + " does not fit its type's pattern");
    }
    return mustBeSaid(concept) ? concept.value() : null;
  }

  /** Whether a value cannot be one that is only meant, such as {@code dontcare}. */
  private boolean mustBeSaid(Concept concept) {
    return concept.value().chars().anyMatch(Character::isDigit) || secrets.contains(concept);
  }

  /** Adds a value that the list lacks, if it is not private and most of its turns say it. */
  private @Nullable String asListed(
      ListBuilder list, String type, Concept concept, List<Sample> uses) {
    String value = concept.value();
    String listed = list.spelling(value);
    if (listed != null) {
      return listed;
    }
    if (list.isOpen()) {
      return secrets.contains(concept) || !isMeantUnsaid(value, uses) ? value : null;
    }
    String unlisted = "the value in " + concept + " is not in the list '" + type + "'; ";
    if (secrets.contains(concept)) {
      if (!secrets.isRunTime(value)) {
        remarks.add(unlisted + "it stays out of the model until you list it");
      }
      return value;
    }
    List<String> words = Tokenizer.CURRENT.split(value);
    long saying = uses.stream().filter(use -> says(use, words)).count();
    boolean said = 2 * saying >= uses.size();
    if (said) {
      list.add(value, value);
    }
    if (said || uses.size() < DELIBERATE) {
      remarks.add(unlisted + (said ? "it was added" : "it is taken as meant but not said"));
    }
    return said ? value : null;
  }

  /** Only a transcript can show this: a recognizer may never get a rare name right. */
  private static boolean isMeantUnsaid(String value, List<Sample> uses) {
    List<Turn> transcribed =
        uses.stream().map(Sample::turn).filter(turn -> turn.transcript() != null).toList();
    return 2 * transcribed.stream().filter(turn -> PrivateValues.says(turn, value)).count()
        < transcribed.size();
  }

  private boolean reads(int type, Sample use, String value) {
    Set<String> readings = new HashSet<>();
    new GrammarMatcher()
        .find(
            Objects.requireNonNull(grammars.get(type)),
            Tokenizer.CURRENT.read(use.texts().toArray(String[]::new)),
            today(use),
            (from, to, reading, distance) -> readings.add(reading.toString()));
    return readings.contains(value);
  }

  private static int today(Sample use) {
    Context context = new Context();
    context.today(use.turn().today());
    return context.today();
  }

  private static boolean says(Sample use, List<String> words) {
    return use.texts().stream()
        .anyMatch(text -> Collections.indexOfSubList(Tokenizer.CURRENT.split(text), words) >= 0);
  }
}
