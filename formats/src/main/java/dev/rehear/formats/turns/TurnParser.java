package dev.rehear.formats.turns;

import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.WordGraph;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.decoders.Slf;
import dev.rehear.formats.io.FileNames;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TypedText;
import java.io.IOException;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one turn from a stream of JSON tokens. */
final class TurnParser {
  // Other keys are ignored, but a slip for one of these would silently change the turn's meaning.
  private static final List<String> TURN_KEYS =
      List.of("nbest", "dialogue", "prompt", "reference", "previous", "confusion", "lattice");
  private static final List<String> FRAME_KEYS = List.of("goal", "concepts", "text");
  private static final List<String> CONCEPT_KEYS = List.of("name", "value");
  private static final List<String> HYPOTHESIS_KEYS = List.of("text", "score", "confidence");

  private TurnParser() {}

  static Turn turn(Fields in, NamedInput input) throws IOException {
    Turn.Builder turn = Turn.builder();
    boolean hasContent = false;
    boolean hasList = false;
    while (in.nextField()) {
      switch (in.key()) {
        case "id" -> turn.id(in.text());
        case "dialogue" -> turn.dialogue(name(in));
        case "speaker" -> turn.speaker(name(in));
        case "recognizer" -> turn.recognizer(name(in));
        case "previous" -> turn.previous(name(in));
        case "prompt" -> turn.prompt(prompt(in));
        case "phones" -> turn.phones(in.list(TurnParser::phone));
        case "today" -> turn.today(date(in));
        case "values" -> turn.values(values(in));
        case "meta" -> turn.meta(in.json());
        case "nbest" -> {
          turn.nbest(in.list(TurnParser::hypothesis));
          hasList = true;
        }
        default -> hasContent |= content(in, turn, input);
      }
    }
    if (!hasList && !hasContent) {
      throw in.error("the turn has no 'nbest' and no 'reference'");
    }
    Turn read = turn.build();
    // An empty list is the recognizer's word that it heard nothing, so this is no typed example.
    return hasList && read.isTyped() ? turn.nbest(List.of(new Hypothesis(""))).build() : read;
  }

  /** Reads a field that can stand in for the list, or returns false for any other. */
  private static boolean content(Fields in, Turn.Builder turn, NamedInput input)
      throws IOException {
    switch (in.key()) {
      case "confusion" -> turn.confusion(in.list(TurnParser::slot));
      case "lattice" -> turn.lattice(in.isObject() ? graph(in) : latticeFile(in, input));
      case "reference" -> {
        in.expectObject();
        Meaning meaning = meaning(in);
        turn.reference(meaning.frame()).transcript(meaning.text());
      }
      default -> {
        in.skip(TURN_KEYS);
        return false;
      }
    }
    return true;
  }

  /** A name, or null for the empty text that tables export in place of none. */
  private static @Nullable String name(Fields in) throws IOException {
    String name = label(in);
    return name.isEmpty() ? null : name;
  }

  /** Text that is compared with a domain's, which is composed and stripped in the same way. */
  private static String label(Fields in) throws IOException {
    return TypedText.plain(in.text());
  }

  private static @Nullable Frame prompt(Fields in) throws IOException {
    if (in.isObject()) {
      return meaning(in).frame();
    }
    String goal = name(in);
    return goal == null ? null : Frame.of(goal);
  }

  private record Meaning(@Nullable Frame frame, @Nullable String text) {}

  private static Meaning meaning(Fields in) throws IOException {
    String what = "the " + in.key();
    String goal = null;
    String text = null;
    List<Concept> concepts = List.of();
    while (in.nextField()) {
      switch (in.key()) {
        case "goal" -> goal = name(in);
        case "text" -> text = in.text();
        case "concepts" -> concepts = in.list(TurnParser::concept);
        default -> in.skip(FRAME_KEYS);
      }
    }
    if (goal == null && concepts.isEmpty() && text != null) {
      return new Meaning(null, text);
    }
    return new Meaning(new Frame(in.required(goal, what, "goal"), concepts), text);
  }

  private static Concept concept(Fields in) throws IOException {
    in.expectObject();
    String name = null;
    String value = "";
    while (in.nextField()) {
      switch (in.key()) {
        case "name" -> name = name(in);
        case "value" -> value = label(in);
        default -> in.skip(CONCEPT_KEYS);
      }
    }
    return new Concept(in.required(name, "a concept", "name"), value);
  }

  private static Hypothesis hypothesis(Fields in) throws IOException {
    if (!in.isObject()) {
      return new Hypothesis(in.text());
    }
    String text = null;
    double score = Double.NaN;
    double confidence = Double.NaN;
    List<Hypothesis.Word> words = null;
    while (in.nextField()) {
      switch (in.key()) {
        case "text" -> text = in.text();
        case "score" -> score = in.number();
        case "confidence" -> confidence = in.number();
        case "words" -> words = in.list(TurnParser::word);
        default -> in.skip(HYPOTHESIS_KEYS);
      }
    }
    if (words == null) {
      return new Hypothesis(
          in.required(text, "a hypothesis", "text"), score, confidence, List.of());
    }
    return new Hypothesis(text == null ? "" : text, score, confidence, words);
  }

  private static Hypothesis.Word word(Fields in) throws IOException {
    Parts word = new Parts(in);
    return new Hypothesis.Word(
        in.required(word.word, "a word", "word"),
        word.start,
        word.end,
        word.confidence,
        word.acoustic,
        word.loop);
  }

  private static Turn.Arc arc(Fields in) throws IOException {
    Parts arc = new Parts(in);
    return new Turn.Arc(in.required(arc.word, "a word", "word"), arc.score);
  }

  private static Turn.Phone phone(Fields in) throws IOException {
    Parts phone = new Parts(in);
    return new Turn.Phone(phone.start, phone.end, phone.acoustic);
  }

  private static WordGraph.Link link(Fields in) throws IOException {
    Parts link = new Parts(in);
    if (link.from < 0 || link.to < 0) {
      throw in.error("a link needs both 'from' and 'to'");
    }
    String word = link.word == null ? "" : link.word;
    return new WordGraph.Link(
        link.from, link.to, word, link.score, link.start, link.end, link.acoustic);
  }

  /** The flat fields of which words, arcs, phones and links each have a few. */
  private static final class Parts {
    @Nullable String word;
    int from = -1;
    int to = -1;
    double score = Double.NaN;
    double start = Double.NaN;
    double end = Double.NaN;
    double confidence = Double.NaN;
    double acoustic = Double.NaN;
    double loop = Double.NaN;

    Parts(Fields in) throws IOException {
      in.expectObject();
      while (in.nextField()) {
        switch (in.key()) {
          case "word" -> word = in.text();
          case "from" -> from = in.index();
          case "to" -> to = in.index();
          case "score" -> score = in.number();
          case "start" -> start = in.number();
          case "end" -> end = in.number();
          case "confidence" -> confidence = in.number();
          case "acoustic" -> acoustic = in.number();
          case "loop" -> loop = in.number();
          default -> in.parser().skipChildren();
        }
      }
    }
  }

  private static Turn.Slot slot(Fields in) throws IOException {
    in.expectObject();
    double start = Double.NaN;
    double end = Double.NaN;
    List<Turn.Arc> words = null;
    while (in.nextField()) {
      switch (in.key()) {
        case "start" -> start = in.number();
        case "end" -> end = in.number();
        case "words" -> words = in.list(TurnParser::arc);
        default -> in.parser().skipChildren();
      }
    }
    return new Turn.Slot(
        start, end, in.required(words, "a slot of the confusion network", "words"));
  }

  private static WordGraph graph(Fields in) throws IOException {
    Integer start = null;
    Integer end = null;
    List<WordGraph.Link> links = List.of();
    while (in.nextField()) {
      switch (in.key()) {
        case "start" -> start = in.index();
        case "end" -> end = in.index();
        case "links" -> links = in.list(TurnParser::link);
        default -> in.skip(List.of("links"));
      }
    }
    return new WordGraph(
        in.required(start, "the lattice", "start"), in.required(end, "the lattice", "end"), links);
  }

  private static WordGraph latticeFile(Fields in, NamedInput input) throws IOException {
    String name = in.text();
    try {
      return Slf.graph(FileNames.sibling(input.path(), name));
    } catch (FormatException e) {
      throw in.error("lattice " + e.getMessage());
    }
  }

  private static @Nullable LocalDate date(Fields in) throws IOException {
    String text = name(in);
    try {
      return text == null ? null : LocalDate.parse(text);
    } catch (DateTimeParseException e) {
      throw in.error(Messages.notADate(in.text()));
    }
  }

  private static Map<String, List<String>> values(Fields in) throws IOException {
    in.expectObject();
    Map<String, List<String>> values = new HashMap<>();
    while (in.nextField()) {
      values.put(TypedText.plain(in.key()), in.list(TurnParser::label));
    }
    return values;
  }
}
