package dev.rehear.formats.results;

import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Reason;
import dev.rehear.Result;
import dev.rehear.Turn;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What EMMA and NLSML have in common: which kind of answer a result is, and the form of a frame.
 */
abstract class XmlResults implements ResultSink {
  /** The namespace of what rehear adds to either standard. */
  static final String NAMESPACE = "urn:rehear:result";

  final Xml xml;

  XmlResults(OutputStream stream) {
    xml = new Xml(stream);
  }

  abstract Xml startRoot() throws IOException;

  abstract void interpretations(Result result) throws IOException;

  abstract void noInput() throws IOException;

  abstract void noMatch(String text) throws IOException;

  @Override
  public final void write(Turn turn, Result result, @Nullable String state) throws IOException {
    startDocument(turn.id()).attribute("rehear:partial", turn.partial() ? "true" : null);
    if (result.action() != Action.REJECT) {
      interpretations(result);
    } else if (result.reason() == Reason.NO_INPUT) {
      noInput();
    } else {
      noMatch(result.text().equals(Hypothesis.UNKNOWN_SPEECH) ? "" : result.text());
    }
    xml.endDocument();
  }

  @Override
  public final void error(@Nullable String id, String error) throws IOException {
    startDocument(id).attribute("rehear:error", error);
    noMatch("");
    xml.endDocument();
  }

  private Xml startDocument(@Nullable String id) throws IOException {
    return startRoot().attribute("xmlns:rehear", NAMESPACE).attribute("rehear:id", id);
  }

  /**
   * The frames to offer after the best. A platform has no use for one that means nothing. Both
   * standards want the likeliest first and a platform acts on the first, so none outranks the best.
   */
  static List<Result.Alternative> alternatives(Result result) {
    return result.alternatives().stream()
        .filter(other -> !other.frame().goal().equals(Frame.NONE))
        .sorted(Comparator.comparingDouble(Result.Alternative::confidence).reversed())
        .map(
            other ->
                new Result.Alternative(
                    other.frame(), Math.min(other.confidence(), result.confidence())))
        .toList();
  }

  /** Writes the best frame, with what to do about it and about each concept. */
  final void frame(Result result) throws IOException {
    xml.start("goal").attribute("action", result.action().word()).text(result.goal()).end();
    for (Result.Item item : result.concepts()) {
      Result.Span span = item.span();
      startConcept(item.concept())
          .attribute("confidence", item.confidence())
          .attribute("action", item.action().word())
          .attribute("span", span == null ? null : span.from() + " " + span.to())
          .attribute("open", item.open() ? "true" : null)
          .text(item.concept().value())
          .end();
    }
  }

  /** Writes a frame that lost. */
  final void frame(Frame frame) throws IOException {
    xml.start("goal").text(frame.goal()).end();
    for (Concept concept : frame.concepts()) {
      startConcept(concept).text(concept.value()).end();
    }
  }

  // A concept's name is any text, so it cannot be the element's name.
  private Xml startConcept(Concept concept) throws IOException {
    return xml.start("concept").attribute("name", concept.name());
  }

  @Override
  public final void flush() throws IOException {
    xml.flush();
  }

  @Override
  public final void close() throws IOException {
    xml.close();
  }
}
