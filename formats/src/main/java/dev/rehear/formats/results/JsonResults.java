package dev.rehear.formats.results;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.turns.JsonOutput;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Results as JSON Lines. */
public final class JsonResults implements ResultSink {
  private final JsonGenerator out;

  public JsonResults(OutputStream stream) {
    out = Json.generator(stream);
  }

  @Override
  public void write(Turn turn, Result result, @Nullable String state) throws IOException {
    JsonOutput.startLine(out, turn.id(), turn.meta());
    JsonOutput.flag(out, "partial", turn.partial());
    out.writeStringField("action", result.action().word());
    if (result.reason() != null) {
      out.writeStringField("reason", result.reason().word());
    }
    out.writeNumberField("confidence", result.confidence());
    JsonOutput.text(out, "goal", result.goal());
    out.writeArrayFieldStart("concepts");
    for (Result.Item item : result.concepts()) {
      out.writeStartObject();
      JsonOutput.concept(out, item.concept());
      out.writeNumberField("confidence", item.confidence());
      out.writeStringField("action", item.action().word());
      if (item.span() != null) {
        out.writeFieldName("span");
        out.writeArray(new int[] {item.span().from(), item.span().to()}, 0, 2);
      }
      JsonOutput.flag(out, "open", item.open());
      out.writeEndObject();
    }
    out.writeEndArray();
    JsonOutput.text(out, "text", result.text());
    out.writeArrayFieldStart("alternatives");
    for (Result.Alternative alternative : result.alternatives()) {
      out.writeStartObject();
      JsonOutput.frame(out, alternative.frame());
      out.writeNumberField("confidence", alternative.confidence());
      out.writeEndObject();
    }
    out.writeEndArray();
    out.writeStringField("model", result.model());
    JsonOutput.text(out, "state", state);
    JsonOutput.endLine(out);
  }

  @Override
  public void error(@Nullable String id, String error) throws IOException {
    out.writeStartObject();
    if (id == null) {
      out.writeNullField("id");
    }
    JsonOutput.text(out, "id", id);
    JsonOutput.text(out, "error", error);
    JsonOutput.endLine(out);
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
