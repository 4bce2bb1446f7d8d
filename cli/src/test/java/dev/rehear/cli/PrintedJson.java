package dev.rehear.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads what a command printed, with a parser other than rehear's own. */
final class PrintedJson {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private PrintedJson() {}

  static JsonNode of(String text) {
    try {
      return MAPPER.readTree(text);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<JsonNode> lines(String text) {
    return text.lines().map(PrintedJson::of).toList();
  }
}
