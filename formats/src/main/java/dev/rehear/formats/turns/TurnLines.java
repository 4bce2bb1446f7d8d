package dev.rehear.formats.turns;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.rehear.Turn;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.TurnRecord;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.io.Lines;
import dev.rehear.formats.io.NamedInput;
import dev.rehear.formats.io.TurnSource;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The turns of a JSON Lines file. Each line has its own parser, so a fault stays on its line. */
public final class TurnLines implements TurnSource {
  private final NamedInput input;
  private final Lines lines;

  public TurnLines(NamedInput input) {
    this.input = input;
    this.lines = new Lines(input);
  }

  @Override
  public @Nullable TurnRecord next() throws IOException {
    if (!advance()) {
      return null;
    }
    try {
      return new TurnRecord.Good(parse(), input.name(), lines.number());
    } catch (FormatException e) {
      return new TurnRecord.Bad(salvageId(), e);
    }
  }

  /** The next turn, or null at the end. A bad line throws. */
  public @Nullable Turn nextTurn() throws IOException {
    return advance() ? parse() : null;
  }

  private boolean advance() throws IOException {
    while (lines.advance()) {
      if (!lines.isBlank()) {
        return true;
      }
    }
    return false;
  }

  private Turn parse() throws IOException {
    ByteBuffer bytes = lines.bytes();
    try (JsonParser parser = Json.parser(bytes)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw lines.error("expected one turn on each line, as a JSON object in braces");
      }
      Turn turn = TurnParser.turn(new Fields(parser, lines), input);
      if (parser.nextToken() != null) {
        throw lines.error("more text follows the turn; each turn needs a line of its own");
      }
      return turn;
    } catch (JsonProcessingException e) {
      throw lines.error(Json.cause(e, bytes));
    }
  }

  /** The id of a bad line, if the JSON is sound as far as that. */
  private @Nullable String salvageId() throws IOException {
    try (JsonParser parser = Json.parser(lines.bytes())) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        Fields in = new Fields(parser, lines);
        while (in.nextField()) {
          if (in.key().equals("id")) {
            return in.text();
          }
          parser.skipChildren();
        }
      }
      return null;
    } catch (JsonProcessingException | FormatException e) {
      return null;
    }
  }
}
