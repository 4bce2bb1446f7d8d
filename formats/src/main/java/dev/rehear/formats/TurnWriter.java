package dev.rehear.formats;

import static dev.rehear.formats.turns.JsonOutput.flag;
import static dev.rehear.formats.turns.JsonOutput.number;
import static dev.rehear.formats.turns.JsonOutput.text;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.WordGraph;
import dev.rehear.formats.io.FileNames;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.turns.JsonOutput;
import dev.rehear.formats.turns.Verbatim;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/**
 * Writes turns as JSON Lines that {@link TurnReader} reads back whole, so that a log can be
 * replayed. Output is buffered. Not safe for several threads.
 */
public final class TurnWriter implements Closeable, Flushable {
  private final JsonGenerator out;

  /** Writes to a stream, which closing the writer closes. */
  public TurnWriter(OutputStream stream) {
    out = Json.generator(stream);
  }

  /** Creates or replaces a file. A name that ends in {@code .gz} is packed. */
  public static TurnWriter create(Path file) throws IOException {
    OutputStream stream = Files.newOutputStream(file);
    return new TurnWriter(FileNames.isPacked(file) ? new GZIPOutputStream(stream) : stream);
  }

  /** Creates or replaces a file with these turns. */
  public static void writeAll(List<Turn> turns, Path file) throws IOException {
    try (TurnWriter writer = create(file)) {
      for (Turn turn : turns) {
        writer.write(turn);
      }
    }
  }

  /**
   * Writes one line.
   *
   * @throws IllegalArgumentException if the turn's {@code meta} is not JSON; nothing is written
   */
  public void write(Turn turn) throws IOException {
    JsonOutput.startLine(out, turn.id(), turn.meta());
    finishLine(turn);
  }

  /** The same for a turn that stands for so many like it. Readers pass over the number. */
  public void write(Turn turn, int occurrences) throws IOException {
    JsonOutput.startLine(out, turn.id(), turn.meta());
    out.writeNumberField("occurrences", occurrences);
    finishLine(turn);
  }

  private void finishLine(Turn turn) throws IOException {
    flag(out, "verbatim", Verbatim.isNeeded(turn));
    text(out, "dialogue", turn.dialogue());
    text(out, "speaker", turn.speaker());
    text(out, "recognizer", turn.recognizer());
    text(out, "previous", turn.previous());
    text(out, "today", turn.today() == null ? null : turn.today().toString());
    text(out, "state", turn.state());
    flag(out, "first", turn.first());
    flag(out, "last", turn.last());
    flag(out, "partial", turn.partial());
    flag(out, "retry", turn.retry());
    if (!turn.refused().isEmpty()) {
      JsonOutput.concepts(out, "refused", turn.refused());
    }
    byType("values", turn.values(), value -> JsonOutput.string(out, value));
    byType("lists", turn.lists(), size -> out.writeNumber(size.intValue()));
    if (turn.prompt() != null) {
      out.writeObjectFieldStart("prompt");
      JsonOutput.frame(out, turn.prompt());
      out.writeEndObject();
    }
    if (!turn.isTyped()) {
      objects("nbest", turn.nbest(), this::hypothesis);
    }
    objectsIfAny("confusion", turn.confusion(), this::slot);
    if (turn.lattice() != null) {
      lattice(turn.lattice());
    }
    objectsIfAny("phones", turn.phones(), this::phone);
    if (turn.reference() != null || turn.transcript() != null) {
      out.writeObjectFieldStart("reference");
      text(out, "text", turn.transcript());
      if (turn.reference() != null) {
        JsonOutput.frame(out, turn.reference());
      }
      out.writeEndObject();
    }
    JsonOutput.endLine(out);
  }

  private <T> void byType(String key, Map<String, List<T>> lists, Writing<T> item)
      throws IOException {
    if (lists.isEmpty()) {
      return;
    }
    out.writeObjectFieldStart(key);
    for (Map.Entry<String, List<T>> type : lists.entrySet()) {
      out.writeArrayFieldStart(type.getKey());
      for (T each : type.getValue()) {
        item.write(each);
      }
      out.writeEndArray();
    }
    out.writeEndObject();
  }

  private void hypothesis(Hypothesis hypothesis) throws IOException {
    text(out, "text", hypothesis.text());
    number(out, "score", hypothesis.score());
    number(out, "confidence", hypothesis.confidence());
    objectsIfAny("words", hypothesis.words(), this::word);
  }

  private void word(Hypothesis.Word word) throws IOException {
    text(out, "word", word.word());
    times(word.start(), word.end());
    number(out, "confidence", word.confidence());
    number(out, "acoustic", word.acoustic());
    number(out, "loop", word.loop());
  }

  private void slot(Turn.Slot slot) throws IOException {
    times(slot.start(), slot.end());
    objects("words", slot.words(), this::arc);
  }

  private void arc(Turn.Arc arc) throws IOException {
    text(out, "word", arc.word());
    number(out, "score", arc.score());
  }

  private void phone(Turn.Phone phone) throws IOException {
    times(phone.start(), phone.end());
    number(out, "acoustic", phone.acoustic());
  }

  private void lattice(WordGraph lattice) throws IOException {
    out.writeObjectFieldStart("lattice");
    out.writeNumberField("start", lattice.start());
    out.writeNumberField("end", lattice.end());
    objects("links", lattice.links(), this::link);
    out.writeEndObject();
  }

  private void link(WordGraph.Link link) throws IOException {
    out.writeNumberField("from", link.from());
    out.writeNumberField("to", link.to());
    text(out, "word", link.word());
    number(out, "score", link.score());
    times(link.start(), link.end());
    number(out, "acoustic", link.acoustic());
  }

  private void times(double start, double end) throws IOException {
    number(out, "start", start);
    number(out, "end", end);
  }

  private interface Writing<T> {
    void write(T item) throws IOException;
  }

  private <T> void objectsIfAny(String key, List<T> items, Writing<T> fields) throws IOException {
    if (!items.isEmpty()) {
      objects(key, items, fields);
    }
  }

  private <T> void objects(String key, List<T> items, Writing<T> fields) throws IOException {
    out.writeArrayFieldStart(key);
    for (T item : items) {
      out.writeStartObject();
      fields.write(item);
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
