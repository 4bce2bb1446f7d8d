package dev.rehear.it.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Interpretation;
import dev.rehear.Interpreter;
import dev.rehear.Model;
import dev.rehear.NBest;
import dev.rehear.Turn;
import dev.rehear.ValueList;
import dev.rehear.training.Settings;
import dev.rehear.training.Trainer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Codes, limited numbers, addresses and spoken list values, from a few examples to results. */
class ShapedValuesTest {
  private static final Domain DOMAIN =
      new Domain(
          Locale.UK,
          Map.of(
              "parcel",
              new Domain.Pattern("[A-Z]{2}-[0-9]{4}"),
              "pin",
              new Domain.Builtin("digits", false, new Domain.Length(4, 4), Domain.Range.ANY),
              "locker",
              Domain.Listed.of("locker 1", "locker 14", "Marks & Son", "front desk"),
              "person",
              Domain.Listed.of("Tomas Varga", "Imogen Reyes")),
          Map.of(
              "parcel", "parcel", "pin", "pin", "locker", "locker", "person", "person", "email",
              "email"));

  private static final String EXAMPLES =
      """
      track; where is parcel RT-4410; parcel; RT-4410
      track; track my parcel bq 7731 please; parcel; bq 7731
      track; the parcel is m k two nine five one; parcel; MK-2951
      unlock; my pin is 8812; pin; 8812
      unlock; the pin is five five zero three; pin; 5503
      unlock; unlock it with 9047; pin; 9047
      leave; leave it at the front desk; locker; front desk
      leave; drop it at locker 1; locker; locker 1
      leave; please leave it at locker 14; locker; locker 14
      hand; give it to Tomas Varga; person; Tomas Varga
      hand; hand it to Imogen Reyes please; person; Imogen Reyes
      notify; write to ida at post dot net; email; ida@post.net
      notify; my email is sam.roe@example.org; email; sam.roe@example.org
      notify; email me on lee at web dot com; email; lee@web.com
      """;

  private static final Model MODEL =
      new Trainer(DOMAIN, Settings.defaults())
          .train(EXAMPLES.lines().map(ShapedValuesTest::example).toList());

  private final Interpreter interpreter = MODEL.newInterpreter();
  private final Dialogue dialogue =
      new Dialogue().addValues(ValueList.of("person", List.of("Noor Haddad", "Dr. Quill")));

  @ParameterizedTest
  @CsvSource({
    "where is parcel zulu x-ray double six oh two, parcel, ZX-6602",
    "where is parcel HN441|where is parcel HN4418, parcel, HN-4418",
    "my pin is one two seven|my pin is one two seven nine, pin, 1279",
    "leave it at locker fourteen, locker, locker 14",
    "leave it at marks and son, locker, Marks & Son",
    "give it to doctor quill, person, Dr. Quill",
    "give it to Noor, person, Noor Haddad",
    "give it to Imogen please, person, Imogen Reyes",
    "my email is joan at post dot net, email, joan@post.net"
  })
  void findsTheValue(String list, String name, String value) {
    Interpretation result = interpreter.interpret(dialogue, nbest(list));
    assertThat(result.toFrame().concepts()).containsExactly(new Concept(name, value));
    assertThat(result.action()).isNotEqualTo(Action.REJECT);
  }

  @ParameterizedTest
  @CsvSource({"my pin is 12345", "where is parcel HN44189", "give it to Imogen Kowalczyk"})
  void acceptsNoValueThatDoesNotFit(String list) {
    Interpretation result = interpreter.interpret(dialogue, nbest(list));
    assertThat(result.action() == Action.ACCEPT && result.size() > 0).isFalse();
  }

  private static NBest nbest(String list) {
    NBest nbest = new NBest();
    List.of(list.split("\\|")).forEach(nbest::add);
    return nbest;
  }

  private static Turn example(String line) {
    String[] fields = line.split("; ");
    return Turn.builder()
        .transcript(fields[1])
        .reference(new Frame(fields[0], List.of(new Concept(fields[2], fields[3]))))
        .build();
  }
}
