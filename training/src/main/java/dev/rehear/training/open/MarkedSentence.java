package dev.rehear.training.open;

import dev.rehear.Frame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sentence to learn from, cut into its open values and the text around them.
 *
 * @param around the text before each value, and last the text after them all
 */
record MarkedSentence(
    int goal, @Nullable Frame prompt, List<String> around, List<MarkedValue> values) {

  /**
   * The words of one value.
   *
   * @param labels all that the words fill
   * @param memorable whether the model may keep that just these words were a value
   */
  record MarkedValue(String text, List<Integer> labels, boolean memorable) {}

  String text() {
    StringBuilder text = new StringBuilder(around.get(0));
    for (int i = 0; i < values.size(); i++) {
      text.append(values.get(i).text()).append(around.get(i + 1));
    }
    return text.toString();
  }
}
