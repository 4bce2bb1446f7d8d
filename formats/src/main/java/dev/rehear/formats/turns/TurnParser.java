package dev.rehear.formats.turns;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.rehear.Concept;
import dev.rehear.Frame;
import dev.rehear.Hypothesis;
import dev.rehear.Turn;
import dev.rehear.WordGraph;
import dev.rehear.formats.io.InputException;
import dev.rehear.formats.io.Json;
import dev.rehear.formats.io.Location;
import dev.rehear.formats.io.Messages;
import dev.rehear.formats.io.Node;
import dev.rehear.formats.tables.FrameText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads one turn from JSON. */
public final class TurnParser {
  /** The keys that say what is known about a turn, and that a recognizer's reply may carry too. */
  private static final List<String> CONTEXT_KEYS =
      List.of(
          "dialogue",
          "speaker",
          "recognizer",
          "previous",
          "prompt",
          "today",
          "values",
          "lists",
          "meta",
          "state",
          "partial",
          "retry",
          "refused",
          "first",
          "last",
          "reference");

  // Other keys are ignored, but a slip for one of these would silently change the turn's meaning.
  private static final List<String> TURN_KEYS =
      List.of(
          "nbest",
          "dialogue",
          "prompt",
          "reference",
          "previous",
          "confusion",
          "lattice",
          "partial",
          "retry",
          "refused");
  private static final List<String> FRAME_KEYS = List.of("goal", "concepts", "text");
  private static final List<String> CONCEPT_KEYS = List.of("name", "value");

  /** Finds the lattice that a turn names. */
  public interface Lattices {
    WordGraph named(String name) throws IOException;
  }

  private final Fields in;
  private final Turn.Builder turn = Turn.builder();
  private boolean hasList;
  private boolean hasContent;
  private boolean asksForVerbatim;

  private TurnParser(Fields in) {
    this.in = in;
  }

  /** The turn that these bytes hold, and nothing else. */
  public static Turn turn(ByteBuffer bytes, Location location, Lattices lattices)
      throws IOException {
    return turn(bytes, location, lattices, false);
  }

  private static Turn turn(ByteBuffer bytes, Location location, Lattices lattices, boolean verbatim)
      throws IOException {
    try (JsonParser parser = Json.parser(bytes)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw location.error("expected a turn, as a JSON object in braces");
      }
      TurnParser reading = new TurnParser(new Fields(parser, bytes, location, verbatim));
      while (reading.in.nextField()) {
        reading.field(lattices);
        if (reading.asksForVerbatim && !verbatim) {
          return turn(bytes, location, lattices, true);
        }
      }
      if (!reading.hasList && !reading.hasContent) {
        throw location.error("the turn has no 'nbest' and no 'reference'");
      }
      if (parser.nextToken() != null) {
        throw reading.in.error("more text follows the turn; each turn needs a line of its own");
      }
      return reading.finish();
    } catch (JsonProcessingException e) {
      throw Json.fault(e, bytes, location);
    }
  }

  /** What a recognizer's reply says about its turn, under the keys that are not its maker's. */
  public static Turn context(Node reply, Predicate<String> isOurs) throws IOException {
    List<String> keys = CONTEXT_KEYS.stream().filter(reply::has).filter(isOurs).toList();
    if (keys.isEmpty()) {
      return Overlay.NOTHING;
    }
    try (JsonParser parser = Json.parser(reply.json())) {
      parser.nextToken();
      TurnParser reading =
          new TurnParser(new Fields(parser, reply.json(), reply.location(), false));
      while (reading.in.nextField()) {
        if (!keys.contains(reading.in.key()) || !reading.contextField()) {
          parser.skipChildren();
        }
      }
      return reading.finish();
    } catch (JsonProcessingException e) {
      throw Json.fault(e, reply.json(), reply.location());
    }
  }

  /** The id of a bad turn, if its JSON is sound as far as that. */
  static @Nullable String salvageId(ByteBuffer bytes, Location location) throws IOException {
    try (JsonParser parser = Json.parser(bytes)) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        Fields in = new Fields(parser, bytes, location, false);
        while (in.nextField()) {
          if (in.key().equals("id")) {
            return in.text();
          }
          parser.skipChildren();
        }
      }
      return null;
    } catch (JsonProcessingException | InputException e) {
      return null;
    }
  }

  private void field(Lattices lattices) throws IOException {
    switch (in.key()) {
      case "id" -> turn.id(in.text());
      case "verbatim" -> asksForVerbatim = in.flag();
      case "phones" -> turn.phones(in.list(Heard::phone));
      case "nbest" -> {
        turn.nbest(in.list(Heard::hypothesis));
        hasList = true;
      }
      case "confusion" -> {
        turn.confusion(in.list(Heard::slot));
        hasContent = true;
      }
      case "lattice" -> {
        turn.lattice(in.isObject() ? Heard.graph(in) : lattice(lattices));
        hasContent = true;
      }
      default -> {
        if (!contextField()) {
          in.skip(TURN_KEYS);
        }
      }
    }
  }

  /** Reads one of the {@link #CONTEXT_KEYS}, or returns false for any other. */
  private boolean contextField() throws IOException {
    switch (in.key()) {
      case "dialogue" -> turn.dialogue(in.name());
      case "speaker" -> turn.speaker(in.name());
      case "recognizer" -> turn.recognizer(in.name());
      case "previous" -> turn.previous(in.name());
      case "prompt" -> turn.prompt(prompt());
      case "today" -> turn.today(date());
      case "values" -> turn.values(byType(Fields::label));
      case "lists" -> turn.lists(byType(Fields::index));
      case "meta" -> turn.meta(in.json());
      case "state" -> turn.state(in.text());
      case "partial" -> turn.partial(in.flag());
      case "retry" -> turn.retry(in.flag());
      case "first" -> turn.first(in.flag());
      case "last" -> turn.last(in.flag());
      case "refused" -> turn.refused(in.list(TurnParser::concept));
      case "reference" -> {
        in.expectObject();
        Meaning meaning = meaning();
        turn.reference(meaning.frame()).transcript(meaning.text());
        hasContent = true;
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private Turn finish() throws InputException {
    Turn read = turn.build();
    for (Map.Entry<String, List<Integer>> sizes : read.lists().entrySet()) {
      long total = sizes.getValue().stream().mapToLong(Integer::longValue).sum();
      if (sizes.getValue().contains(0)
          || total != read.values().getOrDefault(sizes.getKey(), List.of()).size()) {
        throw in.error(
            "the 'lists' of " + Messages.quote(sizes.getKey()) + " do not divide up its 'values'");
      }
    }
    // An empty list is the recognizer's word that it heard nothing, so this is no typed example.
    return hasList && read.isTyped() ? turn.nbest(List.of(new Hypothesis(""))).build() : read;
  }

  private @Nullable Frame prompt() throws IOException {
    if (in.isObject()) {
      return meaning().frame();
    }
    String text = in.name();
    try {
      return text == null ? null : FrameText.prompt(text);
    } catch (IllegalArgumentException e) {
      throw in.error("prompt: " + e.getMessage());
    }
  }

  private record Meaning(@Nullable Frame frame, @Nullable String text) {}

  private Meaning meaning() throws IOException {
    String what = "the " + in.key();
    String goal = null;
    String text = null;
    List<Concept> concepts = List.of();
    while (in.nextField()) {
      switch (in.key()) {
        case "goal" -> goal = in.name();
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
        case "name" -> name = in.name();
        case "value" -> value = in.label();
        default -> in.skip(CONCEPT_KEYS);
      }
    }
    return new Concept(in.required(name, "a concept", "name"), value);
  }

  private WordGraph lattice(Lattices lattices) throws IOException {
    String name = in.text();
    try {
      return lattices.named(name);
    } catch (InputException e) {
      throw in.error("lattice " + e.getMessage());
    }
  }

  private @Nullable LocalDate date() throws IOException {
    String text = in.name();
    try {
      return text == null ? null : LocalDate.parse(text);
    } catch (DateTimeParseException e) {
      throw in.error(Messages.notADate(in.text()));
    }
  }

  private <T> Map<String, List<T>> byType(Fields.Item<T> item) throws IOException {
    in.expectObject();
    Map<String, List<T>> lists = new HashMap<>();
    while (in.nextField()) {
      lists.put(in.label(in.key()), in.list(item));
    }
    return lists;
  }
}
