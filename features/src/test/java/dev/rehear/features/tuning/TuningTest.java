package dev.rehear.features.tuning;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TuningTest {

  @Test
  void aConstantMayNotBeMissing() {
    assertThatThrownBy(() -> readWithout("near.chance")).hasMessageContaining("near.chance");
  }

  private static Tuning readWithout(String prefix) {
    ModelOutput out = new ModelOutput();
    out.writeList(
        Stream.of(Constant.values()).filter(c -> !c.toString().startsWith(prefix)).toList(),
        (constant, to) -> {
          to.writeString(constant.toString());
          to.writeFloat(constant.current());
        });
    return Tuning.read(new ModelInput(out.toByteArray()));
  }
}
