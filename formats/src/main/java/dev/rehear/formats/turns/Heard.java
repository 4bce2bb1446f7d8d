package dev.rehear.formats.turns;

import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.WordGraph;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what a recognizer gave for a turn: hypotheses, confusion networks, lattices and phones. */
final class Heard {
  private static final List<String> HYPOTHESIS_KEYS = List.of("text", "score", "confidence");

  private Heard() {}

  static Hypothesis hypothesis(Fields in) throws IOException {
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
        case "words" -> words = in.list(Heard::word);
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

  static Turn.Phone phone(Fields in) throws IOException {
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

  static Turn.Slot slot(Fields in) throws IOException {
    in.expectObject();
    double start = Double.NaN;
    double end = Double.NaN;
    List<Turn.Arc> words = null;
    while (in.nextField()) {
      switch (in.key()) {
        case "start" -> start = in.number();
        case "end" -> end = in.number();
        case "words" -> words = in.list(Heard::arc);
        default -> in.parser().skipChildren();
      }
    }
    return new Turn.Slot(
        start, end, in.required(words, "a slot of the confusion network", "words"));
  }

  static WordGraph graph(Fields in) throws IOException {
    Integer start = null;
    Integer end = null;
    List<WordGraph.Link> links = List.of();
    while (in.nextField()) {
      switch (in.key()) {
        case "start" -> start = in.index();
        case "end" -> end = in.index();
        case "links" -> links = in.list(Heard::link);
        default -> in.skip(List.of("links"));
      }
    }
    return new WordGraph(
        in.required(start, "the lattice", "start"), in.required(end, "the lattice", "end"), links);
  }
}
