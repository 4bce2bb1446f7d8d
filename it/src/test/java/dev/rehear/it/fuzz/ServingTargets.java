package dev.rehear.it.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Dialogue;
import dev.rehear.Interpreter;
import dev.rehear.Model;
import dev.rehear.ModelFormatException;
import dev.rehear.NBest;
import dev.rehear.Replay;
import dev.rehear.Result;
import dev.rehear.Turn;
import dev.rehear.core.format.Envelope;
import dev.rehear.features.store.ModelInput;
import dev.rehear.formats.FormatException;
import dev.rehear.formats.ResultWriter;
import dev.rehear.formats.TurnReader;
import dev.rehear.formats.TurnRecord;
import dev.rehear.formats.TurnWriter;
import dev.rehear.it.api.Desk;
import dev.rehear.it.api.OddTurns;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The model's loader, the interpreter, and the way from a line of turns to its answer. */
final class ServingTargets {
  /** The bytes of one edit: its kind, its place and an int. */
  private static final int EDIT = 1 + 2 * Integer.BYTES;

  private ServingTargets() {}

  /**
   * A model is too long for a fuzzer to find its way in, so an input chooses a sound one and lists
   * edits to it. The checksums are then repaired, and whatever loads must serve.
   */
  static Target model() throws IOException {
    List<byte[]> bodies = new ArrayList<>();
    for (Model model : Desk.models()) {
      bodies.add(Envelope.open(new ByteArrayInputStream(Desk.bytes(model))).body());
    }
    List<Turn> turns = new ArrayList<>(Desk.turns(12, 2));
    turns.add(new OddTurns(new Random(1)::nextInt).next());
    return new Target(
        IntStream.range(0, bodies.size())
            .mapToObj(model -> ByteBuffer.allocate(1 + EDIT).put((byte) model).array())
            .toList(),
        input -> {
          ByteBuffer edits = ByteBuffer.wrap(input).order(ByteOrder.LITTLE_ENDIAN);
          byte[] body = bodies.get(below(edits, bodies.size())).clone();
          while (edits.remaining() >= EDIT) {
            edit(ByteBuffer.wrap(body).order(ByteOrder.LITTLE_ENDIAN), edits);
          }
          return loadsAndServes(new Envelope(ModelInput.NEWEST_FORMAT, body).seal(), turns);
        });
  }

  /** An input chooses a method and makes a turn, which a used interpreter must serve as if new. */
  static Target interpret() {
    List<Interpreter> used = Desk.models().stream().map(Model::newInterpreter).toList();
    NBest nbest = new NBest();
    Dialogue dialogue = new Dialogue();
    Random random = new Random(1);
    List<byte[]> seeds = IntStream.range(0, 20).mapToObj(seed -> new byte[600]).toList();
    seeds.forEach(random::nextBytes);
    return new Target(
        seeds,
        input -> {
          ByteBuffer choices = ByteBuffer.wrap(input);
          Interpreter interpreter = used.get(below(choices, used.size()));
          Turn turn = new OddTurns(bound -> below(choices, bound)).next();
          Model model = interpreter.model();
          Result result =
              interpreter.interpret(dialogue.reset().set(turn), nbest.set(turn)).toResult();
          OddTurns.assertSound(result, model);
          assertThat(result).isEqualTo(model.newReplay().interpret(turn).toResult());
          return true;
        });
  }

  /** An input is a turns file, and each of its records must get one line in every format. */
  static Target turns() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (TurnWriter writer = new TurnWriter(file)) {
      for (Turn turn : Desk.turns(12, 3)) {
        writer.write(turn);
      }
    }
    String rare =
        """
        {"meta": {"a": [1, "\\u00e9"]}, "previous": "yes", "values": {"person": ["Al"]}, "nbest": ["al"]}
        """;
    return new Target(
        (file.toString(UTF_8) + rare).lines().map(line -> line.getBytes(UTF_8)).toList(),
        ServingTargets::answersEveryRecord);
  }

  private static boolean answersEveryRecord(byte[] input) throws IOException {
    // The fuzzer must not name files to open, and their reader has a target of its own.
    String text = new String(input, ISO_8859_1).replaceAll("\"lattice(\"\\s*:\\s*[^{\\s])", "\"$1");
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<ResultWriter> writers =
        List.of(ResultWriter.jsonl(out), ResultWriter.emma(out), ResultWriter.nlsml(out));
    Replay replay = Desk.model().newReplay();
    int records = 0;
    boolean any = false;
    try (TurnReader reader =
        TurnReader.open(new ByteArrayInputStream(text.getBytes(ISO_8859_1)), "in")) {
      for (TurnRecord record = reader.next(); record != null; record = reader.next(), records++) {
        any |= answer(record, replay, writers);
      }
    } catch (FormatException e) {
      assertThat(e).hasMessageStartingWith("in:");
    }
    assertThat(out.toString(UTF_8).lines()).hasSize(records * writers.size());
    return any;
  }

  private static boolean answer(TurnRecord record, Replay replay, List<ResultWriter> writers)
      throws IOException {
    for (ResultWriter writer : writers) {
      if (record instanceof TurnRecord.Good good) {
        writer.write(good.turn(), replay.interpret(good.turn()).toResult());
      } else {
        writer.write((TurnRecord.Bad) record);
      }
      writer.flush();
    }
    return record instanceof TurnRecord.Good;
  }

  private static void edit(ByteBuffer body, ByteBuffer edits) {
    int kind = below(edits, 4);
    int at = Math.floorMod(edits.getInt(), body.capacity() - Integer.BYTES + 1);
    int value = edits.getInt();
    switch (kind) {
      case 0 -> body.putInt(at, body.getInt(at) + (byte) value);
      case 1 -> body.putInt(at, value);
      case 2 -> body.putInt(at, (byte) value);
      default -> body.put(at, (byte) value);
    }
  }

  private static boolean loadsAndServes(byte[] file, List<Turn> turns) throws IOException {
    Model model;
    try {
      model = Model.load(new ByteArrayInputStream(file));
    } catch (ModelFormatException e) {
      // A changed name is one that a later version might know.
      assertThat(e.kind())
          .isIn(ModelFormatException.Kind.DAMAGED, ModelFormatException.Kind.TOO_NEW);
      return false;
    }
    Replay replay = model.newReplay();
    turns.forEach(turn -> OddTurns.assertSound(replay.interpret(turn).toResult(), model));
    return true;
  }

  /** A number below the bound, from as few bytes as will do; 0 once they have run out. */
  private static int below(ByteBuffer bytes, int bound) {
    int value = 0;
    for (int range = bound - 1; range > 0 && bytes.hasRemaining(); range >>= Byte.SIZE) {
      value = value << Byte.SIZE | Byte.toUnsignedInt(bytes.get());
    }
    return Math.floorMod(value, bound);
  }
}
