package dev.rehear.training.corpus;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Model;
import dev.rehear.Turn;
import dev.rehear.core.format.Contents;
import dev.rehear.core.format.Envelope;
import dev.rehear.features.lexicon.Label;
import dev.rehear.features.lexicon.Lexicon;
import dev.rehear.features.lexicon.Schema;
import dev.rehear.features.lexicon.TypeGrammar;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.grammar.Grammar;
import dev.rehear.features.values.grammar.GrammarMatcher;
import dev.rehear.training.grammar.Grammars;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Respells references' values as results spell them. People mark "$50" in an example, and a
 * spreadsheet rewrites a date as 01/03/2027; left so, neither could ever be matched.
 */
public final class ReferenceValues {
  /** The day of a typed example that marks "tomorrow" and names no day. Any would serve. */
  private static final LocalDate SOME_DAY = LocalDate.of(2027, 1, 6);

  private static final String WHOLE = "-?(0|[1-9]\\d*)";

  /** How each built-in type spells its values. */
  private static final Map<String, Spelling> SPELLINGS =
      Map.of(
          "number", new Spelling(WHOLE + "(\\.\\d*[1-9])?", "1200.5"),
          "ordinal", new Spelling(WHOLE, "21"),
          "digits", new Spelling("\\d+", "0123"),
          "date", new Spelling("\\d{4}-\\d\\d-\\d\\d", "2027-07-06"),
          "time", new Spelling("\\d\\d:\\d\\d", "19:30"),
          "duration", new Spelling("PT?[\\d.]+[A-Z]", "PT90M"),
          "money", new Spelling(WHOLE + "(\\.(?!00 )\\d\\d)? [A-Z]{3}", "12.50 EUR"));

  /** What spreadsheets add: midnight to a date, and seconds to a time. */
  private static final Pattern PADDING =
      Pattern.compile(
          "(?i)(?<=\\d)[ T](0?0:00(:00)?|12:00(:00)? ?am)$|(?<=\\d:\\d\\d):00(?= ?[ap]m$|$)");

  private record Spelling(Pattern form, String example) {
    Spelling(String form, String example) {
      this(Pattern.compile(form), example);
    }
  }

  /** {@code spelling} is null unless the type is known to be built in. */
  private record Type(Grammar grammar, @Nullable Spelling spelling) {}

  private record Reading(String value, boolean isWhole) {}

  private final Map<String, Type> typeByConcept;
  private final Tokenizer tokenizer;
  private final GrammarMatcher matcher = new GrammarMatcher();
  private final Map<String, LocalDate> todayByDialogue = new HashMap<>();

  private ReferenceValues(Map<String, Type> typeByConcept, Tokenizer tokenizer) {
    this.typeByConcept = typeByConcept;
    this.tokenizer = tokenizer;
  }

  /**
   * The turns, with their values read by the domain's types.
   *
   * @throws IllegalArgumentException if a built-in type cannot read a value that has figures
   */
  public static List<Turn> read(List<Turn> turns, Domain domain) {
    Map<String, Type> byName = new HashMap<>();
    Map<String, Type> byConcept = new HashMap<>();
    for (Map.Entry<String, String> concept : domain.concepts().entrySet()) {
      Domain.Type declared = Objects.requireNonNull(domain.types().get(concept.getValue()));
      if (declared instanceof Domain.Builtin || declared instanceof Domain.Grammar) {
        Spelling spelling = declared instanceof Domain.Builtin b ? SPELLINGS.get(b.name()) : null;
        byConcept.put(
            concept.getKey(),
            byName.computeIfAbsent(
                concept.getValue(),
                name ->
                    new Type(
                        Grammars.compile(
                            declared, domain.locale(), UsualHours.first(name, domain, turns)),
                        spelling)));
      }
    }
    return turns.stream().map(new ReferenceValues(byConcept, Tokenizer.CURRENT)::respell).toList();
  }

  /** The turns, with their values read by a model's types. One that none can read stays. */
  public static List<Turn> read(List<Turn> turns, Model model) {
    Lexicon lexicon = lexiconOf(model);
    Schema schema = lexicon.schema();
    Map<String, Type> byConcept = new HashMap<>();
    for (TypeGrammar type : lexicon.grammars()) {
      for (int role : schema.roles(type.type())) {
        Label label = schema.label(role);
        byConcept.put(label.concept(), new Type(type.grammar(), null));
      }
    }
    return turns.stream()
        .map(new ReferenceValues(byConcept, lexicon.tokenizer())::respell)
        .toList();
  }

  private static Lexicon lexiconOf(Model model) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      model.write(file);
      return Contents.read(Envelope.open(new ByteArrayInputStream(file.toByteArray()))).lexicon();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Turn respell(Turn turn) {
    LocalDate today = today(turn);
    Frame reference = turn.reference();
    if (reference == null) {
      return turn;
    }
    Turn.Builder respelt = turn.toBuilder().today(today);
    List<Concept> concepts = new ArrayList<>();
    for (Concept concept : reference.concepts()) {
      Type type = typeByConcept.get(concept.name());
      if (type == null || !concept.hasValue()) {
        concepts.add(concept);
        continue;
      }
      Optional<String> value = value(type, concept.value(), turn, today);
      if (value.isEmpty() && today == null && turn.isTyped()) {
        value = value(type, concept.value(), turn, SOME_DAY);
        value.ifPresent(relative -> respelt.today(SOME_DAY));
      }
      if (value.isEmpty()) {
        refuseIfMeantAsSaid(type, concept, turn);
      }
      concepts.add(new Concept(concept.name(), value.orElse(concept.value())));
    }
    return concepts.equals(reference.concepts()) && Objects.equals(today, turn.today())
        ? turn
        : respelt.reference(new Frame(reference.goal(), concepts)).build();
  }

  /** A conversation keeps its date until it is given another. */
  private @Nullable LocalDate today(Turn turn) {
    if (turn.dialogue() == null) {
      return turn.today();
    }
    if (turn.today() != null || turn.first()) {
      todayByDialogue.compute(turn.dialogue(), (dialogue, before) -> turn.today());
    }
    return turn.last() && !turn.partial()
        ? todayByDialogue.remove(turn.dialogue())
        : todayByDialogue.get(turn.dialogue());
  }

  /** The value as its type spells it, or empty if the type cannot read it. */
  private Optional<String> value(Type type, String written, Turn turn, @Nullable LocalDate today) {
    List<String> texts = PrivateValues.texts(turn);
    boolean isMark = texts.stream().anyMatch(text -> text.contains(written));
    String bare = isMark ? written : asBeforeSpreadsheet(written);
    if (type.spelling() != null && type.spelling().form().matcher(bare).matches()) {
      return Optional.of(bare);
    }
    List<String> heard = values(readings(type, today, texts));
    List<Reading> readings = readings(type, today, List.of(bare));
    if (heard.contains(written) || values(readings).contains(written)) {
      return Optional.of(written);
    }
    // A mark may take in more than the value, as in "two people".
    List<String> meant = values(readings.stream().filter(r -> isMark || r.isWhole()).toList());
    Optional<String> said = meant.stream().filter(heard::contains).findFirst();
    // Bare figures may be a spreadsheet's count of days, so they need the turn's own word.
    boolean isCount = bare.matches("\\d{5}") && !meant.contains(bare);
    return said.isPresent() || isCount ? said : meant.stream().findFirst();
  }

  /** A spreadsheet's 7:30 is on the 24-hour clock, where a caller's may be in the evening. */
  private static String asBeforeSpreadsheet(String value) {
    return PADDING.matcher(value).replaceFirst("").replaceFirst("^\\d:\\d\\d$", "0$0");
  }

  private List<Reading> readings(Type type, @Nullable LocalDate today, List<String> texts) {
    Words words = tokenizer.read(texts.toArray(String[]::new));
    List<Reading> readings = new ArrayList<>();
    matcher.find(
        type.grammar(),
        words,
        today == null ? GrammarMatcher.NO_DATE : (int) today.toEpochDay(),
        (from, to, value, distance) ->
            readings.add(new Reading(value.toString(), to - from == words.size())));
    return readings;
  }

  private static List<String> values(List<Reading> readings) {
    return readings.stream().map(Reading::value).toList();
  }

  /** A value without figures, such as {@code dontcare}, is one that is meant but not said. */
  private static void refuseIfMeantAsSaid(Type type, Concept concept, Turn turn) {
    if (type.spelling() != null && concept.value().chars().anyMatch(Character::isDigit)) {
      throw new IllegalArgumentException(
          Objects.requireNonNullElse(turn.id(), "a turn")
              + ": the type of '"
              + concept.name()
              + "' cannot read the value '"
              + concept.value()
              + "'; write it like "
              + type.spelling().example());
    }
  }
}
