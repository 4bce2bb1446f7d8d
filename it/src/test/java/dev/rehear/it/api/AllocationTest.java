package dev.rehear.it.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.rehear.Dialogue;
import dev.rehear.Interpretation;
import dev.rehear.Interpreter;
import dev.rehear.InterpreterPool;
import dev.rehear.Lattice;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Turn;
import dev.rehear.ValueList;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Once warm, no way of serving a turn or reading its result allocates a byte. */
class AllocationTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final String CONTROL = "a copy, to show that bytes are counted";

  /** Without escape analysis, the compiler cannot hide an allocation. */
  @Test
  void withPlainKernels(@TempDir Path folder) throws IOException {
    assertNone(Jvm.run(AllocationTest.class, folder, "-XX:-DoEscapeAnalysis", "-Dpasses=5"));
  }

  /** Vectors are objects until C2 has compiled the kernels, which {@code -Xbatch} waits for. */
  @ParameterizedTest
  @ValueSource(strings = {"-XX:+TieredCompilation", "-XX:-TieredCompilation"})
  void withTheVectorApi(String compilers, @TempDir Path folder) throws IOException {
    assertNone(
        Jvm.run(
            AllocationTest.class, folder, Jvm.VECTOR_API, compilers, "-Xbatch", "-Dpasses=1000"));
  }

  private static void assertNone(List<String> lines) {
    assertThat(lines).hasSizeGreaterThan(Desk.models().size());
    assertThat(lines)
        .filteredOn(line -> !line.endsWith(": 0"))
        .singleElement()
        .asString()
        .startsWith(CONTROL);
  }

  public static void main(String[] arguments) {
    List<Model> models = Desk.models();
    for (Model model : models) {
      new Host(model)
          .paths()
          .forEach(
              (name, pass) ->
                  print(model.method() + ", " + name, pass, Integer.getInteger("passes")));
    }
    Host host = new Host(models.get(0));
    print(CONTROL, () -> host.copy = host.mine.toResult(), 2);
  }

  /** Prints the bytes of the first pass that allocates nothing, or else of the last. */
  private static void print(String name, Runnable pass, int passes) {
    long bytes = -1;
    for (int left = passes; left > 0 && bytes != 0; left--) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      pass.run();
      bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
    }
    System.out.println(name + ": " + bytes);
  }

  private static final class Host {
    private static final List<Turn> TURNS =
        Serving.mixedTurns(100, 10).stream()
            .map(turn -> turn.toBuilder().values(Map.of()).build())
            .toList();
    private static final ValueList CONTACTS = ValueList.of("person", List.of("Ada Byron", "Al Wu"));
    private static final byte[] BYTES = "a table for twenty one café".getBytes(UTF_8);
    private static final List<String> SYMBOLS = List.of("call", "anna", "smyth");
    private static final int[] IDS = {0, 1, 2};

    private final Interpreter interpreter;
    private final InterpreterPool pool;
    private final Dialogue dialogue = new Dialogue();
    private final NBest nbest = new NBest();
    private final Lattice lattice = new Lattice();
    private final Interpretation mine = new Interpretation();
    private final StringBuilder builder = new StringBuilder("Ça, CRÈME: thai food for 21 İ");
    private final CharBuffer buffer = CharBuffer.wrap("check".toCharArray());
    private Object copy;
    private double sum;

    Host(Model model) {
      interpreter = model.newInterpreter();
      pool = new InterpreterPool(model, 1);
    }

    Map<String, Runnable> paths() {
      Map<String, Runnable> paths = new LinkedHashMap<>();
      paths.put("lists, networks and timed words", this::lists);
      paths.put("lattices", this::lattices);
      paths.put("run-time values", this::values);
      paths.put("text that is no string", this::buffers);
      paths.put("second tries and refusals, through a pool", this::tries);
      return paths;
    }

    private void lists() {
      dialogue.reset();
      for (int i = 0; i < TURNS.size(); i++) {
        read(interpreter.peek(dialogue.set(TURNS.get(i)), nbest.set(TURNS.get(i))));
        read(interpreter.interpret(dialogue, nbest));
      }
    }

    private void lattices() {
      dialogue.reset().addValues(CONTACTS);
      for (int i = 0; i < TURNS.size(); i++) {
        Turn turn = TURNS.get(i);
        if (turn.lattice() != null) {
          lattice.set(turn.lattice()).addPhone(0, 9, -300);
          read(interpreter.interpret(dialogue.set(turn), lattice, mine));
        }
      }
    }

    private void values() {
      dialogue.reset().addValues(CONTACTS).prompt("welcome");
      read(interpreter.interpret(dialogue, nbest.clear().add("call ada byron")));
      read(
          interpreter.interpret(dialogue, nbest.clear().add("call ida biron").add("call a l w u")));
    }

    private void tries() {
      dialogue.reset();
      for (int i = 0; i < TURNS.size(); i++) {
        dialogue.set(TURNS.get(i)).refuse("food", "thai").refuse(buffer, builder);
        read(pool.peek(i % 3 == 0 ? dialogue : dialogue.retry(), nbest.set(TURNS.get(i)), mine));
        read(pool.interpret(dialogue, nbest, mine));
      }
    }

    private void buffers() {
      dialogue.reset().prompt(buffer).mention(buffer, builder).settle(builder);
      nbest.clear().recognizer(buffer).add(builder).add(buffer);
      nbest.addUtf8(BYTES, 0, BYTES.length, -1).addIds(SYMBOLS, IDS, 0, IDS.length, -2);
      read(interpreter.interpret(dialogue, nbest, mine));
      read(interpreter.interpret(dialogue, nbest.clear().addUtf8(BYTES, 0, BYTES.length, 0)));
    }

    private void read(Interpretation result) {
      sum += result.confidence() + result.text().length() + result.indexOf(buffer);
      for (int i = 0; i < result.size(); i++) {
        sum += result.name(i).length() + result.confidence(i) + result.action(i).ordinal();
        sum += result.valueIs(i, builder) ? 0 : result.value(i).length();
      }
      for (int other = 0; other < result.alternatives(); other++) {
        sum += result.alternativeGoal(other).length() + result.alternativeConfidence(other);
        for (int i = 0; i < result.alternativeSize(other); i++) {
          sum += result.alternativeValue(other, i).length();
        }
      }
    }
  }
}
