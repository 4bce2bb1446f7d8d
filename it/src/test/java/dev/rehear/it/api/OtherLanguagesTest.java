package dev.rehear.it.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Interpretation;
import dev.rehear.Interpreter;
import dev.rehear.Lattice;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Turn;
import dev.rehear.ValueList;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole models for a script without spaces, and for a language whose types come from CLDR. */
class OtherLanguagesTest {
  private static final Frame GREEN_CURRY = order("แกง เขียว หวาน");
  private static final Model GERMAN = trainGerman();

  private final Interpreter thai = Languages.THAI.train("default").newInterpreter();

  @ParameterizedTest
  @ValueSource(strings = {"default", "tree", "belief-product"})
  void aRecognizersSpacesChangeNothing(String method) {
    Interpreter interpreter = Languages.THAI.train(method).newInterpreter();
    Interpretation joined = hear(interpreter, "ขอแกงเขียวหวานหน่อย");
    double confidence = joined.confidence();

    assertThat(joined.toFrame()).isEqualTo(GREEN_CURRY);
    assertThat(hear(interpreter, "ข อแกงเ ขียวหวาน หน่อย").confidence()).isEqualTo(confidence);
  }

  @Test
  void aWrongToneIsANearMatchAndNoMore() {
    Interpretation result = hear(thai, "ขอแกงเขี้ยวหวานหน่อย");

    assertThat(result.toFrame()).isEqualTo(GREEN_CURRY);
    assertThat(result.action()).isNotEqualTo(Action.ACCEPT);
  }

  @Test
  void aValueMayCrossTheLinksOfALattice() {
    Lattice lattice = new Lattice().clear(0, 3);
    lattice.add(0, 1, "ขอแกง", 0).add(1, 2, "เขียว", 0).add(2, 3, "หวานหน่อย", 0);

    assertThat(thai.interpret(new Dialogue(), lattice).toFrame()).isEqualTo(GREEN_CURRY);
  }

  @Test
  void runTimeValuesAreFoundWithoutSpaces() {
    Dialogue dialogue = new Dialogue().addValues(ValueList.of("dish", List.of("ลาบหมู")));

    assertThat(thai.interpret(dialogue, new NBest().add("ขอลาบหมูหน่อย")).toFrame())
        .isEqualTo(order("ลาบหมู"));
  }

  @Test
  void aCompoundIsADate() {
    assertThat(
            hear(GERMAN.newInterpreter(), "am dritten Mai neunzehnhundertvierundachtzig").toFrame())
        .isEqualTo(born("1984-05-03"));
  }

  @Test
  void noEnglishGetsIntoAnotherLanguagesModel(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("german.rehear");
    GERMAN.save(file);

    assertThat(Files.readString(file, ISO_8859_1))
        .contains("anstatt")
        .doesNotContain("instead", "twenty", "whiskey", "never");
  }

  @Test
  void neitherAllocates() {
    NBest list =
        new NBest().add("ขอแกงเขี้ยวหวาน２หน่อยน้ำ猫が").add("am dritten Mai zweitausendeins");
    list.addSlot(0, 1).addArc("ขอส้มตำ", 0);
    assertThat(leastBytes(thai, list)).isZero();
    assertThat(leastBytes(GERMAN.newInterpreter(), list)).isZero();
  }

  private static long leastBytes(Interpreter interpreter, NBest list) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Dialogue dialogue = new Dialogue();
    long bytes = -1;
    // The vector kernels allocate until they are compiled.
    for (int pass = 0; pass < 50_000 && bytes != 0; pass++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      interpreter.interpret(dialogue, list);
      bytes = threads.getCurrentThreadAllocatedBytes() - before;
    }
    return bytes;
  }

  private static Interpretation hear(Interpreter interpreter, String text) {
    return interpreter.interpret(new Dialogue(), new NBest().add(text));
  }

  private static Frame order(String dish) {
    return Frame.of("สั่ง", new Concept("dish", dish));
  }

  private static Frame born(String date) {
    return Frame.of("geboren", new Concept("birth", date));
  }

  private static Model trainGerman() {
    Domain domain =
        new Domain(
            Locale.GERMANY,
            Map.of("past", new Domain.Builtin("date", true)),
            Map.of("birth", "past"));
    List<Turn> examples =
        List.of(
            typed("am 5. Juli 1972", born("1972-07-05")),
            typed("ich bin am ersten April zweitausend geboren", born("2000-04-01")),
            typed("12.03.1985", born("1985-03-12")),
            typed("das sage ich nicht", Frame.of("geheim")),
            typed("das geht Sie nichts an", Frame.of("geheim")));
    return new Trainer(domain, Settings.defaults()).train(examples);
  }

  private static Turn typed(String text, Frame meaning) {
    return Turn.builder().transcript(text).reference(meaning).build();
  }
}
