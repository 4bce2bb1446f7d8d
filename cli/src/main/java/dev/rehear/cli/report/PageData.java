package dev.rehear.cli.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.rehear.Frame;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.cli.report.Selections.Selection;
import dev.rehear.training.Cause;
import dev.rehear.training.Outcome;
import dev.rehear.training.ThresholdSweep;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the page's scripts work on, as JSON. Turns are stored by column and their texts by number,
 * since most texts repeat and a browser parses flat arrays fastest.
 */
final class PageData {
  /** The number of an absent text. */
  private static final int ABSENT = -1;

  private final ObjectNode data = JsonNodeFactory.instance.objectNode();
  private final Map<String, Integer> texts = new LinkedHashMap<>();
  private final Report report;
  private final List<Outcome> held;

  private PageData(Report report, List<Outcome> held) {
    this.report = report;
    this.held = held;
  }

  static String of(Report report, TurnList turns, Selections selections) {
    return new PageData(report, turns.held()).write(selections);
  }

  private String write(Selections selections) {
    Subject subject = report.subject();
    ThresholdSweep sweep = ThresholdSweep.of(subject.trial(), subject.evaluation());
    ThresholdData.write(subject, sweep, data.putObject("thresholds"));
    data.put("total", subject.evaluation().outcomes().size());
    data.put("turnsInPack", PackedExplanations.TURNS);
    // The wrong turns come first.
    data.put("wrong", held.stream().filter(Outcome::isWrong).count());
    ArrayNode indexes = data.putArray("indexes");
    ArrayNode lastAccepting = data.putArray("lastAccepting");
    for (Outcome outcome : held) {
      indexes.add(outcome.index());
      lastAccepting.add(sweep.lastAccepting(outcome.index()));
    }
    writeFields(data.putObject("fields"));
    writeRivals(data.putArray("rivals"));
    ArrayNode sets = data.putArray("selections");
    selections.all().forEach(selection -> write(selection, sets.addObject()));
    texts.keySet().forEach(data.putArray("texts")::add);
    return data.toString();
  }

  private void writeFields(ObjectNode fields) {
    Map<Integer, String> causes = new HashMap<>();
    for (Cause cause : Cause.values()) {
      report
          .subject()
          .diagnosis()
          .turnsWith(cause)
          .forEach(o -> causes.put(o.index(), cause.label()));
    }
    Map<Integer, String> changes = new HashMap<>();
    for (OutcomePair pair : report.changes()) {
      if (pair.change() != OutcomePair.Kind.OTHER) {
        changes.put(pair.after().index(), pair.change().label());
      }
    }
    fill(fields.putArray("id"), o -> o.turn().id());
    fill(fields.putArray("prompt"), o -> o.turn().prompt());
    fill(fields.putArray("transcript"), o -> o.turn().transcript());
    fill(fields.putArray("reference"), o -> o.turn().reference());
    fill(fields.putArray("top"), o -> otherTop(o.turn(), o.result()));
    fill(fields.putArray("text"), o -> o.result().text());
    fill(fields.putArray("frame"), o -> o.result().frame());
    fill(fields.putArray("confidence"), o -> Figures.decimal(o.result().confidence(), 3));
    fill(fields.putArray("action"), o -> Figures.action(o.result()));
    fill(fields.putArray("verdict"), o -> o.isRight() ? "right" : causes.get(o.index()));
    fill(fields.putArray("change"), o -> changes.get(o.index()));
  }

  /** The first hypothesis, unless it is the one that was chosen. */
  private static @Nullable String otherTop(Turn turn, Result result) {
    return turn.nbest().isEmpty() || turn.nbest().get(0).text().equals(result.text())
        ? null
        : turn.nbest().get(0).text();
  }

  /** Each entry's frames, where they differ from the subject's. */
  private void writeRivals(ArrayNode rivals) {
    for (Entry entry : report.entries()) {
      ObjectNode rival = rivals.addObject().put("name", entry.name());
      rival.put("isBaseline", entry.role() == Entry.Role.BASELINE);
      fill(
          rival.putArray("frames"),
          ours -> {
            Frame theirs = entry.evaluation().outcomes().get(ours.index()).result().frame();
            return theirs.equals(ours.result().frame()) ? null : theirs;
          });
    }
  }

  /** Each place is given as the gap from the one before, which is shorter. */
  private void write(Selection selection, ObjectNode json) {
    json.put("title", selection.title()).put("size", selection.size());
    if (selection.beside() != null) {
      json.put("rival", report.entries().indexOf(selection.beside()));
    }
    ArrayNode gaps = json.putArray("gaps");
    int before = 0;
    for (int place : selection.places()) {
      gaps.add(place - before);
      before = place;
    }
  }

  private void fill(ArrayNode column, Function<Outcome, @Nullable Object> field) {
    for (Outcome outcome : held) {
      Object value = field.apply(outcome);
      column.add(
          value == null ? ABSENT : texts.computeIfAbsent(value.toString(), t -> texts.size()));
    }
  }
}
