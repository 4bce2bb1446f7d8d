package dev.rehear.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rehear.Concept;
import dev.rehear.Domain;
import dev.rehear.Frame;
import dev.rehear.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpenMethodsTest {
  @Test
  void trainingNamesTheMethodsThatFindNoOpenValues() {
    Domain.Type name = new Domain.Listed(List.of(), Map.of(), false, true);
    Domain domain = new Domain(Locale.US, Map.of("name", name), Map.of("name", "name"));
    List<Turn> examples = Stream.of("Ada", "Bob", "Cleo").map(OpenMethodsTest::calling).toList();
    List<String> advice = new ArrayList<>();
    Progress progress =
        new Progress() {
          @Override
          public void stage(String stage, double fraction) {}

          @Override
          public void advice(String message) {
            advice.add(message);
          }
        };

    new Trainer(domain, Settings.defaults(), progress)
        .train(examples, List.of(Settings.defaults().withMethod("top"), Settings.defaults()));

    assertThat(advice)
        .filteredOn(message -> message.contains("only the listed values"))
        .singleElement()
        .asString()
        .contains("'top'");
  }

  private static Turn calling(String name) {
    return Turn.builder()
        .transcript("call " + name)
        .reference(Frame.of("call", new Concept("name", name)))
        .build();
  }
}
